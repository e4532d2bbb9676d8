import { readCheckout } from "../git/checkout.ts";
import { diffTrees, type TreePair } from "../git/trees.ts";
import { inWorkspace, type Workspace, type WorkspaceRequest } from "./workspace.ts";

/** A workspace for a check: the start and the change. What the user has saved since must neither help nor hurt the fix. */
export async function inFreshWorkspace<Result>(
  request: WorkspaceRequest,
  change: TreePair,
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { checkout } = request;
  const now = checkout.isShared ? await readCheckout(checkout.repository, checkout.store, true) : checkout;
  const since = await diffTrees(checkout.store.git, { from: checkout.tree, to: now.tree });
  // A file that has only been staged since is still the untracked file that it was.
  const stale = since.filter(({ kind }) => kind !== "added").map(({ raw }) => raw);
  return inWorkspace(request, { ...change, stale: [...stale, ...(checkout.leftOut ?? [])] }, work);
}
