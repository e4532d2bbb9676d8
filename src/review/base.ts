// A commit that fixes go on top of. Earlier steps may have left the checkout dirty, and no commit may carry that dirt.
import { LFS_POINTER, withTexts } from "../git/blobs.ts";
import type { Checkout } from "../git/checkout.ts";
import { treeOf } from "../git/commits.ts";
import { nulTerminated } from "../git/raw-path.ts";
import { type Delta, diffTrees, entriesAfter, type TreePair, treeWith } from "../git/trees.ts";
import type { Result } from "../rework/result.ts";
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
      await lfsFilesAmong(checkout, deltas),
      "lfs_file",
      (list) => `The fix changes ${list}, which is kept in Git LFS.`,
    ),
  ];
}

/** Such a file would be pushed as a pointer to an object that the server lacks. One that is only moved has its object. */
async function lfsFilesAmong({ store: { git } }: Checkout, deltas: Delta[]): Promise<string[]> {
  const written = deltas.filter(({ after }) => after && !deltas.some(({ before }) => before?.id === after.id));
  if (written.length === 0) return [];
  const [attributes, texts] = await Promise.all([
    git.fields(["check-attr", "-z", "--stdin", "filter"], nulTerminated(written.map(({ raw }) => raw))),
    withTexts(git, written),
  ]);
  // The attribute may be new with the fix, or git-lfs may not be installed.
  return texts
    .filter(({ text }, index) => attributes[3 * index + 2] === "lfs" || text?.after.startsWith(LFS_POINTER))
    .map(({ path }) => path);
}
