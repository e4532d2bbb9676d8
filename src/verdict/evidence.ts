// What was observed. These shapes are stored in evidence directories: add only optional fields.
import * as z from "zod";
import { Reason } from "./reasons.ts";
import { Citation, Opinion, Report } from "./report.ts";

export const Ending = z.object({
  exitCode: z.number().nullable(),
  signal: z.string().nullable(),
  /** Why the gate stopped Codex. `lingered`: its turn was over, and it did not exit. */
  stopped: z.enum(["timeout", "cancelled", "sandbox", "lingered"]).nullable(),
  turn: z.enum(["completed", "failed"]).nullable(),
  error: z.string(),
});
export type Ending = z.infer<typeof Ending>;

export const Change = z.object({
  path: z.string(),
  /** `repository`: a submodule or a nested repository, whose content no commit here can carry. */
  kind: z.enum(["added", "modified", "deleted", "repository"]),
  /** Matched by `ignore-paths`. */
  generated: z.boolean(),
});
export type Change = z.infer<typeof Change>;

export const Edit = z.object({
  signal: z.enum(["patch", "failed_patch", "other_content", "rewritten", "history"]),
  /** A path or, for `history`, a ref. Null where Codex does not say. */
  subject: z.string().nullable(),
});
export type Edit = z.infer<typeof Edit>;

export const Trace = z.object({
  edits: z.array(Edit),
  /** New files that came and went. */
  transient: z.array(z.string()),
  /** Files outside the pull request that were rewritten with the same content. Listed only. */
  touched: z.array(z.string()),
});
export type Trace = z.infer<typeof Trace>;

export const CheckedCitation = Citation.extend({ found: z.boolean() });
export type CheckedCitation = z.infer<typeof CheckedCitation>;

export const SecondOpinion = z.object({
  ending: Ending,
  opinion: Opinion.nullable(),
  commandsSucceeded: z.number(),
  citations: z.array(CheckedCitation),
});
export type SecondOpinion = z.infer<typeof SecondOpinion>;

export const Usage = z.object({ inputTokens: z.number(), cachedInputTokens: z.number(), outputTokens: z.number() });
export type Usage = z.infer<typeof Usage>;

export const Attempt = z.object({
  ending: Ending,
  report: Report.nullable(),
  lastMessage: z.string(),
  commandsSucceeded: z.number(),
  eventsDropped: z.boolean(),
  /** From the first attempt's start. Null when git could not tell. */
  diff: z.array(Change).nullable(),
  trace: Trace,
  /** Null until they have been looked up, which a bare log does not allow. */
  citations: z.array(CheckedCitation).nullable(),
  suggestion: z.enum(["none", "applied", "not_applied"]),
  verify: z.enum(["not_set", "not_run", "passed", "failed", "failed_before", "timed_out"]),
  secondOpinion: SecondOpinion.nullable(),
  pathsWithSecrets: z.array(z.string()),
  usage: Usage,
  durationMs: z.number(),
});
export type Attempt = z.infer<typeof Attempt>;

export const Evidence = z.object({
  attempts: z.tuple([Attempt], Attempt),
  /** What stood in the way after the attempts, such as a refused push. */
  obstacles: z.array(Reason),
});
export type Evidence = z.infer<typeof Evidence>;

export function lastAttempt({ attempts }: Evidence): Attempt {
  return attempts.at(-1) ?? attempts[0];
}

/** The changes that answer "is there a diff". */
export function countedChanges({ diff }: Attempt): Change[] {
  return (diff ?? []).filter((change) => !change.generated);
}

export function totalUsage(usages: Usage[]): Usage {
  const sum = (field: keyof Usage): number => usages.reduce((total, usage) => total + usage[field], 0);
  return {
    inputTokens: sum("inputTokens"),
    cachedInputTokens: sum("cachedInputTokens"),
    outputTokens: sum("outputTokens"),
  };
}

export function usageSince(earlier: Usage, now: Usage): Usage {
  const rise = (field: keyof Usage): number => Math.max(0, now[field] - earlier[field]);
  return {
    inputTokens: rise("inputTokens"),
    cachedInputTokens: rise("cachedInputTokens"),
    outputTokens: rise("outputTokens"),
  };
}

/** An attempt of which nothing is known but how it ended. No default here counts in its favour. */
export function unobservedAttempt(ending: Ending): Attempt {
  return {
    ending,
    report: null,
    lastMessage: "",
    commandsSucceeded: 0,
    eventsDropped: false,
    diff: [],
    trace: { edits: [], transient: [], touched: [] },
    citations: null,
    suggestion: "none",
    verify: "not_set",
    secondOpinion: null,
    pathsWithSecrets: [],
    usage: totalUsage([]),
    durationMs: 0,
  };
}
