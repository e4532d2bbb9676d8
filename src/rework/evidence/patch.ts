// Patches for the evidence. Each applies to the tree that it was made on, and none holds a known secret.
import fs from "node:fs";
import { pipeline } from "node:stream/promises";
import { readBlobs, writeBlob } from "../../git/blobs.ts";
import type { Git } from "../../git/git.ts";
import { withLfsContent } from "../../git/lfs.ts";
import type { ObjectStore } from "../../git/object-store.ts";
import { diffOf, patchOf } from "../../git/patches.ts";
import {
  type Delta,
  diffTrees,
  entriesAfter,
  SUBMODULE_MODE,
  type TreeEntries,
  type TreePair,
  treeWith,
} from "../../git/trees.ts";
import type { Secrets } from "../../system/secrets.ts";
import { readUntilOver } from "../../system/streams.ts";

const LONGEST_PREVIEW = 64 * 1024;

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
  const [shown, saved] = [entriesAfter(deltas), entriesAfter(deltas)];
  const notes: string[] = [];
  for (const { raw, path, ...sides } of await holdingSecrets(git, deltas, secrets.patterns)) {
    const ids = [sides.before?.id ?? "", sides.after?.id ?? ""];
    const [before = Buffer.alloc(0), after = Buffer.alloc(0)] = await readBlobs(git, ids, Number.POSITIVE_INFINITY);
    if (secrets.appearIn(after, before)) pathsWithSecrets.push(path);
    if (secrets.appearIn(before)) {
      // A patch would have to quote the secret, or would no longer apply.
      saved.delete(raw);
      notes.push(`# Left out, because the file holds a secret: ${JSON.stringify(path)}\n`);
    } else if (sides.after) {
      saved.set(raw, { ...sides.after, id: await writeBlob(git, secrets.redactBytes(after)) });
    }
  }

  const changeTo = async (entries: TreeEntries): Promise<TreePair> =>
    request.deltas.every(({ raw, after }) => entries.get(raw) === after)
      ? request.change
      : { from, to: await treeWith(store, from, entries) };
  const [preview] = await Promise.all([
    previewOf(git, await changeTo(shown), secrets),
    writePatch(git, await changeTo(saved), notes.join(""), file),
  ]);
  const isExact = deltas.length === request.deltas.length && pathsWithSecrets.length + notes.length === 0;
  return { patch: { file, preview, isExact }, pathsWithSecrets };
}

/** `git apply` passes over the notes. */
async function writePatch(git: Git, change: TreePair, notes: string, file: string): Promise<void> {
  if (change.from === change.to && notes === "") return;
  fs.writeFileSync(file, notes);
  await pipeline(patchOf(git, change), fs.createWriteStream(file, { flags: "a" }));
}

export async function previewOf(git: Git, change: TreePair, secrets: Secrets): Promise<string> {
  if (change.from === change.to) return "";
  // More than is kept, so that a secret at the cut is still whole when it is redacted.
  const beginning = await readUntilOver(diffOf(git, change), 2 * LONGEST_PREVIEW);
  return secrets.redact(String(beginning)).slice(0, LONGEST_PREVIEW);
}

/** The part of the change that is in `paths`. */
export async function previewOfFiles(
  store: ObjectStore,
  change: TreePair,
  paths: string[],
  secrets: Secrets,
): Promise<string> {
  if (paths.length === 0) return "";
  const deltas = (await diffTrees(store.git, change)).filter(({ path }) => paths.includes(path));
  const to = await treeWith(store, change.from, entriesAfter(deltas));
  return previewOf(store.git, { from: change.from, to }, secrets);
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
