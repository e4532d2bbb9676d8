// `evidence.json`: all that is needed to reach a verdict again.
import * as z from "zod";
import { type Attempt, type Ending, Evidence } from "./evidence.ts";

export const StoredEvidence = Evidence.extend({
  version: z.literal(2),
  startedAt: z.iso.datetime(),
  path: z.string().nullable(),
  model: z.string().nullable(),
  codexVersion: z.string(),
});
export type StoredEvidence = z.infer<typeof StoredEvidence>;

/** Version 1 was judged by fewer rules. They are written into its data, so that it keeps its verdict. */
const Version1 = StoredEvidence.extend({ version: z.literal(1) }).transform(
  ({ attempts: [first, ...later], ...rest }): StoredEvidence => ({
    ...rest,
    version: 2,
    secondOpinionOnFixes: "never",
    attempts: [migrateAttempt(first), ...later.map(migrateAttempt)],
  }),
);

export const EvidenceOfAnyVersion = z.union([StoredEvidence, Version1]);

function migrateAttempt(attempt: Attempt): Attempt {
  const { ending, diff, secondOpinion } = attempt;
  return {
    ...attempt,
    ending: migrateEnding(ending),
    // Only added files had to be reported.
    diff: diff?.map((change) => (change.kind === "added" ? change : { ...change, excused: true })) ?? null,
    secondOpinion: secondOpinion && { ...secondOpinion, ending: migrateEnding(secondOpinion.ending) },
  };
}

function migrateEnding(ending: Ending): Ending {
  if (/\b(401|403)\b|unauthori[sz]ed|api key|(log|sign) ?in again/i.test(ending.error))
    return { ...ending, outage: "credentials_refused" };
  if (/\b429\b|usage limit|quota|rate limit|billing/i.test(ending.error))
    return { ...ending, outage: "quota_exhausted" };
  return ending;
}
