import { pack } from "../compression.ts";
import { LARGEST_SAVED_PATCH } from "../gate/saved-rework.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { patchOnto } from "../git/patches.ts";
import type { TreePair } from "../git/trees.ts";
import { LONGEST_BODY } from "../render/run-report.ts";

/** The change as a patch for the tree `onto`. Null if it does not fit there, or into a post. */
export async function packedPatch(store: ObjectStore, onto: string, change: TreePair): Promise<string | null> {
  const bytes = await patchOnto(store, onto, change, LARGEST_SAVED_PATCH);
  const packed = bytes && pack(bytes.toString("latin1"));
  return packed !== null && packed.length <= LONGEST_BODY ? packed : null;
}
