// What was observed. These shapes are stored in evidence directories: add only optional fields.
import * as z from "zod";
import { Reason } from "./reasons.ts";
import { Citation, Opinion, Report } from "./report.ts";

/** Failures that are no fault of Codex's work, and that the next finding would meet too. */
export const OUTAGES = [
  "credentials_refused",
  "quota_exhausted",
  "rate_limited",
  "model_unavailable",
  "service_unavailable",
] as const;

export const Ending = z.object({
  exitCode: z.number().nullable(),
  signal: z.string().nullable(),
  /** Why the gate stopped Codex. `lingered`: its turn was over, and it did not exit. `error`: the gate failed. */
  stopped: z.enum(["timeout", "cancelled", "sandbox", "lingered", "error"]).nullable(),
  turn: z.enum(["completed", "failed"]).nullable(),
  error: z.string(),
  /** Why the turn failed, where the model's service is the cause. */
  outage: z.enum(OUTAGES).optional(),
});
export type Ending = z.infer<typeof Ending>;

export const ENDED_WELL: Ending = { exitCode: 0, signal: null, stopped: null, turn: "completed", error: "" };

export const Change = z.object({
  path: z.string(),
  /** `repository`: a submodule or a nested repository, whose content no commit here can carry. */
  kind: z.enum(["added", "modified", "deleted", "repository"]),
  /** Matched by `ignore-paths`. */
  generated: z.boolean(),
  /** It is generated, but Codex patched it, so the report must name it. */
  isPatched: z.boolean().optional(),
  /** The report need not name it, because `prepare-command` made it. */
  excused: z.boolean().optional(),
  /** A `check` decides what is tested or linted: a Makefile, a linter's configuration, a line that silences one. */
  role: z.enum(["test", "check"]).optional(),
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
  /** Files in the diff that also held an edit of which nothing is left. */
  takenBack: z.array(z.string()).optional(),
});
export type Trace = z.infer<typeof Trace>;

export const CheckedCitation = Citation.extend({ found: z.boolean() });
export type CheckedCitation = z.infer<typeof CheckedCitation>;

export const SecondOpinion = z.object({
  ending: Ending,
  opinion: Opinion.nullable(),
  commandsSucceeded: z.number(),
  citations: z.array(CheckedCitation),
  /** It ended in an outage, so the process has failed and nothing has been said about the work. */
  isOutage: z.boolean().optional(),
});
export type SecondOpinion = z.infer<typeof SecondOpinion>;

/** Tokens that were read from the cache or written to it are among the input tokens. None written is left out. */
export const Usage = z.object({
  inputTokens: z.number(),
  cachedInputTokens: z.number(),
  cacheWriteInputTokens: z.number().optional(),
  outputTokens: z.number(),
});
export type Usage = z.infer<typeof Usage>;

export const Attempt = z.object({
  ending: Ending,
  report: Report.nullable(),
  lastMessage: z.string(),
  commandsSucceeded: z.number(),
  eventsDropped: z.boolean(),
  /** From the first attempt's start. Null when git could not tell. */
  diff: z.array(Change).nullable(),
  /** The same for two attempts that left the same diff. */
  diffId: z.string().optional(),
  /** Nobody looked at git: a bare log came without a diff. */
  diffAssumed: z.boolean().optional(),
  /** The most that the diff changes. `line_ends` covers trailing white space and blank lines too. */
  substance: z.enum(["line_ends", "comments", "code"]).optional(),
  /** Whether it may skip the second opinion under `in-doubt`, by what git shows. Left out by earlier releases. */
  isRoutine: z.boolean().optional(),
  /** The gate applied the reviewer's suggestion itself. No model ran, and the report is the gate's. */
  isPlainSuggestion: z.boolean().optional(),
  /** Under `watch`, the last message is no report. git supplies the claim, and a second opinion must bear it out. */
  isProse: z.boolean().optional(),
  /** Under `watch`, the command printed no Codex log. Its exit ends the turn, and its own commands are unknown. */
  isOtherCommand: z.boolean().optional(),
  /**
   * No rework was made: somebody said that it is fixed, and `diff` is what has changed since the finding, up to that head.
   * `repeats` is what an earlier check of the same tree found.
   */
  claim: z
    .object({
      by: z.string(),
      head: z.string(),
      tree: z.string(),
      isSinceUnknown: z.boolean().optional(),
      repeats: z.array(Reason).optional(),
      /** It was confirmed before, and the pull request's own code is as it was then. */
      isConfirmedAlready: z.boolean().optional(),
    })
    .optional(),
  /** It began with the part of an earlier fix that merged, and had only the collision to resolve. */
  resolvesCollision: z.boolean().optional(),
  /** Files that an earlier attempt left behind without reporting them, and that are gone now. */
  straysRemoved: z.array(z.string()).optional(),
  /** Files that the report names and git ignores. */
  ignoredInReport: z.array(z.string()).optional(),
  trace: Trace,
  /** Null until they have been looked up, which a bare log does not allow. */
  citations: z.array(CheckedCitation).nullable(),
  suggestion: z.enum(["none", "not_checked", "applied", "not_applied"]),
  /** Left out where no `prepare-command` is set. */
  prepare: z.enum(["not_run", "passed", "failed"]).optional(),
  verify: z.enum(["not_set", "not_run", "passed", "failed", "failed_before", "timed_out"]),
  /** It failed on the untouched tree with the error for a file system that is read-only. */
  isVerifyBlocked: z.boolean().optional(),
  /** Tracked files that `verify-command` changed. Those that are `stale` it changes only after this fix. */
  verifyChanged: z.array(z.object({ path: z.string(), stale: z.boolean() })).optional(),
  /** `verify-command` with only the fix's tests. `inconclusive`: it fails without those too, or timed out. */
  proofByTest: z.enum(["fails_without_fix", "passes_without_fix", "inconclusive"]).optional(),
  secondOpinion: SecondOpinion.nullable(),
  pathsWithSecrets: z.array(z.string()),
  /** Changed files that hold a copy of an ignored file. */
  copiesOfIgnored: z.array(z.string()).optional(),
  usage: Usage,
  durationMs: z.number(),
});
export type Attempt = z.infer<typeof Attempt>;

export const Evidence = z.object({
  /** The finding's file. */
  path: z.string().nullable().optional(),
  /** Which fixes need a second opinion; all, when this is left out. A bare log can have none. */
  secondOpinionOnFixes: z.enum(["always", "in-doubt", "never"]).optional(),
  attempts: z.tuple([Attempt], Attempt),
  /** Attempts that were done again on top of other fixes. They cost tokens, and decide nothing. */
  superseded: z.array(Attempt).optional(),
  /** The `diffId` of the commit that carries the fix. Merging with other fixes makes it differ from the attempt's. */
  commitDiffId: z.string().optional(),
  /** What stood in the way after the attempts, such as a refused push. */
  obstacles: z.array(Reason),
});
export type Evidence = z.infer<typeof Evidence>;

export function lastAttempt({ attempts }: Evidence): Attempt {
  return attempts.at(-1) ?? attempts[0];
}

/** The evidence with more known about its last attempt. */
export function withLastAttempt<Whole extends Evidence>(evidence: Whole, learned: Partial<Attempt>): Whole {
  return { ...evidence, attempts: evidence.attempts.with(-1, { ...lastAttempt(evidence), ...learned }) };
}

/** The changes that answer "is there a diff". */
export function countedChanges({ diff }: Attempt): Change[] {
  return (diff ?? []).filter((change) => !change.generated);
}

function usageBy(count: (field: keyof Usage) => number): Usage {
  const written = count("cacheWriteInputTokens");
  return {
    inputTokens: count("inputTokens"),
    cachedInputTokens: count("cachedInputTokens"),
    ...(written > 0 && { cacheWriteInputTokens: written }),
    outputTokens: count("outputTokens"),
  };
}

export function totalUsage(usages: Usage[]): Usage {
  return usageBy((field) => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0));
}

export function usageSince(earlier: Usage, now: Usage): Usage {
  return usageBy((field) => Math.max(0, (now[field] ?? 0) - (earlier[field] ?? 0)));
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
