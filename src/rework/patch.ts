// Patches for the evidence. Each applies to the tree that it was made on, and none holds a known secret.
import fs from "node:fs";
import { pipeline } from "node:stream/promises";
import { binaryPatch, type Piece } from "../git/binary-patch.ts";
import { readBlobs, writeBlob } from "../git/blobs.ts";
import type { Git } from "../git/git.ts";
import { withLfsContent } from "../git/lfs.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { type Delta, entriesAfter, SUBMODULE_MODE, type TreePair, treeWith } from "../git/trees.ts";
import { readUntilOver } from "../streams.ts";
import type { Secrets } from "./secrets.ts";

const LONGEST_PREVIEW = 64 * 1024;
const DIFF = ["diff-tree", "-r", "-p", "--no-renames"];
const MASK = Buffer.from("***");

export type Patch = {
  /** It is not written when it would be empty. */
  file: string;
  /** Its beginning, for people and the model to read. */
  preview: string;
  /** False if anything was redacted or left out. */
  isExact: boolean;
};

export type PatchRequest = {
  store: ObjectStore;
  secrets: Secrets;
  /** `deltas` are all that differs between the two trees. */
  change: TreePair;
  deltas: Delta[];
  /** Paths whose change must not be kept. */
  leaveOut: string[];
  file: string;
};

/** `pathsWithSecrets` are the files that the change adds a secret to. */
export async function savePatch(request: PatchRequest): Promise<{ patch: Patch; pathsWithSecrets: string[] }> {
  const { store, secrets, file } = request;
  const { from } = request.change;
  const { git } = store;
  const inNames = request.deltas.filter(({ path }) => secrets.appearIn(path));
  const kept = request.deltas.filter((delta) => !inNames.includes(delta) && !request.leaveOut.includes(delta.path));
  const deltas = await withLfsContent(store, kept);

  const pathsWithSecrets = inNames.map(({ path }) => secrets.redact(path));
  const plain = entriesAfter(deltas);
  const encoded: string[] = [];
  const previews: string[] = [];
  for (const delta of await holdingSecrets(git, deltas, secrets.patterns)) {
    const [before = Buffer.alloc(0), after = Buffer.alloc(0)] = await readBlobs(
      git,
      [delta.before?.id ?? "", delta.after?.id ?? ""],
      Number.POSITIVE_INFINITY,
    );
    if (secrets.appearIn(after, before)) pathsWithSecrets.push(delta.path);
    const pieces = piecesOf(after, before, secrets.patterns);
    const content = Buffer.concat(
      pieces.map((piece) =>
        Buffer.isBuffer(piece) ? piece : before.subarray(piece.offset, piece.offset + piece.length),
      ),
    );
    const redacted = delta.after && { ...delta.after, id: await writeBlob(git, content) };
    plain.set(delta.raw, redacted);
    if (!secrets.appearIn(before)) continue;
    // The file held a secret already. A text patch would have to quote it, or would no longer apply.
    encoded.push(binaryPatch({ ...delta, after: redacted }, before.length, pieces));
    previews.push(
      await previewOf(git, { from, to: await treeWith(store, from, new Map([[delta.raw, redacted]])) }, secrets),
    );
    plain.delete(delta.raw);
  }

  const isAltered = request.deltas.some(({ raw, after }) => plain.get(raw) !== after);
  const change = isAltered ? { from, to: await treeWith(store, from, plain) } : request.change;
  const [text] = await Promise.all([previewOf(git, change, secrets), writePatch(git, change, encoded, file)]);
  const preview = [text, ...previews].join("").slice(0, LONGEST_PREVIEW);
  const isExact = deltas.length === request.deltas.length && pathsWithSecrets.length + encoded.length === 0;
  return { patch: { file, preview, isExact }, pathsWithSecrets };
}

async function writePatch(git: Git, { from, to }: TreePair, encoded: string[], file: string): Promise<void> {
  if (from === to && encoded.length === 0) return;
  await pipeline(git.stream([...DIFF, "--binary", "--full-index", from, to]), fs.createWriteStream(file));
  fs.appendFileSync(file, encoded.join(""));
}

export async function previewOf(git: Git, { from, to }: TreePair, secrets: Secrets): Promise<string> {
  if (from === to) return "";
  // More than is kept, so that a secret at the cut is still whole when it is redacted.
  const beginning = await readUntilOver(git.stream([...DIFF, from, to]), 2 * LONGEST_PREVIEW);
  return secrets.redact(String(beginning)).slice(0, LONGEST_PREVIEW);
}

/** One pass over all of the content, in bounded memory, usually shows that there is none. */
async function holdingSecrets(git: Git, deltas: Delta[], patterns: Buffer[]): Promise<Delta[]> {
  const ids = deltas
    .flatMap(({ before, after }) => [before, after])
    .flatMap((entry) => (entry && entry.mode !== SUBMODULE_MODE ? `${entry.id}\n` : []));
  if (ids.length === 0 || patterns.length === 0) return [];
  let window: Buffer = Buffer.alloc(0);
  for await (const chunk of git.stream(["cat-file", "--batch="], ids.join(""))) {
    window = Buffer.concat([window.subarray(-(patterns[0]?.length ?? 0)), chunk]);
    if (!patterns.some((pattern) => window.includes(pattern))) continue;
    if (deltas.length === 1) return deltas;
    const half = deltas.length >> 1;
    return [
      ...(await holdingSecrets(git, deltas.slice(0, half), patterns)),
      ...(await holdingSecrets(git, deltas.slice(half), patterns)),
    ];
  }
  return [];
}

/** `after`, with each secret masked, or copied from `before` if that has it too. */
function piecesOf(after: Buffer, before: Buffer, patterns: Buffer[]): Piece[] {
  const [pattern, ...others] = patterns;
  if (!pattern) return [after];
  const offset = before.indexOf(pattern);
  const pieces: Piece[][] = [];
  let start = 0;
  for (let at = after.indexOf(pattern); at !== -1; at = after.indexOf(pattern, start)) {
    pieces.push(piecesOf(after.subarray(start, at), before, others), [
      offset === -1 ? MASK : { offset, length: pattern.length },
    ]);
    start = at + pattern.length;
  }
  return [...pieces.flat(), ...piecesOf(after.subarray(start), before, others)];
}
