// Keeps the commit status true to the pull request.
import type { PullRequest } from "../gate/pull-request.ts";
import type { Client } from "../github/client.ts";
import type { PullRequestState, PullRequestView } from "../github/pull-request-state.ts";
import { setGate } from "../github/writes.ts";

const MOST_WRITES = 5;

/** `runUrl` is this workflow run's page. */
type StatusWriter = { client: Client; runUrl: string | null };

/** Shows the gate before long work, so that an earlier green does not stand meanwhile. */
export async function announceGate(writer: StatusWriter, state: PullRequestState): Promise<void> {
  if (state.view.pull.status?.state !== state.view.gate.state) await write(writer, state);
}

/** Writes the gate and reads again until the two agree, so that a slow job leaves nothing stale. */
export async function settleGate(writer: StatusWriter, state: PullRequestState): Promise<void> {
  const isKnown = !state.hasPosted && !state.target.queueCommit;
  if (isKnown && shows(state.view, state.view.pull.head, state.view.pull.status)) return;

  for (let writes = 0; writes < MOST_WRITES; writes++) {
    const { pull, gate } = state.view;
    await write(writer, state);
    await state.refresh();
    if (shows(state.view, pull.head, gate)) return;
  }
}

function shows({ pull, gate }: PullRequestView, head: string, status: PullRequest["status"]): boolean {
  return pull.head === head && gate.state === status?.state && gate.description === status.description;
}

function write({ client, runUrl }: StatusWriter, { view, target }: PullRequestState): Promise<void> {
  const { pull, gate, assessment } = view;
  return setGate(
    client,
    target.queueCommit ?? pull.head,
    gate,
    [...assessment.offered, ...assessment.flags].at(-1)?.url ?? runUrl,
  );
}
