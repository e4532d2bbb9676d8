import path from "node:path";
import { setOutput } from "@actions/core";
import { context as github } from "@actions/github";
import { refuseUnsupportedPlatform } from "../codex/binary.ts";
import { findLogin } from "../codex/login.ts";
import { subjectOf } from "../gate/record.ts";
import { createClient } from "../github/client.ts";
import { acknowledge } from "../github/publish.ts";
import { Problem } from "../problem.ts";
import type { Details } from "../render/finding.ts";
import { cancellation } from "../rework/cancellation.ts";
import { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { putBack } from "../rework/put-back.ts";
import { Workshop } from "../rework/workshop.ts";

import { RemoteBranch } from "../worktree/remote.ts";
import { openRepository } from "../worktree/repository.ts";
import { type Batch, findingIn, reworkEach, STARTING_WINDOW_MS } from "./batch.ts";
import type { Context } from "./context.ts";
import { type Delivery, deliver } from "./deliver.ts";
import type { Gatekeeper } from "./gatekeeper.ts";
import type { Publisher } from "./publish.ts";
import { outputDirectory, runnerHost, workspace } from "./runner.ts";

export class Cancelled extends Problem {
  constructor() {
    super("The job was cancelled, and its findings go on waiting.", "Comment `/rework` to continue.");
  }
}

type Site = { workshop: Workshop; remote: RemoteBranch; evidence: EvidenceDirectory; pushToken: string };

/** Reworks the waiting findings, pushes the fixes and publishes the verdicts. */
export async function reworkWaiting(context: Context, keeper: Gatekeeper, publisher: Publisher): Promise<void> {
  const cancel = cancellation();
  let site: Site | undefined;
  try {
    site = await setUp(context, keeper, cancel);
    await site.remote.checkOut(keeper.view.pull.head);
    const startBy = Date.now() + STARTING_WINDOW_MS;
    let { batch, delivery } = await reworkFrom(
      keeper.view.pull.head,
      { context, keeper, site, startBy },
      site.evidence,
    );

    const base = delivery.movedTo;
    if ((await followBranch(site, batch, delivery, context)) && base) {
      context.log("The branch moved while Codex was working. Starting again from its new head.");
      await keeper.refresh({ withFiles: true });
      await site.remote.fetch(keeper.view.pull.head);
      ({ batch, delivery } = await reworkFrom(
        base,
        { context, keeper, site, startBy },
        site.evidence.folder("restart"),
      ));
      await followBranch(site, batch, delivery, context);
    }
    if (delivery.record.findings.length > 0) await publisher.publish(delivery.record, await detailsOf(batch, delivery));
  } catch (error) {
    throw cancel.aborted ? new Cancelled() : error;
  } finally {
    await site?.workshop.close();
  }
}

/** Everything that can be wrong with the job is found here, before a token is spent. */
async function setUp(
  { inputs, client, secrets, log }: Context,
  keeper: Gatekeeper,
  cancel: AbortSignal,
): Promise<Site> {
  const { pull, assessment } = keeper.view;
  refuseUnsupportedPlatform();
  const login = findLogin(
    inputs["openai-api-key"],
    inputs["responses-api-endpoint"],
    "Set `openai-api-key` to a secret that this event can read.",
  );
  const directory = path.resolve(workspace(), inputs["working-directory"] ?? ".");
  const repository = await openRepository(directory, secrets.toolEnvironment(), {
    missing: "Add actions/checkout before this step, or correct `working-directory`.",
    credential: "Set `persist-credentials: false` on actions/checkout.",
  });

  const evidence = new EvidenceDirectory(outputDirectory("evidence"), secrets);
  setOutput("evidence-dir", evidence.path);
  // After openai/codex-action as a set-up step, the Codex on PATH is the one that its login belongs to.
  const host = runnerHost({ log, cancel, prefersInstalledCodex: login.kind === "own" }, evidence.path);

  const pushToken = inputs["push-token"] ?? inputs["github-token"];
  const access = { serverUrl: github.serverUrl, token: pushToken };
  const remote = new RemoteBranch(repository, pull.branch, access);
  await remote.fetch(pull.head);
  const first = assessment.waiting[0]?.origin;
  const thread = pull.threads.find(({ id }) => id === subjectOf(first?.id ?? ""));
  const checks = Promise.all([
    remote.refuseUnlessPushable(pull.head),
    acknowledge(client, thread, first?.reviewId ?? null),
  ]);
  const [opened] = await Promise.allSettled([
    Workshop.open({ repository, settings: inputs, login, secrets, host }),
    checks,
  ]);
  if (opened.status === "rejected") throw opened.reason;
  const workshop = opened.value;
  await checks.catch(async (error: unknown) => {
    await workshop.close();
    throw error;
  });
  return { workshop, remote: new RemoteBranch(workshop.repository, pull.branch, access), evidence, pushToken };
}

type Job = { context: Context; keeper: Gatekeeper; site: Site; startBy: number };

async function reworkFrom(
  base: string,
  { context, keeper, site, startBy }: Job,
  evidence: EvidenceDirectory,
): Promise<{ batch: Batch; delivery: Delivery }> {
  const { workshop, remote, pushToken } = site;
  const { inputs, client, log } = context;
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
  const signer =
    inputs["sign-commits"] === "true"
      ? createClient(pushToken, `${client.repo.owner}/${client.repo.repo}`, log)
      : undefined;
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
  const hasFixes = batch.done.some(({ rework }) => rework.deltas.length > 0);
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

async function detailsOf(batch: Batch, { pushedTree }: Delivery): Promise<Map<string, Details>> {
  const { secrets } = batch.workshop;
  const details = new Map<string, Details>();
  for (const { origin, finding, rework } of batch.done) {
    const { lines } = await findingIn(pushedTree ?? batch.base, finding, batch);
    details.set(origin.id, {
      evidence: rework.evidence,
      lines,
      patch: secrets.redact(String(rework.patch)),
      abandoned: secrets.redact(rework.abandoned),
    });
  }
  return details;
}
