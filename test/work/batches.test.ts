import { expect, test, vi } from "vitest";
import { Batches } from "../../src/work/batches.ts";
import { after, useOwnClock, whileTimePasses } from "../support/clock.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: (ms) => after(ms) }));
useOwnClock();

/** What `steps` gives, and when. */
async function timed(steps) {
  const began = performance.now();
  return { found: await whileTimePasses(steps()), at: performance.now() - began };
}

test.each([
  ["all that end within the wait are one batch, as soon as the last has ended", [10, 50, 100], [10, 50, 100], 100],
  ["the wait runs from the first that finished", [500, 550, 601], [500, 550], 600],
])("%s", async (_, times, found, at) => {
  const batches = new Batches(100);
  batches.add(times.map((ms) => after(ms)));
  expect(await timed(() => batches.next())).toEqual({ found, at });
});

test("a finding that goes on waiting is no result, so nothing waits because of it", async () => {
  const batches = new Batches(100);
  batches.add([after(1, null), after(500), after(550)]);
  expect(await timed(() => batches.next())).toEqual({ found: [500, 550], at: 550 });
});

test("a redo has only the time that its batch has left, and is otherwise in the next", async () => {
  const batches = new Batches(100);
  batches.add([after(10), after(60)]);
  const steps = async () => [await batches.next(), await batches.join([after(40), after(51)]), await batches.next()];
  expect(await timed(steps)).toEqual({ found: [[10, 60], [40], [51]], at: 111 });
  expect(batches.hasMore).toBe(false);
});

test("the last checks are made although the wait is over, and have a wait of their own", async () => {
  const batches = new Batches(100);
  batches.add([after(10), after(9000)]);
  const steps = async () => [await batches.next(), await batches.finish([after(300), after(350), after(401)])];
  expect(await timed(steps)).toEqual({ found: [[10], [300, 350]], at: 510 });
});

test("postponed findings are in the next batch, and do not bring it forward", async () => {
  const batches = new Batches(100);
  batches.add([after(500), after(9000)]);
  batches.postpone(["postponed"]);
  expect(await timed(() => batches.next())).toEqual({ found: [500, "postponed"], at: 600 });
});
