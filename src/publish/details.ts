// What the posts say of each finding, beyond its record.
import { unpack } from "../compression.ts";
import type { Assessment } from "../gate/assess.ts";
import { stillWanted } from "../gate/gate.ts";
import { LARGEST_SAVED_PATCH } from "../gate/saved-rework.ts";
import { treeOf } from "../git/commits.ts";
import { mergeOnto } from "../git/merge.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { diffOf, patchOnto, withPatch } from "../git/patches.ts";
import type { TreePair } from "../git/trees.ts";
import type { ReworkDetails } from "../render/details.ts";
import type { ResultCommit } from "../results/commits.ts";
import type { FindingResult } from "../results/results.ts";
import { readUntilOver } from "../system/streams.ts";
import { hasImage } from "../verdict/images.ts";
import { awaitsApply } from "../verdict/reasons.ts";
import { summarise } from "../verdict/summary.ts";

/** `tree` is the branch's as the run leaves it. `unpushed` commits are offered as patches. `assessment` is from before the push. */
export async function detailsOf(
  store: ObjectStore,
  tree: string,
  findings: FindingResult[],
  unpushed: ResultCommit[],
  assessment: Assessment,
): Promise<Map<string, ReworkDetails>> {
  const details = new Map<string, ReworkDetails>();
  const stacked = await stackedOffers(store, tree, findings);
  for (const result of findings) {
    const { origin, evidence, lines, commit, patch, preview, abandoned } = result;
    const finding = stillWanted(result, assessment)?.finding;
    if (!finding) continue;
    const onTop = stacked.get(result);
    const change = onTop ?? (patch ? await changeBy(store, patch) : unpushed.find(({ id }) => id === commit)?.change);
    const bytes = change ? await patchOnto(store, onTop?.from ?? tree, change, LARGEST_SAVED_PATCH) : null;
    // People decide on `/rework apply` by what they are shown, so that is made from the patch itself.
    const shown =
      change && bytes ? String(await readUntilOver(diffOf(store.git, change), LARGEST_SAVED_PATCH)) : preview;
    details.set(origin.id, {
      evidence,
      lines,
      hasImage: hasImage(finding),
      patch: { preview: shown, bytes },
      abandoned,
    });
  }
  return details;
}

/** The offers that fit only on top of the others, each with its change there. */
async function stackedOffers(
  store: ObjectStore,
  tree: string,
  findings: FindingResult[],
): Promise<Map<FindingResult, TreePair>> {
  const changes = new Map<FindingResult, TreePair | undefined>();
  for (const each of findings)
    if (each.patch && awaitsApply(summarise(each.evidence))) changes.set(each, await changeBy(store, each.patch));
  const stacked = new Map<FindingResult, TreePair>();
  const left = [...changes.keys()].filter((each) => !changes.get(each));
  if (left.length === 0) return stacked;

  let from = tree;
  for (const change of changes.values()) from = (change && (await mergeOnto(store, from, change)).tree) ?? from;
  // They may rest on each other in any order.
  for (const each of left.flatMap(() => left)) {
    const to =
      !stacked.has(each) && (await withPatch(store, from, Buffer.from(unpack(each.patch?.packed ?? ""), "latin1")));
    if (to) stacked.set(each, { from, to });
    from = to || from;
  }
  return stacked;
}

async function changeBy(
  store: ObjectStore,
  { onto, packed }: NonNullable<FindingResult["patch"]>,
): Promise<TreePair | undefined> {
  const from = await treeOf(store.git, onto);
  const to = await withPatch(store, from, Buffer.from(unpack(packed), "latin1"));
  return to ? { from, to } : undefined;
}
