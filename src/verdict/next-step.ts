import { classify } from "./classify.ts";
import { endingFaults } from "./ending.ts";
import { type Evidence, lastAttempt } from "./evidence.ts";
import type { ReasonCode } from "./reasons.ts";

const NOT_CODEXS_TO_MEND: ReasonCode[] = [
  "verify_failed_before",
  "verify_timed_out",
  "git_error",
  "secret_in_change",
  "second_opinion_failed",
];
const STOPS_EVERY_FINDING: ReasonCode[] = ["sandbox_unavailable", "credentials_refused", "quota_exhausted"];

/** Whether the verdict waits for this check and for nothing before it. */
export function awaits(evidence: Evidence, check: "verify_not_run" | "second_opinion_missing"): boolean {
  return classify(evidence).reasons.every(({ code }) => code === check);
}

export function isWorthResuming(evidence: Evidence): boolean {
  const { proceed, facts, reasons } = classify(evidence);
  return !proceed && facts.process === "ok" && !reasons.some(({ code }) => NOT_CODEXS_TO_MEND.includes(code));
}

/** Whether the next finding would fail in the same way. */
export function haltsTheRun(evidence: Evidence): boolean {
  const { ending, secondOpinion } = lastAttempt(evidence);
  const faults = [ending, ...(secondOpinion ? [secondOpinion.ending] : [])].flatMap(endingFaults);
  return faults.some(({ code }) => STOPS_EVERY_FINDING.includes(code));
}
