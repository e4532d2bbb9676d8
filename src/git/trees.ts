// Comparing and building trees, in time that follows what differs and not the size of the repository.
import { hash } from "node:crypto";
import type { Change } from "../verdict/evidence.ts";
import type { Hunk } from "../verdict/finding.ts";
import type { Git } from "./git.ts";
import type { ObjectStore } from "./object-store.ts";
import { quoted, type RawPath, readable } from "./raw-path.ts";

export type TreeEntry = { mode: string; id: string };
/** What each path holds. Null where it holds no file. */
export type TreeEntries = Map<RawPath, TreeEntry | null>;
export type Delta = {
  path: string;
  raw: RawPath;
  kind: Exclude<Change["kind"], "repository">;
  before: TreeEntry | null;
  after: TreeEntry | null;
};
/** A change, as the trees before and after it. */
export type TreePair = { from: string; to: string };

export const SUBMODULE_MODE = "160000";

export function isSameEntry(one: TreeEntry | null | undefined, other: TreeEntry | null | undefined): boolean {
  return one?.id === other?.id && one?.mode === other?.mode;
}

export async function diffTrees(git: Git, { from, to }: TreePair): Promise<Delta[]> {
  if (from === to) return [];
  const output = (await git.bytes(["diff-tree", "-r", "-z", "--no-renames", from, to])).toString("latin1");
  return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, oldMode = "", newMode = "", oldId = "", newId = "", status, raw = ""]) => ({
      path: readable(raw),
      raw,
      kind: status === "A" ? "added" : status === "D" ? "deleted" : "modified",
      before: status === "A" ? null : { mode: oldMode, id: oldId },
      after: status === "D" ? null : { mode: newMode, id: newId },
    }),
  );
}

export async function pathsChanged(git: Git, change: TreePair): Promise<string[]> {
  return (await diffTrees(git, change)).map(({ path }) => path);
}

/** The same only for changes of the same files from and to the same content. */
export function diffIdOf(deltas: Delta[]): string {
  const sides = JSON.stringify(deltas.map(({ raw, before, after }) => [raw, before, after]));
  return hash("sha256", sides);
}

export function entriesAfter(deltas: Delta[]): TreeEntries {
  return new Map(deltas.map(({ raw, after }) => [raw, after]));
}

export async function hunksOf(git: Git, { from, to }: TreePair, file: string): Promise<Hunk[]> {
  if (from === to) return [];
  const patch = await git.text(["--literal-pathspecs", "diff-tree", "-p", "-U0", from, to, "--", file]);
  return [...patch.matchAll(/(?<=\n)@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/g)].map(
    ([, start, oldLines = "1", newLines = "1"]) => ({
      // For an insertion, git gives the line before it.
      oldStart: Number(start) + Number(oldLines === "0"),
      oldLines: Number(oldLines),
      newLines: Number(newLines),
    }),
  );
}

export async function entriesIn(store: ObjectStore, tree: string, paths: RawPath[]): Promise<TreeEntries> {
  if (paths.length === 0) return new Map();
  const answers = await fastImport(
    store,
    paths.map((raw) => `ls ${tree} ${quoted(raw)}`),
  );
  return new Map(
    paths.map((raw, index) => {
      const [, mode, id] = /^(\d+) (?:blob|commit) (\w+)\t/.exec(answers[index] ?? "") ?? [];
      return [raw, mode && id ? { mode, id } : null];
    }),
  );
}

/** `tree`, or nothing at all, with `entries` in place of what it holds at their paths. */
export async function treeWith(store: ObjectStore, tree: string | null, entries: TreeEntries): Promise<string> {
  if (tree !== null && entries.size === 0) return tree;
  const [root = ""] = await fastImport(store, [
    "commit refs/heads/building",
    "committer <> 0 +0000",
    "data 0",
    ...(tree === null ? [] : [`M 040000 ${tree} ""`]),
    // Deletions come first, so that a file can take a folder's place.
    ...[...entries].flatMap(([raw, entry]) => (entry ? [] : `D ${quoted(raw)}`)),
    ...[...entries].flatMap(([raw, entry]) => (entry ? `M ${entry.mode} ${entry.id} ${quoted(raw)}` : [])),
    'ls ""',
    "reset refs/heads/building",
  ]);
  return root.slice("040000 tree ".length, root.indexOf("\t"));
}

/** `fast-import` reads and edits a tree in place, where an index would have to hold every file. */
export async function fastImport({ bare }: ObjectStore, commands: string[]): Promise<string[]> {
  // Loose objects, because two runs that write the same pack at once would trip over each other.
  const importing = bare.with({ config: { "fastimport.unpackLimit": "2000000000" } });
  return (await importing.text(["fast-import", "--quiet"], `${commands.join("\n")}\n`)).split("\n");
}
