// What a verdict means for the work that follows it.
import { type CheckName, dueCheck, isUnchecked } from "./checks.ts";
import { classify } from "./classify.ts";
import { countedChanges, type Evidence, lastAttempt, OUTAGES } from "./evidence.ts";
import type { Reason, ReasonCode } from "./reasons.ts";
import { signsOfEditing, straysOf } from "./trace.ts";

/** Resuming Codex for one of these would only press it into an edit for appearance's sake. */
const NOT_CODEXS_TO_MEND: ReasonCode[] = [
  "needs_input",
  "verify_timed_out",
  "verify_blocked",
  "git_error",
  "secret_in_change",
  "second_opinion_failed",
  "second_opinion_unfounded",
];

export function nextCheck(evidence: Evidence, deferred: CheckName[]): CheckName | undefined {
  const { outcome } = classify(evidence);
  return outcome === "process_failed" || outcome === "reverted_or_ambiguous" ? undefined : dueCheck(evidence, deferred);
}

export function isWorthResuming(evidence: Evidence): boolean {
  const { proceed, facts, reasons } = classify(evidence);
  if (proceed || facts.process === "failed" || evidence.obstacles.length > 0) return false;
  return !reasons.some(({ code }) => NOT_CODEXS_TO_MEND.includes(code)) && !reasons.every(isUnchecked);
}

/** Whether it proceeds, or nothing but the checks on the merged tree are left. */
export function isReadyToMerge(evidence: Evidence): boolean {
  const { proceed, reasons } = classify(evidence);
  return proceed || reasons.every(isUnchecked);
}

export function mayStillProveNoChange({ attempts }: Evidence): boolean {
  const tidied = attempts.map((attempt) => ({ ...attempt, straysRemoved: attempts.flatMap(straysOf) }));
  return signsOfEditing(tidied).length === 0 && attempts.every(({ secondOpinion }) => secondOpinion === null);
}

/** Whether it has a change of its own to deliver. */
export function isFix(evidence: Evidence): boolean {
  return countedChanges(lastAttempt(evidence)).length > 0 && !lastAttempt(evidence).claim;
}

/** The failure of the service, the credentials or the sandbox that ended the rework. It says nothing of the finding. */
export function outageOf(evidence: Evidence): Reason | undefined {
  const codes: ReasonCode[] = ["sandbox_unavailable", ...OUTAGES];
  return classify(evidence).reasons.find(({ code }) => codes.includes(code));
}
