// Finished findings wait for those that still run, so that a review is one push. They do not wait for long.
import { setTimeout as sleep } from "node:timers/promises";
import type { Reworked } from "./task.ts";

/** Work on one finding. It gives null where the finding goes on waiting. */
type Work = Promise<Reworked | null>;
type Job = { work: Work; hasEnded: boolean; finishedAt: number };

const NEVER = Number.POSITIVE_INFINITY;

/** Whatever ends too late for one batch is in the next. */
export class Batches {
  private readonly jobs = new Set<Job>();
  private readonly postponed: Reworked[] = [];
  /** When the first finding of this batch finished. */
  private waitingSince = NEVER;
  private readonly longestWaitMs: number;

  constructor(longestWaitMs: number) {
    this.longestWaitMs = longestWaitMs;
  }

  get hasMore(): boolean {
    return this.hasLateWork || this.postponed.length > 0;
  }

  /** Whether some work was too late for the batch so far, and will be in a later one. */
  get hasLateWork(): boolean {
    return this.jobs.size > 0;
  }

  /** For a later batch. */
  add(work: Work[]): void {
    for (const each of work) this.jobOf(each);
  }

  /** For the next batch, whenever that is. These are not finished, so they hurry nothing. */
  postpone(findings: Reworked[]): void {
    this.postponed.push(...findings);
  }

  /** Begins a batch, and gives its findings. */
  async next(): Promise<Reworked[]> {
    this.waitingSince = NEVER;
    return [...(await this.collect([...this.jobs], NEVER)), ...this.postponed.splice(0)];
  }

  /** More work for this batch. Gives what ends within the time that the batch has left to wait. */
  join(work: Work[]): Promise<Reworked[]> {
    const jobs = work.map((each) => this.jobOf(each));
    return this.collect(jobs, this.waitingSince);
  }

  /** The batch's last checks. Without them none of it is finished, so the wait begins when the first of them ends. */
  finish(work: Work[]): Promise<Reworked[]> {
    const jobs = work.map((each) => this.jobOf(each));
    return this.collect(jobs, NEVER);
  }

  async allEnded(): Promise<void> {
    await Promise.allSettled([...this.jobs].map(({ work }) => work));
  }

  private jobOf(work: Work): Job {
    const job = { work, hasEnded: false, finishedAt: NEVER };
    const end = (isFinished: boolean): void => {
      job.hasEnded = true;
      if (isFinished) job.finishedAt = performance.now();
    };
    work.then(
      (reworked) => end(reworked !== null),
      () => end(true),
    );
    this.jobs.add(job);
    return job;
  }

  private async collect(jobs: Job[], since: number): Promise<Reworked[]> {
    const firstFinished = (): number => Math.min(since, ...jobs.map(({ finishedAt }) => finishedAt));
    for (;;) {
      const running = jobs.filter(({ hasEnded }) => !hasEnded).map(({ work }) => work);
      const leftMs = firstFinished() + this.longestWaitMs - performance.now();
      if (running.length === 0 || leftMs <= 0) break;
      const timer = new AbortController();
      const deadline = leftMs === NEVER ? [] : [sleep(leftMs, null, { signal: timer.signal })];
      await Promise.race([...running, ...deadline]).finally(() => timer.abort());
    }
    this.waitingSince = Math.min(this.waitingSince, firstFinished());
    const ended = jobs.filter(({ hasEnded }) => hasEnded);
    for (const job of ended) this.jobs.delete(job);
    return (await Promise.all(ended.map(({ work }) => work))).filter((reworked) => reworked !== null);
  }
}
