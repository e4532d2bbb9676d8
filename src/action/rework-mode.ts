import { Problem } from "../problem.ts";
import type { ReworkDetails } from "../render/details.ts";
import type { Publisher } from "../review/publish.ts";
import type { PullRequestState } from "../review/pull-request-state.ts";
import { Cancelled } from "../review/wake-up.ts";
import { cancellation } from "../rework/cancellation.ts";
import type { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { putBack } from "../rework/put-back.ts";
import { type Batch, findingIn, fixesAmong, reworkEach, STARTING_WINDOW_MS } from "./batch.ts";
import type { Context } from "./context.ts";
import { type Delivery, deliver } from "./deliver.ts";
import { type Site, setUp } from "./set-up.ts";

/** Reworks the waiting findings, pushes the fixes and publishes the verdicts. */
export async function reworkWaiting(context: Context, keeper: PullRequestState, publisher: Publisher): Promise<void> {
  const cancel = cancellation();
  let site: Site | undefined;
  try {
    site = await setUp(context, keeper.view, cancel);
    await site.remote.checkOut(keeper.view.pull.head);
    const startBy = Date.now() + STARTING_WINDOW_MS;
    let { batch, delivery } = await reworkFrom(keeper.view.pull.head, { keeper, site, startBy }, site.evidence);

    const base = delivery.movedTo;
    if ((await followBranch(site, batch, delivery, context)) && base && Date.now() < startBy) {
      context.log("The branch moved while Codex was working. Starting again from its new head.");
      await keeper.refresh({ withFiles: true });
      await site.remote.fetch(keeper.view.pull.head);
      ({ batch, delivery } = await reworkFrom(base, { keeper, site, startBy }, site.evidence.folder("restart")));
      await followBranch(site, batch, delivery, context);
    }
    if (delivery.record.findings.length > 0) await publisher.publish(delivery.record, await detailsOf(batch, delivery));
  } catch (error) {
    throw cancel.aborted ? new Cancelled() : error;
  } finally {
    await site?.workshop.close();
  }
}

type Pass = { keeper: PullRequestState; site: Site; startBy: number };

async function reworkFrom(
  base: string,
  { keeper, site, startBy }: Pass,
  evidence: EvidenceDirectory,
): Promise<{ batch: Batch; delivery: Delivery }> {
  const { workshop, remote, signer } = site;
  const batch = await reworkEach({
    workshop,
    pull: keeper.view.pull,
    base,
    waiting: keeper.view.assessment.waiting,
    evidence,
    startBy,
  });
  workshop.host.cancel.throwIfAborted();

  await keeper.refresh();

  const delivery = await deliver(batch, { pull: keeper.view.pull, remote, signer });
  if (delivery.commits.length > 0) await keeper.notePush(base, delivery.commits);
  return { batch, delivery };
}

/** Leaves the checkout where the branch is, without fixes that were not pushed. False, with a warning, if it cannot. */
async function followBranch(
  { remote, evidence }: Site,
  batch: Batch,
  { commits, movedTo }: Delivery,
  { warn }: Context,
): Promise<boolean> {
  const pushed = commits.at(-1)?.sha;
  const hasFixes = fixesAmong(batch.done).length > 0;
  try {
    if (pushed) await remote.adopt(pushed);
    else if (hasFixes) await putBack({ worktree: batch.worktree, directory: evidence }, batch.start);
    if (movedTo) await remote.checkOut(movedTo);
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(error.message);
    return false;
  }
}

async function detailsOf(batch: Batch, { pushedTree }: Delivery): Promise<Map<string, ReworkDetails>> {
  const { secrets } = batch.workshop;
  const details = new Map<string, ReworkDetails>();
  for (const { origin, finding, rework } of batch.done) {
    const { lines } = await findingIn(pushedTree ?? batch.base, finding, batch);
    details.set(origin.id, {
      evidence: rework.evidence,
      lines,
      patch: Buffer.from(rework.patch),
      verifyOutput: "",
      abandoned: secrets.redact(rework.abandoned),
    });
  }
  return details;
}
