// Gets the fixes onto the branch. Whatever cannot be delivered is held, with its patch.
import { isStillWanted } from "../gate/gate.ts";
import type { PullRequest } from "../gate/pull-request.ts";
import type { RunRecord } from "../gate/record.ts";
import type { CommitPlan } from "../git/commits.ts";
import { withObstacles } from "../rework/result.ts";
import { type Attempt, lastAttempt } from "../verdict/evidence.ts";
import { isFix } from "../verdict/next-step.ts";
import { type Reason, reason } from "../verdict/reasons.ts";
import { type Base, baseAt, cleanTreesOf } from "./base.ts";
import { type Integration, type Integrator, integrate, type Merged } from "./integrate.ts";
import type { Review } from "./integrator.ts";
import type { PullRequestState } from "./pull-request-state.ts";
import { commitAndPush, type Destination } from "./push.ts";
import { commitMessageOf, type RunFacts, recordOf } from "./run-record.ts";
import type { Reworked } from "./schedule.ts";

const MOST_MOVES = 5;

export type DeliveryRequest = {
  review: Review;
  integrator: Integrator;
  state: PullRequestState;
  destination: Destination;
  run: RunFacts;
};

export type Delivery = {
  results: Reworked[];
  record: RunRecord;
  commits: PullRequest["commits"];
  /** The branch's tree afterwards. */
  tree: string;
};

export async function deliver(request: DeliveryRequest, first: Base, integrated: Integration): Promise<Delivery> {
  const { review, integrator, state, destination, run } = request;
  const { checkout, cancel } = review.environment;
  let [base, { merged, held }] = [first, integrated];
  // GitHub's API can lag behind git, and name a head that the branch has left already.
  const leftBehind = new Set<string>();
  const undelivered = (...obstacles: Reason[]): Delivery => {
    const results = [...held, ...merged.map((each) => ({ ...each, result: withObstacles(each.result, ...obstacles) }))];
    return { results, record: recordOf(run, state.view, base.commit, results), commits: [], tree: base.clean };
  };

  for (let moves = 0; ; ) {
    // Look again: people have had all this time to resolve, waive, stop or push.
    cancel.throwIfAborted();
    await state.refresh();
    const { pull, assessment } = state.view;
    const isWanted = (each: Reworked): boolean => isStillWanted(each, assessment);
    for (const { title } of [...held, ...merged].filter((each) => !isWanted(each)))
      review.log(`Leaving out ${title}, which is no longer wanted.`);
    held = held.filter(isWanted);
    if (!pull.isOpen)
      return undelivered(reason("pull_request_closed", "The pull request was closed while Codex was working."));

    let head = leftBehind.has(pull.head) ? base.commit : pull.head;
    if (head === base.commit && merged.every(isWanted)) {
      const unpushed = undelivered();
      const plans = await planCommits(request, base, merged, unpushed.record);
      if (plans.length === 0) return unpushed;
      const push = await commitAndPush(destination, checkout.store, base.commit, plans);
      if (push.kind === "pushed") return withCommits(unpushed, plans, push.commits);
      if (push.kind === "refused")
        return undelivered(reason("push_refused", `The fix could not be pushed. ${push.why}`));
      head = push.to;
    }

    // What is left, or what it goes on top of, has changed. So it is merged and checked as a whole again.
    merged = merged.filter(isWanted);
    if (merged.length === 0) return undelivered();
    if (head !== base.commit) {
      if (moves++ === MOST_MOVES)
        return undelivered(reason("branch_moved", "Someone moved the branch again and again while Codex was working."));
      review.log("The branch has moved. Merging the results onto its new head.");
      leftBehind.add(base.commit);
      await destination.remote.fetch(head);
      base = await baseAt(checkout, head);
    }
    const again = await integrate(integrator, base.tree, merged);
    [merged, held] = [again.merged, [...held, ...again.held]];
  }
}

type FixPlan = CommitPlan & { findings: Merged[] };

/** One commit a fix. A fix that an earlier one has made already shares that one's commit. */
async function planCommits(
  { review, state, destination }: DeliveryRequest,
  base: Base,
  merged: Merged[],
  record: RunRecord,
): Promise<FixPlan[]> {
  const fixes = merged.filter(({ result }) => isFix(result.evidence));
  const committed = fixes.filter(({ step }) => step.from !== step.to);
  const attemptOf = ({ result }: Merged): Attempt => lastAttempt(result.evidence);
  const pathsOf = (fix: Merged): string[] => attemptOf(fix).diff?.map(({ path }) => path) ?? [];
  const ownerOf = (fix: Merged): Merged | undefined =>
    committed.find((other) => attemptOf(other).diffId === attemptOf(fix).diffId) ??
    committed.find((other) => pathsOf(fix).some((path) => pathsOf(other).includes(path)));

  const trees = await cleanTreesOf(
    review.environment.checkout,
    base,
    committed.map(({ step }) => step),
  );
  return committed.map((fix, index) => {
    const findings = [fix, ...fixes.filter((other) => !committed.includes(other) && ownerOf(other) === fix)];
    const message = commitMessageOf(
      destination,
      state.view.pull,
      findings,
      fix === committed.at(-1) ? record : undefined,
    );
    return { findings, tree: trees[index] ?? "", message };
  });
}

function withCommits({ results, record, tree }: Delivery, plans: FixPlan[], shas: string[]): Delivery {
  const commitOf = (id: string): string | null =>
    shas[plans.findIndex(({ findings }) => findings.some(({ origin }) => origin.id === id))] ?? null;
  const findings = record.findings.map((finding) => ({ ...finding, commit: commitOf(finding.id) }));
  return {
    results,
    record: { ...record, head: shas.at(-1) ?? record.base, findings },
    commits: shas.map((sha, index) => ({ sha, message: plans[index]?.message ?? "" })),
    tree: plans.at(-1)?.tree ?? tree,
  };
}
