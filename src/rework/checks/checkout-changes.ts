// A verdict is about the checkout as the run found it. Its owner may have gone on working since.
import { type Checkout, readCheckout } from "../../git/checkout.ts";
import { lastAttempt } from "../../verdict/evidence.ts";
import { isFix } from "../../verdict/next-step.ts";
import { type Reason, reason, reasonNaming } from "../../verdict/reasons.ts";
import type { Result } from "../evidence/result.ts";
import { checkCitations } from "./quotes.ts";

/** Empty where HEAD is detached. */
export async function branchOf({ store }: Checkout): Promise<string> {
  return String((await store.git.attempt(["symbolic-ref", "--quiet", "HEAD"])).stdout);
}

/** Edits that a fix collides with show when it is written. */
export async function whatHasChanged(checkout: Checkout, branch: string, { evidence }: Result): Promise<Reason[]> {
  const { repository, store, head } = checkout;
  const hasLeftCommit = async (): Promise<boolean> =>
    head !== null && (await store.git.attempt(["merge-base", "--is-ancestor", head, "HEAD"])).code !== 0;
  if ((await branchOf(checkout)) !== branch || (branch === "" && (await hasLeftCommit())))
    return [reason("checkout_changed", "The checkout was switched to another branch during the run.")];
  if (isFix(evidence)) return [];

  const { tree } = await readCheckout(repository, store, true);
  const { citations, secondOpinion } = lastAttempt(evidence);
  const quotes = tree === checkout.tree ? [] : (citations ?? secondOpinion?.citations ?? []);
  const lost = (await checkCitations(checkout, repository, tree, quotes)).filter(({ found }) => !found);
  return reasonNaming(
    lost.map(({ path }) => path),
    "checkout_changed",
    (list) => `The code that Codex cites is no longer in ${list}.`,
  );
}
