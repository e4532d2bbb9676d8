import { type CommitAuthor, identityOf } from "../gate/commit-author.ts";
import type { PullRequest } from "../gate/pull-request.ts";
import { type CommitPlan, createCommits } from "../git/commits.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { push } from "../git/push.ts";
import type { RemoteBranch } from "../git/remote.ts";
import type { Client } from "../github/client.ts";
import { createSignedCommits, fastForward } from "../github/signed-commits.ts";
import { messageOf, Problem } from "../problem.ts";
import type { CommitStyle } from "../render/commit-message.ts";

/** The pull request's branch, and how commits get there. */
export type Destination = {
  remote: RemoteBranch;
  author: CommitAuthor;
  signsOff: boolean;
  /** Set when GitHub is to make and sign the commits. */
  signer: Client | undefined;
};

export type Push =
  { kind: "pushed"; commits: string[] } | { kind: "moved"; to: string } | { kind: "refused"; why: string };

export function commitStyleOf({ author, signsOff }: Destination, pull: PullRequest): CommitStyle {
  return { pull, signedOffBy: signsOff ? identityOf(author) : undefined };
}

/** Commits the plans on top of `base` and pushes them together, unless the branch is no longer at `base`. */
export async function commitAndPush(
  { remote, author, signer }: Destination,
  store: ObjectStore,
  base: string,
  plans: CommitPlan[],
): Promise<Push> {
  let commits: string[] = [];
  try {
    commits = await (signer
      ? createSignedCommits(signer, store.git, base, plans)
      : createCommits(store.git, base, plans, author));
    const head = commits.at(-1) ?? base;
    if (!signer) await push(remote, store, head, base);
    // The API has no lease, and would fast-forward over a rewind.
    else if ((await remote.head()) === base) await fastForward(signer, remote.branch, head);
    else throw new Problem("The branch is no longer where it was.", "");
    return { kind: "pushed", commits };
  } catch (error) {
    // A push can land and still be reported as failed.
    const head = await remote.head().catch(() => base);
    if (head === null) return { kind: "refused", why: "The branch was deleted." };
    if (head === base) return { kind: "refused", why: messageOf(error) };
    return head === commits.at(-1) ? { kind: "pushed", commits } : { kind: "moved", to: head };
  }
}
