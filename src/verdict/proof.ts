import { citationFaults } from "./citations.ts";
import { claimFaults } from "./claim.ts";
import { endingFaults } from "./ending.ts";
import type { Attempt, SecondOpinion } from "./evidence.ts";
import { type Reason, reason, reasonIf, reasonNaming } from "./reasons.ts";

/** What is missing from the part of the proof that costs nothing to check; empty when it holds. */
export function proofFaults(attempt: Attempt): Reason[] {
  const claim = claimFaults(attempt, "no_change_required");
  if (claim.length > 0) return claim;
  const named = attempt.report?.changed_files.filter((file) => !attempt.diff?.some(({ path }) => path === file)) ?? [];
  return [
    ...reasonNaming(named, "claimed_change_missing", (list) => `Codex reported editing ${list}; git shows no change.`),
    ...reasonIf(
      attempt.commandsSucceeded === 0,
      "no_command_ran",
      "Codex ran no successful command before it answered.",
    ),
    ...(attempt.citations
      ? citationFaults(attempt.citations)
      : [reason("citations_unchecked", "Codex's quotes were not checked against the code.")]),
    ...reasonIf(
      attempt.suggestion === "not_applied",
      "suggestion_not_applied",
      "The lines do not read as the reviewer's suggestion does.",
    ),
  ];
}

/** What any attempt so far holds against "no change required". Asking again cannot lift it. */
export function lastingDoubts(attempts: Attempt[]): Reason[] {
  const dropped = attempts.some(({ eventsDropped }) => eventsDropped);
  return [
    ...attempts.flatMap(({ secondOpinion }) => (secondOpinion ? objectionsOf(secondOpinion) : [])),
    ...reasonIf(dropped, "events_dropped", "Part of Codex's log is missing, so an edit may have gone unseen."),
  ];
}

function objectionsOf({ ending, opinion, commandsSucceeded, citations }: SecondOpinion): Reason[] {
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
