import { counted } from "../text.ts";
import type { Outcome, Verdict } from "../verdict/classify.ts";
import { MEANINGS_AND_ADVICE, type ReasonCode } from "../verdict/reasons.ts";
import { costOf, type Summary } from "../verdict/summary.ts";

/** A verdict, or its summary in a record. */
type Judged = Pick<Verdict, "outcome" | "proceed"> & { reasons?: (string | { code: string })[] };

const WHAT_HAPPENED: Record<Outcome, string> = {
  process_failed: "Codex's run failed",
  changed: "Codex's change cannot go ahead",
  reverted_or_ambiguous: "Codex tried an edit and left none of it",
  valid_zero_change: "Codex answered, and changed nothing",
  no_change_unverified: "Codex changed nothing, without proof that nothing is needed",
};

export function isQuestion({ reasons = [] }: Judged): boolean {
  return reasons.some((reason) => (typeof reason === "string" ? reason : reason.code) === "needs_input");
}

export function whatHappened(judged: Judged): string {
  if (isQuestion(judged)) return "Codex has a question";
  return judged.outcome === "changed" && judged.proceed ? "Codex made a fix" : WHAT_HAPPENED[judged.outcome];
}

export function threeFacts({ process, diff, task }: Verdict["facts"]): string {
  return `Process: ${process} · Diff: ${diff} · Codex's report: ${task.replaceAll("_", " ")}`;
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

export function cost(attempts: Summary["attempts"]): string {
  const { tokens, durationMs } = costOf(attempts);
  return `${counted(attempts.length, "attempt")} · ${counted(tokens, "token")} · ${duration(durationMs)}`;
}

/** What to do about the first reason, which is the one that decided. */
export function adviceFor(outcome: Outcome, [code = ""]: string[]): string {
  if (outcome === "changed" && (code === "second_opinion_vetoed" || code === "second_opinion_unfounded"))
    return "Read the held edits. Apply them if they are right after all, or else say what to change.";
  return Object.hasOwn(MEANINGS_AND_ADVICE, code) ? MEANINGS_AND_ADVICE[code as ReasonCode][1] : "";
}
