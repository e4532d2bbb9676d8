// A clock that moves only when a test lets it.
import { afterEach, beforeEach, vi } from "vitest";

export function useOwnClock() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "performance"] }));
  afterEach(() => void vi.useRealTimers());
}

export const after = (ms, value = ms) => new Promise((done) => setTimeout(() => done(value), ms));

/** Moves the clock until `promise` settles, and no further. */
export async function whileTimePasses(promise) {
  let hasSettled = false;
  const settled = promise.finally(() => {
    hasSettled = true;
  });
  for (;;) {
    await vi.advanceTimersByTimeAsync(0);
    if (hasSettled) return settled;
    if (vi.getTimerCount() === 0) throw new Error("It waits for something that will never end.");
    await vi.advanceTimersToNextTimerAsync();
  }
}
