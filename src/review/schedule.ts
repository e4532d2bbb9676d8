// Starts findings side by side, as far as the run's limits allow.
import type { WaitingFinding } from "../gate/waiting.ts";
import type { Environment } from "../rework/environment.ts";
import type { EvidenceDirectory } from "../rework/evidence-directory.ts";
import type { Result } from "../rework/result.ts";
import type { Redo } from "../rework/rework.ts";
import { byteLength } from "../text.ts";
import { outageOf } from "../verdict/next-step.ts";
import type { Reason } from "../verdict/reasons.ts";
import { costOf, summarise } from "../verdict/summary.ts";

/** With one finding's default timeout, this stays within the hour for which an App's token lasts. */
const STARTING_WINDOW_MS = 40 * 60_000;
/** The record must fit whole into a comment, with room left to say something. */
const LONGEST_RECORD = 36_000;
const USUAL_RECORD_OF_A_FINDING = 800;

/** A finding with its place in the run, and how often it has been done again. */
export type Task = WaitingFinding & { number: number; title: string; directory: EvidenceDirectory; redos: number };
export type Reworked = Task & { result: Result };
export type Assignment = { task: Task; start: string; redo?: Redo };

export function tasksOf(waiting: WaitingFinding[], evidence: EvidenceDirectory): Task[] {
  return waiting.map((each, index) => {
    const [number, { path }] = [index + 1, each.finding];
    const directory = evidence.folder(`finding-${String(number).padStart(2, "0")}`);
    return { ...each, number, title: `finding ${number}${path === null ? "" : ` on ${path}`}`, directory, redos: 0 };
  });
}

export class Scheduler {
  /** The first outage. Nothing is started after it. */
  outage: Reason | undefined;
  isOutOfTokens = false;
  private readonly startBy = Date.now() + STARTING_WINDOW_MS;
  private readonly finished = new Map<string, Reworked>();

  constructor(
    private readonly environment: Pick<Environment, "turns" | "cancel">,
    private readonly maxTokens: number | undefined,
    private readonly rework: (assignment: Assignment) => Promise<Reworked>,
  ) {}

  /** The results in the order given, whichever ends first. One that was not started, or met an outage, is left out. */
  async run(assignments: Assignment[]): Promise<Reworked[]> {
    const running = new Set<Promise<unknown>>();
    const started: Promise<Reworked>[] = [];
    let hasFailed = false;
    for (const assignment of assignments) {
      const mayStart = (): boolean =>
        running.size < this.environment.turns.concurrency &&
        (assignment.redo !== undefined || this.hasRoomBeside(running.size));
      while (running.size > 0 && !mayStart()) await Promise.race(running);
      if (hasFailed || this.outage || this.environment.cancel.aborted || !mayStart()) break;

      const reworking = this.rework(assignment);
      const ended: Promise<unknown> = reworking
        .then(
          (reworked) => this.note(reworked),
          () => {
            hasFailed = true;
          },
        )
        .finally(() => running.delete(ended));
      running.add(ended);
      started.push(reworking);
    }
    this.isOutOfTokens ||= started.length < assignments.length && !this.hasTokensFor(1);
    // An error is passed on only once nothing is in flight.
    await Promise.all(running);
    return (await Promise.all(started)).filter(({ result }) => !outageOf(result.evidence));
  }

  /** For a second opinion that was asked outside any one finding's rework. */
  noteOutage(outage: Reason | undefined): void {
    this.outage ??= outage;
  }

  private note(reworked: Reworked): void {
    this.finished.set(reworked.origin.id, reworked);
    this.noteOutage(outageOf(reworked.result.evidence));
  }

  private hasRoomBeside(running: number): boolean {
    const recorded = [...this.finished.values()].map(({ origin, result }) => ({
      ...origin,
      ...summarise(result.evidence),
    }));
    const fits = byteLength(JSON.stringify(recorded)) + running * USUAL_RECORD_OF_A_FINDING < LONGEST_RECORD;
    return fits && Date.now() < this.startBy && this.hasTokensFor(running + 1);
  }

  /** Stopping a finding halfway would waste all that it has cost, so the bound is kept by what is started. */
  private hasTokensFor(findings: number): boolean {
    if (this.maxTokens === undefined) return true;
    const costs = [...this.finished.values()].map(({ result }) => costOf(summarise(result.evidence).attempts).tokens);
    const dearest = Math.max(0, ...costs);
    // Until one finding has shown what they cost, it runs alone.
    if (dearest === 0) return findings === 1;
    return costs.reduce((total, cost) => total + cost, 0) + findings * dearest <= this.maxTokens;
  }
}
