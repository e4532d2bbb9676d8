import type { Git } from "./git.ts";
import { type Delta, SUBMODULE_MODE, type TreeEntry } from "./trees.ts";

const MOST_READ_AT_ONCE = 64 * 2 ** 20;

/** How the blob of a file in Git LFS begins. */
export const LFS_POINTER = "version https://git-lfs";

/**
 * The content of each blob name (an id, or `tree:path`), or undefined if it is missing or there is no room for it.
 * Links are followed only within their tree.
 */
export async function readBlobs(git: Git, names: string[], room = MOST_READ_AT_ONCE): Promise<(Buffer | undefined)[]> {
  if (names.length === 0) return [];
  // A name is one line, and `./` would make git look at the current folder and die outside it.
  const lines = names.map((name) => (/[\r\n\0]|:\.\.?\/|^$/.test(name) ? "?\n" : `${name}\n`));
  const listing = await git.bytes(
    ["cat-file", "--batch-check=%(objecttype) %(objectsize) %(objectname)", "--follow-symlinks"],
    lines.join(""),
  );
  let offset = 0;
  let left = room;
  const blobs = names.map(() => {
    const next = listing.indexOf("\n", offset) + 1;
    const [, type, size, id] = /^(\w+) (\d+)(?: (\w+))?\n$/.exec(listing.toString("latin1", offset, next)) ?? [];
    // For a link that leads nowhere, its target follows on a line of its own.
    offset = size !== undefined && id === undefined ? next + Number(size) + 1 : next;
    if (type !== "blob" || Number(size) > left) return undefined;
    left -= Number(size);
    return { id, size: Number(size) };
  });

  const wanted = blobs.flatMap((blob) => (blob ? `${blob.id}\n` : []));
  const contents = wanted.length > 0 ? await git.bytes(["cat-file", "--batch="], wanted.join("")) : Buffer.alloc(0);
  let end = 0;
  return blobs.map((blob) => {
    if (!blob) return undefined;
    // Each stands between an empty header line and a line end.
    end += blob.size + 2;
    return contents.subarray(end - blob.size - 1, end - 1);
  });
}

export async function readTexts(git: Git, tree: string, files: string[]): Promise<(string | undefined)[]> {
  const blobs = await readBlobs(
    git,
    files.map((file) => `${tree}:${file}`),
  );
  return blobs.map((blob) => blob && new TextDecoder().decode(blob));
}

export type DeltaText = Delta & {
  /** Both sides, "" where there is no file. Undefined where one is binary, a submodule or too large. */
  text: { before: string; after: string } | undefined;
};

export async function withTexts(git: Git, deltas: Delta[]): Promise<DeltaText[]> {
  const blobs = await readBlobs(
    git,
    deltas.flatMap(({ before, after }) => [before?.id ?? "", after?.id ?? ""]),
    MOST_READ_AT_ONCE / 4,
  );
  const textOf = (entry: TreeEntry | null, blob: Buffer | undefined): string | undefined => {
    if (entry === null) return "";
    return blob && entry.mode !== SUBMODULE_MODE && !blob.includes(0) ? String(blob) : undefined;
  };
  return deltas.map((delta, index) => {
    const [before, after] = [textOf(delta.before, blobs[2 * index]), textOf(delta.after, blobs[2 * index + 1])];
    return { ...delta, text: before === undefined || after === undefined ? undefined : { before, after } };
  });
}

/** With a `path`, the content is converted as `git add` would convert it there. */
export function writeBlob(git: Git, content: Buffer, path?: string): Promise<string> {
  return git.text(["hash-object", "-w", "--stdin", ...(path ? [`--path=${path}`] : [])], content);
}
