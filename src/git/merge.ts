import { type GitConfig, GitError } from "./git.ts";
import type { ObjectStore } from "./object-store.ts";
import { type RawPath, readable } from "./raw-path.ts";
import { diffTrees, fastImport, type TreePair, treeWith } from "./trees.ts";

/** `tree` is null where there are conflicts. */
export type Merge = { tree: string | null; conflicts: string[] };

/** The user's own settings must not decide what is pushed, or start a program. */
const PLAIN_MERGE: GitConfig = {
  "core.attributesFile": "/dev/null",
  "merge.default": "text",
  "merge.renames": "true",
  "merge.directoryRenames": "conflict",
  "merge.renormalize": "false",
};
/** What `-X ours` does, which `merge-tree` takes only from git 2.43. */
const KEEP_OURS: GitConfig = {
  "merge.default": "keep-ours",
  "merge.keep-ours.driver": "git merge-file --ours %A %O %B",
};

export async function mergeOnto(store: ObjectStore, onto: string, change: TreePair): Promise<Merge> {
  if (change.from === onto) return { tree: change.to, conflicts: [] };
  const { tree, isClean, conflicts } = await mergeTree(store, onto, change, {});
  return { tree: isClean ? tree : null, conflicts: conflicts.map(readable) };
}

/** As much of the change as merges. Where the two collide, the lines or the file stay as they are in `onto`. */
export async function mergeAroundConflicts(store: ObjectStore, onto: string, change: TreePair): Promise<string> {
  const { tree, conflicts } = await mergeTree(store, onto, change, KEEP_OURS);
  const [merged, own] = await Promise.all([
    diffTrees(store.git, { from: onto, to: tree }),
    diffTrees(store.git, change),
  ]);
  const [unmerged, changed] = [new Set(conflicts), new Set(own.map(({ raw }) => raw))];
  // Where a folder needs a file's place, git moves the file aside and names only its new path.
  const deltas = merged.filter(({ raw, kind }) => unmerged.has(raw) || (kind === "deleted" && !changed.has(raw)));
  return treeWith(store, tree, new Map(deltas.map(({ raw, before }) => [raw, before])));
}

async function mergeTree(
  store: ObjectStore,
  onto: string,
  { from, to }: TreePair,
  config: GitConfig,
): Promise<{ tree: string; isClean: boolean; conflicts: RawPath[] }> {
  // Before git 2.45 it merges only commits, and finds their base itself.
  const commit = (mark: number, tree: string): string[] => [
    "commit refs/heads/building",
    `mark :${mark}`,
    "committer <> 0 +0000",
    "data 0",
    ...(mark > 1 ? ["from :1"] : []),
    `M 040000 ${tree} ""`,
    `get-mark :${mark}`,
  ];
  const commands = [...commit(1, from), ...commit(2, onto), ...commit(3, to), "reset refs/heads/building"];
  const [, ours = "", theirs = ""] = await fastImport(store, commands);

  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs];
  const { code, stdout, stderr } = await store.bare.with({ config: { ...PLAIN_MERGE, ...config } }).attempt(args);
  const [tree, ...conflicts] = stdout.toString("latin1").split("\0").filter(Boolean);
  if (!tree || (code !== 0 && code !== 1)) throw new GitError(args, stderr);
  return { tree, isClean: code === 0, conflicts };
}
