// Hands one batch to the publisher, until the publisher takes it.
import { randomUUID } from "node:crypto";
import type { RemoteBranch } from "../git/remote.ts";
import { resolveCommit } from "../git/repository.ts";
import { verdictText } from "../render/terminal.ts";
import type { Deliver, Results } from "../results/results.ts";
import { withObstacles } from "../rework/evidence/result.ts";
import { type Reason, reason } from "../verdict/reasons.ts";
import { type Base, baseAt } from "./base.ts";
import type { Batches } from "./batches.ts";
import { type Integration, type Integrator, integrate } from "./integrate.ts";
import { type Committed, commitFixes, resultsOf } from "./results.ts";
import { type Review, save } from "./review.ts";
import type { Scheduler } from "./schedule.ts";
import { inOrder, type Reworked, type Task, titleOf, without } from "./task.ts";

const MOST_MOVES = 5;

/** A run between two batches. */
export type Progress = { base: Base; delivered: Committed[]; waiting: Task[]; batches: number };

export type Run = {
  review: Review;
  scheduler: Scheduler;
  batches: Batches;
  integrator: Integrator;
  remote: RemoteBranch;
  empty: Results;
  deliver: Deliver;
};

/** Where the pull request has changed meanwhile, what is still wanted is merged and checked as a whole again. */
export async function deliverBatch(
  { review, scheduler, integrator, remote, empty, deliver }: Run,
  progress: Progress,
  integrated: Integration,
  isLast: () => boolean,
): Promise<Progress> {
  const { checkout, environment, log } = review;
  const { delivered } = progress;
  let { base } = progress;
  let { merged, held } = integrated;

  for (let moves = 0; ;) {
    if (merged.length + held.length === 0 && !isLast()) return { ...progress, base };
    const commits = await commitFixes(review, base, { merged, held }, delivered);
    const waiting = without(progress.waiting, [...merged, ...held]);
    const results: Results = {
      ...empty,
      id: progress.batches === 0 ? empty.runId : randomUUID(),
      base: base.commit,
      ...(await resultsOf(review, commits)),
      waiting: waiting.map(({ origin }) => origin.id),
      outage: scheduler.outage ? environment.secrets.redactAll(scheduler.outage) : null,
      isOutOfTokens: scheduler.isOutOfTokens,
      model: environment.codex.model(),
      codexVersion: environment.codex.version,
    };
    for (const each of [...commits.merged, ...held]) save(review, each);

    environment.cancel.throwIfAborted();
    const receipt = await deliver({ results, store: checkout.store, isLast: isLast() });
    scheduler.keepOnly(receipt.isWanted);
    if (!(await resolveCommit(checkout.store.git, receipt.head))) await remote.fetch(receipt.head);
    const hasMoved = receipt.head !== base.commit;
    if (hasMoved) base = await baseAt(checkout, receipt.head);

    if (receipt.kind === "taken") {
      const { obstacles } = receipt;
      tell(review, [...heldFor(commits.merged, obstacles), ...held].filter(receipt.isWanted));
      const pushed = obstacles.length === 0 ? commits.merged.filter(receipt.isWanted) : [];
      return { base, delivered: [...delivered, ...pushed], waiting, batches: progress.batches + 1 };
    }

    merged = merged.filter(receipt.isWanted);
    if (hasMoved && moves++ === MOST_MOVES) {
      const obstacle = reason("branch_moved", "Someone moved the branch again and again while Codex was working.");
      [merged, held] = [[], [...held, ...heldFor(merged, [obstacle])]];
      continue;
    }
    if (hasMoved) log("The branch has moved. Merging the results onto its new head.");
    const again = await integrate(integrator, { base: base.tree, delivered, results: merged, last: [] });
    [merged, held] = [again.merged, [...held, ...again.held]];
  }
}

function heldFor(findings: Reworked[], obstacles: Reason[]): Reworked[] {
  return findings.map((each) => ({ ...each, result: withObstacles(each.result, ...obstacles) }));
}

function tell(review: Review, findings: Reworked[]): void {
  for (const each of inOrder(findings)) {
    save(review, each);
    review.log(`Verdict on ${titleOf(each)}: ${verdictText(each.result.evidence)}`);
  }
}
