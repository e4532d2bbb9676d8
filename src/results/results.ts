// What the work half hands to the publishing half. It passes between the jobs of one run, and is no stored format.
import { randomUUID } from "node:crypto";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import type { PullRequest } from "../gate/pull-request.ts";
import { Sorting, sourceIdOf } from "../gate/record.ts";
import type { WaitingFinding } from "../gate/waiting.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { Usage } from "../verdict/evidence.ts";
import { Reason } from "../verdict/reasons.ts";
import { StoredEvidence } from "../verdict/stored-evidence.ts";

/** Both halves must judge evidence by the same rules, so results are of the release that made them. */
export const RESULTS_VERSION = manifest.version;

// These go into git's arguments and into commit messages.
const CommitId = z.string().regex(/^[0-9a-f]{40,64}$/);
const Id = z.string().regex(/^[\w@=+/.:-]{1,200}$/);
const Name = z.string().max(200);

const FindingResult = z.object({
  /** The request, and its thread as the rework read it. */
  origin: z.object({ id: Id, askedAt: Name, readUpTo: Name.optional(), closedAlready: z.array(Name).max(5) }),
  isResolved: z.boolean(),
  digests: z.array(Name),
  evidence: StoredEvidence,
  /** Where its lines are after the commits. */
  lines: z.object({ start: z.int(), end: z.int() }).nullable(),
  /** The commit that carries its fix, which may be another finding's. */
  commit: CommitId.nullable(),
  /** Its checks no longer count if one of these files is other than they saw it. */
  checkedFiles: z.array(z.string()),
  /** Held edits that `/rework apply` could push, packed, and the commit that they apply to. */
  patch: z.object({ onto: CommitId, packed: z.string() }).nullable(),
  /** For people to read: the edits that were held back, and those that were taken back. */
  preview: z.string(),
  abandoned: z.string(),
});
export type FindingResult = z.infer<typeof FindingResult>;

export const Results = z.object({
  version: z.literal(RESULTS_VERSION),
  /** The first batch of a run has the run's id. */
  id: Id,
  runId: Id,
  repository: Name,
  pullRequest: z.int(),
  base: CommitId,
  /** One for each fix, in order, on top of `base`. Only their trees count: the publisher writes its own messages. */
  commits: z.array(z.object({ id: CommitId, finding: Id })),
  findings: z
    .array(FindingResult)
    .refine((all) => new Set(all.map(({ origin }) => sourceIdOf(origin.id))).size === all.length, "One comes twice"),
  /** The findings that the run took up, and has no result for. */
  waiting: z.array(Id),
  sortings: z.array(Sorting),
  sortingUsage: Usage.optional(),
  outage: Reason.nullable(),
  isOutOfTokens: z.boolean(),
  model: Name.nullable(),
  codexVersion: Name.nullable(),
});
export type Results = z.infer<typeof Results>;

/** Results, and the store that has their commits. After the last batch nothing is running. */
export type Batch = { results: Results; store: ObjectStore; isLast: boolean };

/** `head` is what the next results go on top of. `outdated` ones have to be merged and checked again. */
export type Receipt = {
  head: string;
  isWanted: (finding: Pick<FindingResult, "origin" | "isResolved" | "digests">) => boolean;
} & ({ kind: "taken"; obstacles: Reason[] } | { kind: "outdated" });

export type Deliver = (batch: Batch) => Promise<Receipt>;

/** Results with nothing in them yet, which name a new run and the head that it begins from. */
export function newResults(repository: string, pull: PullRequest, waiting: WaitingFinding[]): Results {
  const { number: pullRequest, head: base, sortings = [], sortingUsage } = pull;
  const id = randomUUID();
  const run = { version: RESULTS_VERSION, id, runId: id, repository, pullRequest, base, sortings, sortingUsage };
  const nothing = { commits: [], findings: [], outage: null, isOutOfTokens: false, model: null, codexVersion: null };
  return { ...run, ...nothing, waiting: waiting.map(({ origin }) => origin.id) };
}

export function headOf({ base, commits }: Pick<Results, "base" | "commits">): string {
  return commits.at(-1)?.id ?? base;
}

/** `later` go on top of `earlier`. */
export function joined(earlier: Results, later: Results): Results {
  return {
    ...later,
    id: earlier.id,
    base: earlier.base,
    commits: [...earlier.commits, ...later.commits],
    findings: [...earlier.findings, ...later.findings],
  };
}
