// The work half: from the findings that wait to results. It has Codex and the branch's code, and writes nothing to GitHub.
import type { PullRequest } from "../gate/pull-request.ts";
import type { WaitingFinding } from "../gate/waiting.ts";
import { fetchHistory } from "../git/history.ts";
import { type RemoteAccess, RemoteBranch } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import { Problem } from "../problem.ts";
import { type PushPolicy, whyOnlyOffered } from "../results/push-policy.ts";
import type { Deliver, Results } from "../results/results.ts";
import { type EnvironmentRequest, withEnvironment } from "../rework/environment/environment.ts";
import { EvidenceDirectory } from "../rework/evidence/directory.ts";
import { baseAt } from "./base.ts";
import { Batches } from "./batches.ts";
import { checkClaim, prepareClaimChecks } from "./claims.ts";
import { deliverBatch, type Progress, type Run } from "./deliver-batch.ts";
import { integrate } from "./integrate.ts";
import { createIntegrator } from "./integrator.ts";
import { withPermalinks } from "./permalinks.ts";
import type { Review } from "./review.ts";
import { reworkTask } from "./rework-task.ts";
import { Scheduler } from "./schedule.ts";
import { inOrder, type Task, tasksOf, without } from "./task.ts";

/** The share of one finding's time for which finished findings wait for the others. */
const LONGEST_WAIT = 1 / 4;

export type WorkRequest = Omit<EnvironmentRequest, "checkOut"> & {
  /** Results with nothing in them yet, which name the run and the head that it begins from. */
  empty: Results;
  pull: Pick<PullRequest, "branch" | "files" | "details" | "commits" | "hasAllCommits">;
  waiting: WaitingFinding[];
  /** It only has to read. */
  access: RemoteAccess;
  maxTokens: number | undefined;
  policy: PushPolicy;
  /** Whether the checkout ends at the last receipt's head, for later steps. That head must be on the remote. */
  movesCheckout: boolean;
};

/** Hands the results to `deliver`: in one batch, unless some findings take much longer than the others. */
export function work(request: WorkRequest, deliver: Deliver): Promise<void> {
  const { empty, pull, waiting, access, maxTokens, policy, movesCheckout, ...forEnvironment } = request;
  const { settings, secrets, machine } = forEnvironment;
  const branchIn = (repository: Repository): RemoteBranch => new RemoteBranch(repository, pull.branch, access);
  const checkOut = (repository: Repository): Promise<void> => branchIn(repository).checkOut(empty.base);
  /** For what the work can do without. */
  const logged = (error: unknown): null => {
    if (!(error instanceof Problem)) throw error;
    machine.log(error.message);
    return null;
  };
  const ended = new AbortController();
  const cancel = AbortSignal.any([machine.cancel, ended.signal]);

  return withEnvironment(
    { ...forEnvironment, machine: { ...machine, cancel }, checkOut },
    async (environment, checkout) => {
      const review: Review = { environment, checkout, filesUnderReview: pull.files, log: machine.log };
      const remote = branchIn(checkout.repository);
      const own = { baseBranch: pull.details?.baseBranch ?? "", commits: pull.commits.map(({ sha }) => sha) };
      const restoreBase = pull.hasAllCommits
        ? await fetchHistory(checkout.repository, remote, own).catch(logged)
        : null;
      const { repository, store } = checkout;
      const history = restoreBase && {
        repository,
        store,
        remote,
        head: empty.base,
        base: `refs/remotes/origin/${own.baseBranch}`,
      };
      const claims = await prepareClaimChecks(
        waiting.flatMap(({ finding }) => finding.claim ?? []),
        history,
        machine.log,
      );
      const linking = { git: store.git, remote, serverUrl: access.serverUrl, repository: empty.repository };
      const tasks = tasksOf(
        await withPermalinks(history ? waiting.map(withHistory) : waiting, linking),
        new EvidenceDirectory(machine.evidence, secrets),
        settings["timeout-minutes"],
        cancel,
      );

      const scheduler = new Scheduler({ turns: environment.codex.turns, maxTokens, cancel }, (assignment) => {
        const { task } = assignment;
        return task.finding.claim
          ? checkClaim(review, task, task.finding.claim, claims)
          : reworkTask(review, assignment);
      });
      const batches = new Batches(settings["timeout-minutes"] * 60_000 * LONGEST_WAIT);
      const integrator = createIntegrator(review, scheduler, batches, (files) => whyOnlyOffered(files, policy));
      try {
        const head = await workInBatches({ review, scheduler, batches, integrator, remote, empty, deliver }, tasks);
        if (movesCheckout) await follow(remote, head).catch(logged);
      } finally {
        // After an error, what still runs is stopped, and leaves its evidence.
        ended.abort();
        await batches.allEnded();
        await restoreBase?.();
      }
    },
  );
}

/** Gives the head that the last batch has left. */
async function workInBatches(run: Run, tasks: Task[]): Promise<string> {
  const { review, scheduler, batches, integrator, empty } = run;
  const { checkout, environment } = review;
  let progress: Progress = { base: await baseAt(checkout, empty.base), delivered: [], waiting: tasks, batches: 0 };

  // Findings on a file are reworked side by side, from one start. The others may be about all of those, and come last.
  const placed = tasks.filter(({ finding }) => finding.path !== null);
  let others = without(tasks, placed);
  batches.add(placed.map((task) => scheduler.run({ task, start: progress.base.tree })));
  do {
    const results = inOrder(await batches.next());
    environment.cancel.throwIfAborted();
    const last = batches.hasMore ? [] : others;
    others = without(others, last);

    const { base, delivered } = progress;
    const integration = await integrate(integrator, { base: base.tree, delivered, results, last });
    progress = await deliverBatch(run, progress, integration, () => !batches.hasMore && others.length === 0);
  } while (batches.hasMore || others.length > 0);
  return progress.base.commit;
}

function withHistory(waiting: WaitingFinding): WaitingFinding {
  const { background } = waiting.finding;
  return background
    ? { ...waiting, finding: { ...waiting.finding, background: { ...background, hasHistory: true } } }
    : waiting;
}

async function follow(remote: RemoteBranch, head: string): Promise<void> {
  await remote.fetch(head, { followsOn: true });
  await remote.checkOut(head);
}
