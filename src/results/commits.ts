// The commits of results, held against their evidence.
import { createCommits, readCommit, treesOf } from "../git/commits.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { type Delta, diffIdOf, diffTrees, entriesAfter, type TreePair, treeWith } from "../git/trees.ts";
import { classify } from "../verdict/classify.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { isFix } from "../verdict/next-step.ts";
import { Refusal } from "./refusal.ts";
import type { Results } from "./results.ts";

export type ResultCommit = Results["commits"][number] & { change: TreePair };

/** Commits that only carry the trees, each on top of the one before. */
export function commitTrees({ git }: ObjectStore, base: string, trees: string[]): Promise<string[]> {
  const plans = trees.map((tree) => ({ tree, message: "Fix\n" }));
  return createCommits(git, base, plans, { name: "rework-gate", email: "rework-gate@localhost" });
}

/** Each commit with the trees before and after it. */
export async function commitsOf({ base, commits }: Results, { git }: ObjectStore): Promise<ResultCommit[]> {
  const trees = await treesOf(git, [base, ...commits.map(({ id }) => id)]);
  return commits.map((commit, index) => ({
    ...commit,
    change: { from: trees[index] ?? "", to: trees[index + 1] ?? "" },
  }));
}

/** Every commit must be the fix of a finding that proceeds, and every such fix must have its commit. */
export async function refuseUnlessShownByEvidence(results: Results, store: ObjectStore): Promise<void> {
  const refuse = (why: string): Refusal => new Refusal(`their commits are not what their evidence shows. ${why}`);
  const diffs = new Map<string | null, Delta[]>([[null, []]]);
  // A fix to a file that an earlier one renamed lands under the new name.
  const added = new Set<string>();
  let parent = results.base;

  for (const { id, finding, change } of await commitsOf(results, store)) {
    const deltas = await diffTrees(store.git, change);
    const { parents } = await readCommit(store.git, id);
    if (parents.join() !== parent) throw refuse(`Commit ${id} does not follow on from ${parent}`);
    // A tree can hold more than a diff shows, such as an empty folder or a name twice.
    if ((await treeWith(store, change.from, entriesAfter(deltas))) !== change.to)
      throw refuse(`Commit ${id} holds more than its changes`);

    const owner = results.findings.find(({ origin, commit }) => origin.id === finding && commit === id);
    if (!owner) throw refuse(`Commit ${id} is no finding's`);
    const shown = new Set(lastAttempt(owner.evidence).diff?.map(({ path }) => path));
    const other = deltas.find(({ path }) => !shown.has(path) && !added.has(path));
    if (other) throw refuse(`Commit ${id} also changes ${other.path}`);

    for (const { path, kind } of deltas) if (kind === "added") added.add(path);
    diffs.set(id, deltas);
    parent = id;
  }

  for (const { origin, evidence, commit, patch } of results.findings) {
    const isToBePushed = isFix(evidence) && classify(evidence).proceed;
    const deltas = diffs.get(commit);
    if (commit !== null && !isToBePushed) throw refuse(`Finding ${origin.id} has a commit, and no fix that proceeds`);
    if (isToBePushed && (!deltas || diffIdOf(deltas) !== evidence.commitDiffId))
      throw refuse(`The fix for finding ${origin.id} is missing, or is not the one that was checked`);
    if (patch && patch.onto !== results.base && !diffs.has(patch.onto))
      throw refuse(`The patch for finding ${origin.id} is for a commit that is not among them`);
  }
}
