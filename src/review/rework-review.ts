// The Action's main job: from the findings that wait to the fixes on the branch and the verdicts on the pull request.
import { randomUUID } from "node:crypto";
import { identityOf } from "../gate/commit-author.ts";
import { type RunRecord, sourceIdOf } from "../gate/record.ts";
import { RemoteBranch } from "../git/remote.ts";
import { acknowledge } from "../github/publish.ts";
import { Problem } from "../problem.ts";
import { fixMessage } from "../render/commit-message.ts";
import type { ReworkDetails } from "../render/details.ts";
import { verdictText } from "../render/terminal.ts";
import { learn } from "../rework/checks.ts";
import { type EnvironmentRequest, withEnvironment } from "../rework/environment.ts";
import { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { saveResult } from "../rework/result.ts";
import { lastAttempt, totalUsage } from "../verdict/evidence.ts";
import { MEANINGS_AND_ADVICE, type Reason } from "../verdict/reasons.ts";
import { summarise } from "../verdict/summary.ts";
import { baseAt } from "./base.ts";
import type { ReviewContext } from "./context.ts";
import { type Courier, type Delivery, deliver } from "./deliver.ts";
import { patchToOffer } from "./held-patch.ts";
import { integrate } from "./integrate.ts";
import { createIntegrator, findingIn, type Review, type ReviewLog } from "./integrator.ts";
import type { Publisher } from "./publish.ts";
import type { PullRequestState } from "./pull-request-state.ts";
import type { Destination } from "./push.ts";
import type { Reworked, Task } from "./schedule.ts";

/** Keeps the record within a comment. Findings beyond it wait too, unless the push makes them outdated. */
const MOST_CARRIED_OVER = 300;

export type ReviewRequest = Omit<EnvironmentRequest, "checkOut"> &
  Omit<Destination, "remote"> &
  ReviewLog &
  Pick<ReviewContext, "client" | "warn"> & {
    access: { serverUrl: string; token: string };
    signsOff: boolean;
    maxTokens: number | undefined;
  };

export async function reworkReview(
  request: ReviewRequest,
  state: PullRequestState,
  publisher: Publisher,
): Promise<void> {
  const { secrets, machine, log, group, maxTokens } = request;
  const {
    pull,
    assessment: { waiting },
  } = state.view;

  // Find out that the token can push and post before anything is installed or spent.
  const [first] = waiting.map(({ origin }) => origin);
  const unconfined = new RemoteBranch(request.repository, pull.branch, request.access);
  await unconfined.fetch(pull.head);
  await Promise.all([
    unconfined.refuseUnlessPushable(pull.head),
    acknowledge(
      request.client,
      pull.threads.find(({ id }) => id === sourceIdOf(first?.id ?? "")),
      first?.reviewId ?? null,
    ),
  ]);

  const checkOut: EnvironmentRequest["checkOut"] = (repository) =>
    new RemoteBranch(repository, pull.branch, request.access).checkOut(pull.head);
  await withEnvironment({ ...request, checkOut }, async (environment) => {
    const { checkout, cancel } = environment;
    const base = await baseAt(checkout, pull.head);
    const review: Review = {
      environment,
      log,
      group,
      maxTokens,
      reviewed: base.clean,
      filesUnderReview: pull.files,
      isLone: waiting.length === 1,
    };
    const { integrator, scheduler, rechecks } = createIntegrator(review);
    const evidence = new EvidenceDirectory(machine.evidence, secrets);
    const tasks = waiting.map(
      (each, index): Task => ({
        ...each,
        title: `finding ${index + 1}${each.finding.path === null ? "" : ` on ${each.finding.path}`}`,
        directory: evidence.folder(`finding-${String(index + 1).padStart(2, "0")}`),
        redos: 0,
      }),
    );

    // Rework the threads side by side, then merge them, with the bodies of reviews on top, and check the whole.
    const [threads, bodies] = [
      tasks.filter(({ finding }) => finding.path !== null),
      tasks.filter(({ finding }) => finding.path === null),
    ];
    const results = await scheduler.run(threads.map((task) => ({ task, start: base.tree })));
    cancel.throwIfAborted();
    const integration = await integrate(integrator, base.tree, results, bodies);

    // Push what proceeds, on whatever the branch has become.
    const inOrder = (some: Reworked[]): Reworked[] =>
      tasks
        .flatMap(({ origin }) => some.filter((each) => each.origin === origin))
        .map((each) => {
          const usage = totalUsage([lastAttempt(each.result.evidence).usage, ...(rechecks.get(each.origin.id) ?? [])]);
          return { ...each, result: learn(each.result, { usage }) };
        });
    const id = randomUUID();
    const recordOf: Courier["recordOf"] = (commit, some) => ({
      ...emptyRecord(id, pull.number, commit),
      model: environment.model,
      codexVersion: environment.codexVersion,
      findings: inOrder(some).map(({ origin, result }) => ({ ...origin, ...summarise(result.evidence), commit: null })),
      waiting: state.view.assessment.waiting
        .map(({ origin }) => origin.id)
        .filter((each) => !some.some(({ origin }) => origin.id === each))
        .slice(0, MOST_CARRIED_OVER),
      ...(scheduler.isOutOfTokens && { stoppedBy: "max-tokens" }),
      ...(scheduler.outage && {
        outage: { code: scheduler.outage.code, message: problemOf(scheduler.outage).message },
      }),
    });
    const destination = { ...request, remote: new RemoteBranch(checkout.repository, pull.branch, request.access) };
    const courier = {
      checkout,
      integrator,
      state,
      destination,
      cancel,
      log,
      recordOf,
      messageOf: messageWriter(request, state),
    };
    const delivery = await deliver(courier, base, integration);
    if (delivery.commits.length > 0) await state.notePush(delivery.record.base, delivery.commits);

    // Tell the evidence, the log and the pull request.
    const delivered = inOrder(delivery.results);
    for (const { title, result, directory } of delivered) {
      saveResult(result, directory);
      log(`${title}: ${verdictText(result.evidence)}`);
    }
    await publisher.publish(delivery.record, await detailsOf(review, delivery.record.head, delivered));
    await followBranch(destination.remote, delivery, request.warn);
    if (scheduler.outage) throw problemOf(scheduler.outage);
  });
}

function emptyRecord(id: string, pullRequest: number, commit: string): RunRecord {
  return {
    version: 1,
    id,
    pullRequest,
    base: commit,
    head: commit,
    model: null,
    codexVersion: null,
    findings: [],
    waiting: [],
    waivers: [],
  };
}

function problemOf({ code, message }: Reason): Problem {
  return new Problem(message.replace(/\.?$/, "."), MEANINGS_AND_ADVICE[code][1]);
}

function messageWriter({ author, signsOff }: ReviewRequest, state: PullRequestState): Courier["messageOf"] {
  return (findings, record) => {
    const attempt = findings[0] && lastAttempt(findings[0].result.evidence);
    const report = attempt?.isPlainSuggestion ? null : (attempt?.report ?? null);
    return fixMessage(
      { findings: findings.map(({ origin }) => origin), report, files: attempt?.diff ?? [], record },
      { pull: state.view.pull, signedOffBy: signsOff ? identityOf(author) : undefined },
    );
  };
}

async function detailsOf(review: Review, head: string, results: Reworked[]): Promise<Map<string, ReworkDetails>> {
  const details = new Map<string, ReworkDetails>();
  for (const { origin, finding, result } of results) {
    const { evidence, patch, abandoned, commandOutput } = result;
    const bytes = await patchToOffer(review.environment.checkout, head, result);
    details.set(origin.id, {
      evidence,
      patch: { preview: patch.preview, bytes },
      abandoned: abandoned.preview,
      verifyOutput: commandOutput,
      lines: (await findingIn(review, head, finding)).lines,
    });
  }
  return details;
}

/** Later steps find the checkout where the branch is. */
async function followBranch(remote: RemoteBranch, { record }: Delivery, warn: (line: string) => void): Promise<void> {
  try {
    await remote.fetch(record.head, { followsOn: true });
    await remote.checkOut(record.head);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(error.message);
  }
}
