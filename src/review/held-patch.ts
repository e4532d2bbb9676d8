// A held fix as a patch: made for the branch as a run leaves it, and applied to the branch as it is some other day.
import { LARGEST_SAVED_PATCH } from "../gate/saved-rework.ts";
import type { Checkout } from "../git/checkout.ts";
import { lfsFilesAmong } from "../git/lfs.ts";
import { mergeOnto } from "../git/merge.ts";
import { type ObjectStore, temporaryFile } from "../git/object-store.ts";
import { diffTrees } from "../git/trees.ts";
import type { Result } from "../rework/result.ts";
import { readUntilOver } from "../streams.ts";
import { classify } from "../verdict/classify.ts";

/** The held edits on top of the tree `from`. Null for those that `/rework apply` could not push, so that it is not offered. */
export async function patchToOffer(checkout: Checkout, from: string, result: Result): Promise<Buffer | null> {
  const { store } = checkout;
  const { change, patch, evidence } = result;
  const { proceed, outcome } = classify(evidence);
  // What a revert leaves behind is no fix.
  if (proceed || outcome === "reverted_or_ambiguous" || !patch.isExact || change.from === change.to) return null;
  if ((await lfsFilesAmong(store.git, await diffTrees(store.git, change))).length > 0) return null;

  const { tree } = await mergeOnto(store, from, change);
  if (tree === null || tree === from) return null;
  const diff = store.git.stream(["diff-tree", "-r", "-p", "--binary", "--full-index", from, tree]);
  const bytes = await readUntilOver(diff, LARGEST_SAVED_PATCH);
  return bytes.length > LARGEST_SAVED_PATCH ? null : bytes;
}

/** The tree with the patch, or null if it does not fit. No file is written, so no filter or hook runs. */
export async function withPatch(store: ObjectStore, tree: string, patch: Buffer): Promise<string | null> {
  const git = store.git.with({ env: { GIT_INDEX_FILE: temporaryFile(store) } });
  await git.bytes(["read-tree", tree]);
  const { code } = await git.attempt(["apply", "--cached", "--whitespace=nowarn", "--no-ignore-whitespace"], patch);
  return code === 0 ? git.text(["write-tree"]) : null;
}
