// Second opinions, on the tree that will be pushed.
import { pathsChanged, type TreePair } from "../git/trees.ts";
import { askSecondOpinion, earlierOpinionOn } from "../rework/checks/second-opinion.ts";
import { type Runner, workspaceRequestOf } from "../rework/environment/runner.ts";
import { directoryOfLastAttempt, type Result, withCost } from "../rework/evidence/result.ts";
import { lastAttempt, type SecondOpinion, totalUsage } from "../verdict/evidence.ts";
import { needsSecondOpinion, objectionsOf } from "../verdict/second-opinion.ts";
import { inFreshWorkspace } from "../workspace/fresh-workspace.ts";
import { contradicting, type Overlap } from "./overlaps.ts";
import { findingIn, heldForError, type Review, runnerFor, save } from "./review.ts";
import type { Merged, Reworked } from "./task.ts";
import { couldAffect, withOpinion } from "./vetoes.ts";

/** `worktree` is the base and the merged tree. `overwritten` are findings of earlier batches whose lines it changes. */
export type OpinionDue = { merged: Merged; worktree: TreePair; overwritten: Merged[] };

/** Those that need a second opinion, and have none that read the files that matter to them as they are now. */
export async function opinionsDue({ checkout }: Review, all: Merged[], overlaps: Overlap[]): Promise<OpinionDue[]> {
  const worktree = { from: all[0]?.step.from ?? "", to: all.at(-1)?.step.to ?? "" };
  const numbers = new Set(all.map(({ number }) => number));
  const due: OpinionDue[] = [];
  for (const merged of all) {
    const { number, opinion, result } = merged;
    const own = overlaps.filter(({ earlier, later }) => earlier.number === number || later.number === number);
    const isDue = opinion
      ? await couldAffect(checkout.store, checkout.tree, { from: opinion.tree, to: worktree.to }, merged)
      : needsSecondOpinion(result.evidence) || own.length > 0 || isUncheckedMerge(merged, worktree);
    const overwritten = own.map(({ earlier }) => earlier).filter((earlier) => !numbers.has(earlier.number));
    if (isDue) due.push({ merged, worktree, overwritten });
  }
  return due;
}

/** Codex's fix joins other changes, and no `verify-command` runs on them together. */
function isUncheckedMerge({ result: { evidence, change }, step }: Merged, worktree: TreePair): boolean {
  const { verify, isPlainSuggestion } = lastAttempt(evidence);
  return verify === "not_set" && !isPlainSuggestion && (step.from !== change.from || step.to !== worktree.to);
}

/** Without one where the merged tree could not be checked out for another fix's fault. That fix is held, so it may ask again. */
export async function withOpinionOn(review: Review, due: OpinionDue): Promise<Reworked> {
  const { merged, worktree } = due;
  const runner = runnerFor(review, merged);
  const judged = await ask(review, runner, due).catch(async (error: unknown) => {
    const canCheckOut = (to: string): Promise<boolean> =>
      inFreshWorkspace(workspaceRequestOf(runner), { from: worktree.from, to }, async () => true).catch(() => false);
    // The first fix with which the tree fails is at fault. With none, or if the base fails too, each finding is.
    const isOwnStep = async (): Promise<boolean> =>
      (await canCheckOut(merged.step.from)) && !(await canCheckOut(merged.step.to));
    const isAnothers = !(await canCheckOut(worktree.to)) && (await canCheckOut(worktree.from)) && !(await isOwnStep());
    return isAnothers ? merged : { ...merged, result: heldForError(runner, merged.result, error) };
  });
  save(review, withOpinion(judged));
  return judged;
}

async function ask(review: Review, runner: Runner, { merged, worktree, overwritten }: OpinionDue): Promise<Reworked> {
  const withOne = (secondOpinion: SecondOpinion, result: Result): Reworked => ({
    ...merged,
    result,
    opinion: { secondOpinion, tree: worktree.to },
  });
  const earlier = earlierOpinionOn(merged.result.evidence);
  if (earlier && objectionsOf(earlier).length > 0) return withOne(earlier, merged.result);

  const startedAt = performance.now();
  const directory = directoryOfLastAttempt(merged.result, merged.directory);
  const askAbout = async ({ finding, result, step }: Merged): ReturnType<typeof askSecondOpinion> => {
    const { store } = review.checkout;
    const [placed, ...others] = await Promise.all([
      findingIn(review.checkout, worktree.to, finding),
      pathsChanged(store.git, { from: result.change.from, to: step.from }),
      pathsChanged(store.git, { from: step.to, to: worktree.to }),
    ]);
    const request = { finding: placed.finding, result, worktree, otherFiles: [...new Set(others.flat())] };
    return askSecondOpinion(runner, request, directory.newFolder("second-opinion"));
  };

  const own = await askAbout(merged);
  const usages = [own.usage];
  let [secondOpinion, result] = [own.secondOpinion, merged.result];
  for (const other of overwritten) {
    if (objectionsOf(secondOpinion).length > 0 || result.evidence.obstacles.length > 0) break;
    const theirs = await askAbout(other);
    const [objection] = objectionsOf(theirs.secondOpinion);
    usages.push(theirs.usage);
    if (theirs.secondOpinion.isOutage) secondOpinion = theirs.secondOpinion;
    else if (objection) result = contradicting(result, other, objection.message);
  }
  const cost = { usage: totalUsage(usages), durationMs: Math.round(performance.now() - startedAt) };
  const judged = withOne(secondOpinion, withCost(result, cost));
  return secondOpinion.isOutage ? withOpinion(judged) : judged;
}
