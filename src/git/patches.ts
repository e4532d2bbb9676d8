import { readUntilOver } from "../system/streams.ts";
import type { Git } from "./git.ts";
import { lfsFilesAmong } from "./lfs.ts";
import { mergeOnto } from "./merge.ts";
import { type ObjectStore, temporaryFile } from "./object-store.ts";
import { diffTrees, type TreePair } from "./trees.ts";

const DIFF = ["diff-tree", "-r", "-p", "--no-renames"];

/** A diff for people to read. */
export function diffOf(git: Git, { from, to }: TreePair): AsyncIterable<Buffer> {
  return git.stream([...DIFF, from, to]);
}

/** A diff that `git apply` takes, whatever the files hold. */
export function patchOf(git: Git, { from, to }: TreePair): AsyncIterable<Buffer> {
  return git.stream([...DIFF, "--binary", "--full-index", from, to]);
}

/** The change as a patch for the tree `onto`. Null if it collides, changes nothing, needs Git LFS or is too large. */
export async function patchOnto(
  store: ObjectStore,
  onto: string,
  change: TreePair,
  mostBytes: number,
): Promise<Buffer | null> {
  if ((await lfsFilesAmong(store.git, await diffTrees(store.git, change))).length > 0) return null;
  const { tree } = await mergeOnto(store, onto, change);
  if (tree === null || tree === onto) return null;
  const bytes = await readUntilOver(patchOf(store.git, { from: onto, to: tree }), mostBytes);
  return bytes.length > mostBytes ? null : bytes;
}

/** The tree with the patch, or null if it does not fit. No file is written, so no filter or hook runs. */
export async function withPatch(store: ObjectStore, tree: string, patch: Buffer): Promise<string | null> {
  const git = store.git.with({ env: { GIT_INDEX_FILE: temporaryFile(store) } });
  await git.bytes(["read-tree", tree]);
  const { code } = await git.attempt(["apply", "--cached", "--whitespace=nowarn", "--no-ignore-whitespace"], patch);
  return code === 0 ? git.text(["write-tree"]) : null;
}
