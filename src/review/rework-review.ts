// The Action's main job: from the findings that wait to the fixes on the branch and the verdicts on the pull request.
import { randomUUID } from "node:crypto";
import { type RunRecord, sourceIdOf } from "../gate/record.ts";
import { RemoteBranch } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import { acknowledge } from "../github/publish.ts";
import { Problem } from "../problem.ts";
import { verdictText } from "../render/terminal.ts";
import { type EnvironmentRequest, withEnvironment } from "../rework/environment.ts";
import { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { saveResult } from "../rework/result.ts";
import { baseAt } from "./base.ts";
import type { ReviewContext } from "./context.ts";
import { deliver } from "./deliver.ts";
import { integrate } from "./integrate.ts";
import { createIntegrator, type Review, type ReviewLog } from "./integrator.ts";
import type { Publisher } from "./publish.ts";
import type { PullRequestState, PullRequestView } from "./pull-request-state.ts";
import type { Destination } from "./push.ts";
import { detailsOf, inOrder } from "./run-record.ts";
import { tasksOf } from "./schedule.ts";

export type ReviewRequest = Omit<EnvironmentRequest, "checkOut"> &
  Omit<Destination, "remote"> &
  ReviewLog &
  Pick<ReviewContext, "client" | "warn"> & {
    access: { serverUrl: string; token: string };
    maxTokens: number | undefined;
  };

export async function reworkReview(
  request: ReviewRequest,
  state: PullRequestState,
  publisher: Publisher,
): Promise<RunRecord> {
  const { secrets, machine, log, group, maxTokens } = request;
  const { pull, assessment } = state.view;
  const branchIn = (repository: Repository): RemoteBranch => new RemoteBranch(repository, pull.branch, request.access);

  // Make sure that the token can push and post before anything is installed or spent.
  await checkAccess(request, branchIn(request.repository), state.view);

  const checkOut = (repository: Repository): Promise<void> => branchIn(repository).checkOut(pull.head);
  return withEnvironment({ ...request, checkOut }, async (environment) => {
    const base = await baseAt(environment.checkout, pull.head);
    const tasks = tasksOf(assessment.waiting, new EvidenceDirectory(machine.evidence, secrets));
    const review: Review = {
      environment,
      log,
      group,
      maxTokens,
      reviewed: base.clean,
      filesUnderReview: pull.files,
      isLone: tasks.length === 1,
    };
    const { integrator, scheduler } = createIntegrator(review);

    // Rework the threads side by side, each from the same start.
    const threads = tasks.filter(({ finding }) => finding.path !== null);
    const results = await scheduler.run(threads.map((task) => ({ task, start: base.tree })));
    environment.cancel.throwIfAborted();

    // Merge the results, rework the bodies of reviews on top, and check the whole.
    const bodies = tasks.filter((task) => !threads.includes(task));
    const integration = await integrate(integrator, base.tree, results, bodies);

    // Push what proceeds, on top of whatever the branch has become.
    const destination = { ...request, remote: branchIn(environment.checkout.repository) };
    const run = { id: randomUUID(), environment, scheduler };
    const { record, tree, ...delivery } = await deliver(
      { review, integrator, state, destination, run },
      base,
      integration,
    );
    if (delivery.commits.length > 0) await state.notePush(record.base, delivery.commits);

    // Tell the evidence, the log and the pull request.
    for (const { title, result, directory } of inOrder(delivery.results)) {
      saveResult(result, directory);
      log(`Verdict on ${title}: ${verdictText(result.evidence)}`);
    }
    await publisher.publish(record, await detailsOf(review, tree, delivery.results));

    // Later steps find the checkout where the branch is.
    await followBranch(destination.remote, record.head, request.warn);
    return record;
  });
}

async function checkAccess(
  { client }: ReviewRequest,
  remote: RemoteBranch,
  { pull, assessment }: PullRequestView,
): Promise<void> {
  const first = assessment.waiting[0]?.origin;
  const thread = pull.threads.find(({ id }) => id === sourceIdOf(first?.id ?? ""));
  await remote.fetch(pull.head);
  await Promise.all([remote.refuseUnlessPushable(pull.head), acknowledge(client, thread, first?.reviewId ?? null)]);
}

async function followBranch(remote: RemoteBranch, head: string, warn: (line: string) => void): Promise<void> {
  try {
    await remote.fetch(head, { followsOn: true });
    await remote.checkOut(head);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(error.message);
  }
}
