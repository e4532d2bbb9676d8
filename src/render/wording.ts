import { counted } from "../text.ts";
import type { Outcome, Verdict } from "../verdict/classify.ts";
import { MEANINGS_AND_ADVICE, type ReasonCode } from "../verdict/reasons.ts";
import { costOf, type Summary } from "../verdict/summary.ts";

type Judged = Pick<Verdict, "outcome" | "proceed">;

const WHAT_HAPPENED: Record<Outcome, string> = {
  process_failed: "Codex's run failed",
  changed: "Codex's change cannot go ahead",
  reverted_or_ambiguous: "Codex tried an edit and left none of it",
  valid_zero_change: "No change is required, and that is proven",
  no_change_unverified: "Codex changed nothing, without proof that nothing is needed",
};

export function whatHappened({ outcome, proceed }: Judged): string {
  return outcome === "changed" && proceed ? "Codex made a fix" : WHAT_HAPPENED[outcome];
}

/** What happened to a run's findings, and whether a person must act. */
export function headline(findings: Judged[]): string {
  const held = findings.filter(({ proceed }) => !proceed).length;
  const [only] = findings;
  if (only && findings.length === 1)
    return held ? `Held: ${whatHappened(only)}. A person must act.` : `${whatHappened(only)}. Ready for review.`;
  return held
    ? `Held: ${held} of ${findings.length} findings. A person must act.`
    : `All ${findings.length} findings are reworked. Ready for review.`;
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
export function adviceFor([code = ""]: string[]): string {
  return Object.hasOwn(MEANINGS_AND_ADVICE, code) ? MEANINGS_AND_ADVICE[code as ReasonCode][1] : "";
}
