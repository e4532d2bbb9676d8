// What stands in the way of a result that has passed its checks.
import type { Checkout } from "../git/checkout.ts";
import { treeOf } from "../git/commits.ts";
import { rawPath, readable } from "../git/raw-path.ts";
import { resolveCommit } from "../git/repository.ts";
import { diffTrees, entriesIn, isSameEntry } from "../git/trees.ts";
import type { Result } from "../rework/evidence/result.ts";
import { countedChanges, lastAttempt } from "../verdict/evidence.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";
import type { LiveCheckout } from "./live-checkout.ts";

/** `base` is HEAD before the first attempt. */
export type Watched = {
  checkout: Checkout;
  live: LiveCheckout;
  base: string | null;
  isGenerated: (file: string) => boolean;
};

export async function obstaclesTo(result: Result, watched: Watched): Promise<Reason[]> {
  const { evidence, change } = result;
  const { live } = watched;
  const attempt = lastAttempt(evidence);
  const changes = countedChanges(attempt);
  const files = changes.map((each) => each.path);
  const cited = (attempt.citations ?? attempt.secondOpinion?.citations ?? []).map(({ path }) => path);
  const isAllUnknown = changes.every((each) => each.kind === "modified" && live.untracked.isLost(rawPath(each.path)));
  return [
    ...reasonNaming(
      isAllUnknown ? files : [],
      "original_not_kept",
      (list) => `${list} was written, but its original was not kept, so it may hold what it held before.`,
    ),
    ...reasonNaming(
      await notAsCommitted(result, watched),
      "not_committed",
      (list) => `The command committed, but its commits lack ${list}, or have it otherwise than the checkout.`,
    ),
    ...reasonNaming(
      await live.movedOn(
        [...(files.length > 0 ? files : cited), ...(evidence.path === null ? [] : [evidence.path])],
        change.to,
      ),
      "checkout_changed",
      (list) => `${list} changed again after the command had ended, so the checkout no longer holds what was judged.`,
    ),
  ];
}

/** If the command committed, its commits are what reaches the reviewer. So they must be the change that was judged. */
async function notAsCommitted({ change }: Result, { checkout, live, base, isGenerated }: Watched): Promise<string[]> {
  const { store } = checkout;
  const head = await resolveCommit(store.git, "HEAD");
  if (head === null || head === base) return [];
  const committed = await treeOf(store.git, head);
  const [judged, inCommits] = await Promise.all([
    diffTrees(store.git, change),
    diffTrees(store.git, { from: base ?? change.from, to: committed }),
  ]);
  // The checks saw the files that were untracked beforehand, although no tree has them.
  const paths = [...judged, ...inCommits.filter(({ raw }) => !live.untracked.stats.has(raw))].map(({ raw }) => raw);
  const [checked, shown] = await Promise.all([entriesIn(store, change.to, paths), entriesIn(store, committed, paths)]);
  return paths
    .filter((raw) => !isSameEntry(checked.get(raw), shown.get(raw)))
    .map(readable)
    .filter((file) => !isGenerated(file));
}
