import { parsePatch } from "diff";
import type { Change } from "../verdict/evidence.ts";
import type { Hunk } from "../verdict/finding.ts";
import { type Git, nulTerminated, type RawPath, readable } from "./git.ts";

export type Entry = { mode: string; id: string };
export type Delta = { path: string; raw: RawPath; kind: Change["kind"]; before: Entry; after: Entry };

const KINDS: Record<string, Change["kind"]> = { A: "added", D: "deleted" };

export async function diffTrees(git: Git, from: string, to: string): Promise<Delta[]> {
  if (from === to) return [];
  const output = (await git.bytes(["diff-tree", "-r", "-z", "--no-renames", from, to])).toString("latin1");
  return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, oldMode = "", newMode = "", oldId = "", newId = "", status = "", raw = ""]) => ({
      path: readable(raw),
      raw,
      kind: KINDS[status] ?? "modified",
      before: { mode: oldMode, id: oldId },
      after: { mode: newMode, id: newId },
    }),
  );
}

export async function patchBetween(git: Git, from: string, to: string, prefix = ""): Promise<Buffer> {
  if (from === to) return Buffer.alloc(0);
  return git.bytes([
    "diff-tree",
    "-r",
    "-p",
    "--binary",
    "--no-renames",
    `--src-prefix=a/${prefix}`,
    `--dst-prefix=b/${prefix}`,
    from,
    to,
  ]);
}

export async function hunksOf(git: Git, from: string, to: string, file: string): Promise<Hunk[]> {
  if (from === to) return [];
  const patch = await git.text(["--literal-pathspecs", "diff-tree", "-p", "-U0", from, to, "--", file]);
  return parsePatch(patch).flatMap(({ hunks }) => hunks);
}

/** Puts the results of the deltas into the index, whole: a delta need not apply as a patch beside other edits. */
export async function stage(git: Git, deltas: Delta[]): Promise<void> {
  const entries = deltas.map(({ after, raw }) => `${after.mode} ${after.id}\t${raw}`);
  await git.bytes(["update-index", "--add", "--replace", "-z", "--index-info"], nulTerminated(entries));
}

/** The content of each blob name (an id, or `tree:path`). Links are followed only within their tree. */
export async function readBlobs(git: Git, names: string[]): Promise<(Buffer | undefined)[]> {
  if (names.length === 0) return [];
  // A name is one line, and `./` would make git look at the current folder and die outside it.
  const lines = names.map((name) => (/[\r\n\0]|:\.\.?\//.test(name) ? "?\n" : `${name}\n`));
  const output = await git.bytes(
    ["cat-file", "--batch=%(objecttype) %(objectsize)", "--follow-symlinks"],
    lines.join(""),
  );
  let offset = 0;
  return names.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^(\w+) (\d+)\n$/.exec(output.toString("latin1", offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return type === "blob" ? output.subarray(start, offset - 1) : undefined;
  });
}

export async function readTexts(git: Git, tree: string, files: string[]): Promise<(string | undefined)[]> {
  const blobs = await readBlobs(
    git,
    files.map((file) => `${tree}:${file}`),
  );
  return blobs.map((blob) => blob && new TextDecoder().decode(blob));
}
