// Starts findings side by side, as far as the run's limits allow.
import { isReadyToMerge, outageOf } from "../verdict/next-step.ts";
import type { Reason } from "../verdict/reasons.ts";
import { needsSecondOpinion } from "../verdict/second-opinion.ts";
import { costOf, summarise } from "../verdict/summary.ts";
import type { Assignment, Reworked, Task } from "./task.ts";

/** With one finding's default timeout, this stays within the hour for which an App's token lasts. */
const STARTING_WINDOW_MS = 40 * 60_000;

export type Limits = { turns: { readonly concurrency: number }; maxTokens: number | undefined; cancel: AbortSignal };

type Queued = { assignment: Assignment; settle: (reworked: Promise<Reworked | null> | null) => void };

export class Scheduler {
  /** The first outage. No rework is started after it. */
  outage: Reason | undefined;
  isOutOfTokens = false;
  private readonly startBy = Date.now() + STARTING_WINDOW_MS;
  private readonly tokens = new Map<number, number>();
  private queue: Queued[] = [];
  private running = 0;
  private readonly limits: Limits;
  private readonly rework: (assignment: Assignment) => Promise<Reworked>;

  constructor(limits: Limits, rework: (assignment: Assignment) => Promise<Reworked>) {
    this.limits = limits;
    this.rework = rework;
  }

  /** Null for a finding that is not started, or meets an outage. It goes on waiting. */
  run(assignment: Assignment): Promise<Reworked | null> {
    const { promise, resolve: settle } = Promise.withResolvers<Reworked | null>();
    // What has been paid for already is finished first.
    const firstNew = assignment.redo ? this.queue.findIndex((other) => !other.assignment.redo) : -1;
    this.queue.splice(firstNew < 0 ? this.queue.length : firstNew, 0, { assignment, settle });
    this.startWhatMay();
    return promise;
  }

  /** Takes the others off the queue. */
  keepOnly(isWanted: (task: Task) => boolean): void {
    const unwanted = this.queue.filter(({ assignment }) => !isWanted(assignment.task));
    this.queue = this.queue.filter((queued) => !unwanted.includes(queued));
    for (const { settle } of unwanted) settle(null);
  }

  /** Takes note of what a finding has cost so far. Null if it has met an outage. */
  account(reworked: Reworked): Reworked | null {
    const { evidence } = reworked.result;
    // A second opinion that is still to come is taken to cost as much as the rework.
    const isOpinionToCome =
      !reworked.opinion && !reworked.finding.claim && isReadyToMerge(evidence) && needsSecondOpinion(evidence);
    this.tokens.set(reworked.number, costOf(summarise(evidence).attempts).tokens * (isOpinionToCome ? 2 : 1));
    const outage = outageOf(evidence);
    this.outage ??= outage;
    return outage ? null : reworked;
  }

  private startWhatMay(): void {
    for (let [next] = this.queue; next && this.running < this.limits.turns.concurrency; [next] = this.queue) {
      const { assignment, settle } = next;
      const isStopped = this.outage || this.limits.cancel.aborted || (!assignment.redo && Date.now() >= this.startBy);
      // A retry belongs to the attempts that the finding was started with.
      const fits = assignment.redo?.isRetry || this.hasTokensFor(this.running + 1);
      if (!isStopped && !fits && this.running > 0) return;

      this.queue.shift();
      this.isOutOfTokens ||= !isStopped && !fits;
      settle(isStopped || !fits ? null : this.start(assignment));
    }
  }

  private async start(assignment: Assignment): Promise<Reworked | null> {
    this.running++;
    try {
      return this.account(await this.rework(assignment));
    } finally {
      this.running--;
      this.startWhatMay();
    }
  }

  /** Stopping a finding halfway would waste all that it has cost, so the bound is kept by what is started. */
  private hasTokensFor(findings: number): boolean {
    const { maxTokens } = this.limits;
    if (maxTokens === undefined) return true;
    const costs = [...this.tokens.values()];
    const highest = Math.max(0, ...costs);
    // Until one finding has shown what they cost, it runs alone.
    if (highest === 0) return findings === 1;
    return costs.reduce((total, cost) => total + cost, 0) + findings * highest <= maxTokens;
  }
}
