// Signs that a fix which proceeded has left the branch. GitHub gives no time for them, so each takes that of its verdict.
import type { RecordedVerdict } from "./record-history.ts";
import { closuresOf, type FindingSource, type GateInput, OUTDATED } from "./source.ts";
import { commitFor } from "./trailers.ts";

export type Loss = { at: string; verdict: RecordedVerdict } & (
  | { kind: "dropped"; commit: string }
  | { kind: "doubted" }
);

/** Null where the thread is still outdated: its fix has been squashed, or made by hand. */
export function lossOf(verdict: RecordedVerdict, source: FindingSource, input: GateInput): Loss | null {
  if (!source.opening || source.thread?.isOutdated) return null;
  return verdict.claim ? doubted(verdict, input) : dropped(verdict, source, input);
}

/** A force-push has taken the Action's own commit off the branch. */
function dropped(verdict: RecordedVerdict, source: FindingSource, input: GateInput): Loss | null {
  const { commit, at } = input.history.applied.find(({ findings }) => findings.includes(verdict.id)) ?? verdict;
  if (!commit || closuresOf(source, verdict.reviewer, input.people).length > 0 || !isGone(commit, input)) return null;
  return commitFor(verdict.id, input.conversation) ? null : { kind: "dropped", at, verdict, commit };
}

/** The commit on which a claim was confirmed is gone, or the thread's lines are back as the reviewer saw them. */
function doubted(verdict: RecordedVerdict, input: GateInput): Loss | null {
  const { claim, held, closedAlready, at } = verdict;
  if (!claim || held || claim.head === input.conversation.head) return null;
  return closedAlready.includes(OUTDATED) || isGone(claim.head, input) ? { kind: "doubted", at, verdict } : null;
}

function isGone(commit: string, { conversation: { commits, hasAllCommits } }: GateInput): boolean {
  return hasAllCommits === true && !commits.some(({ sha }) => sha === commit);
}
