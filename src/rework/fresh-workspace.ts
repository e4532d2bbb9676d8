import { readCheckout } from "../git/checkout.ts";
import { diffTrees, type TreePair } from "../git/trees.ts";
import { inWorkspace, type Workspace } from "../workspace/workspace.ts";
import type { Environment } from "./environment.ts";

/** A workspace for a check: the start and the change. What the user has saved since must neither help nor hurt the fix. */
export async function inFreshWorkspace<Result>(
  environment: Environment,
  change: TreePair,
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { checkout, isCheckoutShared } = environment;
  const now = isCheckoutShared ? await readCheckout(checkout.repository, checkout.store) : checkout;
  const since = await diffTrees(checkout.store.git, { from: checkout.tree, to: now.tree });
  // A file that has only been staged since is still the untracked file that it was.
  const stale = since.filter(({ kind }) => kind !== "added").map(({ raw }) => raw);
  return inWorkspace(environment, { ...change, stale }, work);
}
