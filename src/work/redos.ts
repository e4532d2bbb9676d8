// Which findings are done again on top of the others, and from what.
import { mergeAroundConflicts, mergeOnto } from "../git/merge.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { withObstacles } from "../rework/evidence/result.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { isFix, isWorthResuming } from "../verdict/next-step.ts";
import { reason } from "../verdict/reasons.ts";
import { type Assignment, type Reworked, without } from "./task.ts";

const MOST_REDOS = 4;

/**
 * The first redos run side by side. One that has collided before would then only collide again, so it is redone alone,
 * once nothing else can join the tree. Late work may also be the very fix that it was made on.
 */
export function planRedos(collided: Reworked[], hasLateWork: boolean): Record<"now" | "later" | "never", Reworked[]> {
  const first = collided.filter(({ redos }) => redos === 0);
  if (first.length > 0 || hasLateWork) return { now: first, later: without(collided, first), never: [] };
  const again = collided.filter(({ redos }) => redos < MOST_REDOS);
  const never = without(collided, again).map((each) => {
    const obstacle = isFix(each.result.evidence)
      ? reason("merge_conflict", "The fix collided with other changes each time that it was made.")
      : reason("citation_outdated", "The code that Codex cited is not in the branch as this run leaves it.");
    return { ...each, result: withObstacles(each.result, obstacle) };
  });
  return { now: again.slice(0, 1), later: again.slice(1), never };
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
