// A commit that fixes go on top of. Earlier steps may have left the checkout dirty, and no commit may carry that dirt.
import type { Checkout } from "../git/checkout.ts";
import { treeOf } from "../git/commits.ts";
import { lfsFilesAmong } from "../git/lfs.ts";
import { diffTrees, entriesAfter, type TreePair, treeWith } from "../git/trees.ts";
import type { Result } from "../rework/evidence/result.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";

export type Base = {
  commit: string;
  /** Its own tree, and that tree with the dirt, which is what Codex and `verify-command` see. */
  clean: string;
  tree: string;
};

export async function baseAt({ store, head, tree }: Checkout, commit: string): Promise<Base> {
  const clean = await treeOf(store.git, commit);
  if (commit === head || head === null) return { commit, clean, tree };
  const [dirt, pushed] = await Promise.all([
    diffTrees(store.git, { from: head, to: tree }),
    diffTrees(store.git, { from: head, to: commit }),
  ]);
  const changed = new Set(pushed.map(({ raw }) => raw));
  return {
    commit,
    clean,
    tree: await treeWith(store, clean, entriesAfter(dirt.filter(({ raw }) => !changed.has(raw)))),
  };
}

/** The tree of each step's commit. */
export async function cleanTreesOf({ store }: Checkout, base: Base, steps: TreePair[]): Promise<string[]> {
  if (base.clean === base.tree) return steps.map(({ to }) => to);
  const trees: string[] = [];
  for (const step of steps)
    trees.push(await treeWith(store, trees.at(-1) ?? base.clean, entriesAfter(await diffTrees(store.git, step))));
  return trees;
}

/** Why no commit could carry the fix, which was made on `start`. */
export async function obstaclesToCommit(checkout: Checkout, start: string, { change }: Result): Promise<Reason[]> {
  const { git } = checkout.store;
  const [deltas, dirt, untracked] = await Promise.all([
    diffTrees(git, change),
    diffTrees(git, { from: checkout.head ?? checkout.tree, to: checkout.tree }),
    diffTrees(git, { from: start, to: change.from }),
  ]);
  const dirty = new Set([...dirt, ...untracked].map(({ raw }) => raw));
  return [
    ...reasonNaming(
      deltas.filter(({ raw }) => dirty.has(raw)).map(({ path }) => path),
      "touches_dirty_file",
      (list) => `The fix changes ${list}, which an earlier step had left dirty.`,
    ),
    ...reasonNaming(
      await lfsFilesAmong(git, deltas),
      "lfs_file",
      (list) => `The fix changes ${list}, which is kept in Git LFS.`,
    ),
  ];
}
