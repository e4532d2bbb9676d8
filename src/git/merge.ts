import fs from "node:fs";
import { pipeline } from "node:stream/promises";
import { type ObjectStore, temporaryFile } from "./object-store.ts";
import {
  type Delta,
  diffTrees,
  entriesIn,
  isSameEntry,
  type TreeEntries,
  type TreeEntry,
  type TreePair,
  treeWith,
} from "./trees.ts";

/** `tree` is null where there are conflicts. */
export type Merge = { tree: string | null; conflicts: string[] };

/** Merges a change onto another tree, three ways. `git merge-tree` would, but only from git 2.38. */
export async function mergeOnto(store: ObjectStore, onto: string, change: TreePair): Promise<Merge> {
  if (change.from === onto) return { tree: change.to, conflicts: [] };
  const deltas = await diffTrees(store.git, change);
  const ours = await entriesIn(
    store,
    onto,
    deltas.map(({ raw }) => raw),
  );

  const merged: TreeEntries = new Map();
  const conflicts: string[] = [];
  for (const delta of deltas) {
    const current = ours.get(delta.raw) ?? null;
    const entry = await mergeEntry(store, delta, current);
    if (entry === undefined) conflicts.push(delta.path);
    else if (!isSameEntry(entry, current)) merged.set(delta.raw, entry);
  }
  if (conflicts.length > 0) return { tree: null, conflicts };

  const tree = await treeWith(store, onto, merged);
  // A file on one side and a folder of that name on the other: one has pushed the other out.
  const displaced = (await diffTrees(store.git, { from: onto, to: tree })).filter(({ raw }) => !merged.has(raw));
  return displaced.length > 0 ? { tree: null, conflicts: displaced.map(({ path }) => path) } : { tree, conflicts };
}

/** Undefined for a conflict. */
async function mergeEntry(
  store: ObjectStore,
  { before, after }: Delta,
  ours: TreeEntry | null,
): Promise<TreeEntry | null | undefined> {
  if (isSameEntry(ours, before) || isSameEntry(ours, after)) return after;
  if (!before || !after || !ours || [before, after, ours].some(({ mode }) => !mode.startsWith("100"))) return undefined;

  const mode = after.mode === before.mode ? ours.mode : after.mode;
  const files = await Promise.all(
    [ours, before, after].map(async ({ id }) => {
      const file = temporaryFile(store);
      await pipeline(store.git.stream(["cat-file", "blob", id]), fs.createWriteStream(file));
      return file;
    }),
  );
  const { code } = await store.git.attempt(["merge-file", "--quiet", ...files]);
  const id = code === 0 && (await store.git.text(["hash-object", "-w", "--no-filters", files[0] ?? ""]));
  for (const file of files) fs.rmSync(file);
  return id ? { mode, id } : undefined;
}
