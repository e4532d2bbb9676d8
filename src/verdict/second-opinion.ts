import { citationFaults } from "./citations.ts";
import { endingFaults } from "./ending.ts";
import { countedChanges, type Evidence, lastAttempt, type SecondOpinion } from "./evidence.ts";
import { type Reason, reason, reasonIf } from "./reasons.ts";
import { filesTakenBack } from "./trace.ts";

export function needsSecondOpinion(evidence: Evidence): boolean {
  const attempt = lastAttempt(evidence);
  if (attempt.claim) return !attempt.claim.isConfirmedAlready;
  if (countedChanges(attempt).length === 0 || attempt.isProse) return true;
  if (attempt.isPlainSuggestion) return false;
  const { secondOpinionOnFixes = "always" } = evidence;
  return secondOpinionOnFixes === "always" || (secondOpinionOnFixes === "in-doubt" && isInDoubt(evidence));
}

function isInDoubt(evidence: Evidence): boolean {
  const attempt = lastAttempt(evidence);
  return (
    attempt.isRoutine === false ||
    evidence.attempts.length > 1 ||
    attempt.resolvesCollision === true ||
    filesTakenBack(evidence.attempts).length > 0 ||
    attempt.substance !== "code" ||
    countedChanges(attempt).some(({ path, role, excused }) => role || (path !== evidence.path && !excused))
  );
}

/** A second opinion can only veto. Empty when it agrees, and has read and quoted the code. */
export function objectionsOf({ ending, opinion, commandsSucceeded, citations }: SecondOpinion): Reason[] {
  const [fault] = endingFaults(ending);
  if (fault) return [reason("second_opinion_failed", `The second opinion did not finish. ${fault.message}`)];
  if (opinion === null) return [reason("second_opinion_failed", "The second opinion gave no valid answer.")];
  if (opinion.verdict !== "agree") {
    const stance = opinion.verdict === "disagree" ? "disagrees" : "is unsure";
    return [reason("second_opinion_vetoed", `The second opinion ${stance}: ${opinion.summary}`)];
  }
  const unfounded = commandsSucceeded === 0 || citationFaults(citations).length > 0;
  return reasonIf(
    unfounded,
    "second_opinion_unfounded",
    "The second opinion agreed without reading and quoting the code.",
  );
}
