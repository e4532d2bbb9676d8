import pLimit, { type LimitFunction } from "p-limit";

export type TurnKind = "fix" | "second opinion";

/** How many of Codex's turns run at once. Second opinions queue apart, so that no slow fix holds up a finished one. */
export class Turns {
  private readonly queues: Record<TurnKind, LimitFunction>;

  constructor(concurrency: number) {
    this.queues = { fix: pLimit(concurrency), "second opinion": pLimit(concurrency) };
  }

  get concurrency(): number {
    return this.queues.fix.concurrency;
  }

  /** `running` is the most turns that ran at once, at its start or its end. */
  run<Value>(kind: TurnKind, turn: () => Promise<Value>): Promise<{ value: Value; running: number }> {
    const count = (): number => Object.values(this.queues).reduce((total, queue) => total + queue.activeCount, 0);
    return this.queues[kind](async () => {
      const atStart = count();
      return { value: await turn(), running: Math.max(atStart, count()) };
    });
  }

  /** For a rate limit that was met while `running` turns ran. */
  halve(running: number): void {
    for (const queue of Object.values(this.queues))
      queue.concurrency = Math.min(queue.concurrency, Math.ceil(running / 2));
  }
}
