// Between files on disk and entries of a tree, through an index that holds only those files.
import type { Git } from "./git.ts";
import { type ObjectStore, temporaryFile } from "./object-store.ts";
import { nulTerminated, type RawPath } from "./raw-path.ts";
import { type TreeEntries, treeWith } from "./trees.ts";

/** Points a git at the files. That may mount an overlay, so it is kept for the one command that reads or writes them. */
export type InWorktree = (git: Git) => Git;

/** The entries that `git add` would make. `known` tells it each file's earlier mode and line ends. */
export async function hashFiles(
  store: ObjectStore,
  paths: RawPath[],
  known: TreeEntries,
  inWorktree: InWorktree = (git) => git,
): Promise<TreeEntries> {
  if (paths.length === 0) return new Map();
  const git = await withIndexOf(store, new Map(paths.map((raw) => [raw, known.get(raw) ?? null])));
  await inWorktree(git).bytes(["update-index", "--add", "--replace", "-z", "--stdin"], nulTerminated(paths));
  const listed = await git.fields(["ls-files", "--stage", "-z"]);
  return new Map(
    listed.map((line) => {
      const [mode = "", id = ""] = line.split(" ", 2);
      return [line.slice(line.indexOf("\t") + 1), { mode, id }];
    }),
  );
}

/** Writes the entries into a worktree, and removes the files of those that are null. */
export async function checkOutFiles(store: ObjectStore, entries: TreeEntries, inWorktree: InWorktree): Promise<void> {
  if (entries.size === 0) return;
  const removed = [...entries.keys()].filter((raw) => !entries.get(raw));
  // git removes what the index has and the tree lacks, whatever the index says of its content.
  const anything = removed.length > 0 ? await store.git.text(["hash-object", "--stdin"], "") : "";
  const [git, tree] = await Promise.all([
    withIndexOf(store, new Map(removed.map((raw) => [raw, { mode: "100644", id: anything }]))),
    removed.length === entries.size ? store.git.text(["mktree"], "") : treeWith(store, null, entries),
  ]);
  await inWorktree(git).bytes(["read-tree", "--reset", "-u", tree]);
}

/** Writes the entries below `folder`, converted as they would be in the worktree. */
export async function exportFiles(store: ObjectStore, entries: TreeEntries, folder: string): Promise<void> {
  const git = await withIndexOf(store, entries);
  await git.bytes(["checkout-index", "--all", `--prefix=${folder}/`]);
}

async function withIndexOf(store: ObjectStore, entries: TreeEntries): Promise<Git> {
  const git = store.git.with({
    env: { GIT_INDEX_FILE: temporaryFile(store) },
    config: { "core.sparseCheckout": "false", "index.sparse": "false" },
  });
  const lines = [...entries].flatMap(([raw, entry]) => (entry ? `${entry.mode} ${entry.id}\t${raw}` : []));
  if (lines.length > 0) await git.bytes(["update-index", "--add", "-z", "--index-info"], nulTerminated(lines));
  return git;
}
