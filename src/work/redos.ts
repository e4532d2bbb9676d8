// Which findings are done again on top of the others, and from what.
import { mergeAroundConflicts, mergeOnto } from "../git/merge.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { withObstacles } from "../rework/evidence/result.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { isFix, isWorthResuming } from "../verdict/next-step.ts";
import { reason } from "../verdict/reasons.ts";
import type { Assignment, Reworked } from "./task.ts";

const MOST_REDOS = 4;

/** Those that have collided before are redone one by one: side by side, all but one would collide again. */
export function planRedos(collided: Reworked[]): Record<"now" | "later" | "never", Reworked[]> {
  const [next, ...later] = collided.filter(({ redos }) => redos > 0 && redos < MOST_REDOS);
  const never = collided
    .filter(({ redos }) => redos >= MOST_REDOS)
    .map((each) => {
      const obstacle = isFix(each.result.evidence)
        ? reason("merge_conflict", "The fix collided with other changes each time that it was made.")
        : reason("citation_outdated", "The code that Codex cited is not in the branch as this run leaves it.");
      return { ...each, result: withObstacles(each.result, obstacle) };
    });
  return { now: collided.filter((each) => each.redos === 0 || each === next), later, never };
}

export function mayRetry({ result: { evidence }, redos }: Reworked, maxAttempts: number): boolean {
  const hasAttemptsLeft = lastAttempt(evidence).isPlainSuggestion || evidence.attempts.length < maxAttempts;
  return hasAttemptsLeft && isWorthResuming(evidence) && redos < MOST_REDOS + maxAttempts;
}

/** Codex finds on `start` as much of its fix as merges. A suggestion that did not work is taken out whole. */
export async function redoOn(
  store: ObjectStore,
  start: string,
  { result: earlier, opinion: _, ...task }: Reworked,
  { isRetry }: { isRetry: boolean },
): Promise<Assignment> {
  const { evidence, change } = earlier;
  const hasEdits = isFix(evidence) && !lastAttempt(evidence).isPlainSuggestion;
  const merge = hasEdits ? await mergeOnto(store, start, change) : { tree: start, conflicts: [] };
  const tree = merge.tree ?? (await mergeAroundConflicts(store, start, change));
  return {
    task: { ...task, redos: task.redos + 1 },
    start,
    redo: { earlier, isRetry, tree, conflicts: merge.conflicts },
  };
}
