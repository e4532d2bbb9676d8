// A rework in figures, with no text from the model. It is stored in records: add only optional fields.
import * as z from "zod";
import { classify, OUTCOMES, type Verdict, verdictAfterAttempt } from "./classify.ts";
import { type Evidence, totalUsage, Usage } from "./evidence.ts";

export const Judgement = z.object({ outcome: z.enum(OUTCOMES), proceed: z.boolean(), reasons: z.array(z.string()) });
export type Judgement = z.infer<typeof Judgement>;

const AttemptSummary = Judgement.extend({
  exitCode: z.number().nullable(),
  diff: z.enum(["changed", "none", "unknown"]),
  usage: Usage,
  durationMs: z.number(),
});

export const Summary = Judgement.extend({ attempts: z.array(AttemptSummary) });
export type Summary = z.infer<typeof Summary>;

export function costOf(
  attempts: { usage: Usage; durationMs: number }[],
): Usage & { tokens: number; durationMs: number } {
  const usage = totalUsage(attempts.map(({ usage }) => usage));
  const durationMs = attempts.reduce((total, attempt) => total + attempt.durationMs, 0);
  return { ...usage, tokens: usage.inputTokens + usage.outputTokens, durationMs };
}

function judgementOf({ outcome, proceed, reasons }: Verdict): Judgement {
  return { outcome, proceed, reasons: [...new Set(reasons.map(({ code }) => code))] };
}

export function summarise(evidence: Evidence): Summary {
  const attempts = evidence.attempts.map((attempt, index) => {
    const verdict = verdictAfterAttempt(evidence, index);
    // Work that was done again is no attempt of its own, but it has been paid for.
    const paid = [attempt, ...(index === 0 ? (evidence.superseded ?? []) : [])];
    const { tokens: _, durationMs, ...usage } = costOf(paid);
    return {
      ...judgementOf(verdict),
      exitCode: attempt.ending.exitCode,
      diff: verdict.facts.diff,
      usage,
      durationMs,
    };
  });
  return { ...judgementOf(classify(evidence)), attempts };
}
