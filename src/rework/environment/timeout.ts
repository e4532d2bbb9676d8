/** Runs a step within what is left of a finding's time. Waiting for one's turn between steps does not count. */
export type Timeout = <Result>(step: (signal: AbortSignal) => Promise<Result>) => Promise<Result>;

export function createTimeout(minutes: number, cancel: AbortSignal): Timeout {
  let leftMs = minutes * 60_000;
  return async (step) => {
    const startedAt = performance.now();
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(new DOMException("", "TimeoutError")), Math.max(0, leftMs));
    try {
      return await step(AbortSignal.any([cancel, deadline.signal]));
    } finally {
      clearTimeout(timer);
      leftMs -= performance.now() - startedAt;
    }
  };
}
