import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseSince } from "../../src/audit/since.ts";
import { chanceOfRise, rateOf } from "../../src/audit/statistics.ts";
import { trendOf, weekOf } from "../../src/audit/trend.ts";
import { seeded } from "../support/history.ts";

const weeksAt = (count, chance) => Array(count).fill(chance);

const hundredOf = (size) => Array(100 / size).fill(size);

/**
 * Of 200 seeded histories with 100 reworks a week, the share in which a rise is reported.
 * `together`: the findings of a pull request share one fate. `more` is added to each history.
 */
function alarmRate(chances, { size = 1, together = false, more = [] } = {}) {
  const alarms = Array.from({ length: 200 }, (_, seed) => {
    const random = seeded(seed + 1);
    const attempts = chances.flatMap((chance, week) =>
      hundredOf(size).flatMap((_, index) => {
        const shared = together && random();
        return pullRequest(week * 100 + index, week, size, () => (shared || random()) < chance);
      }),
    );
    return trendOf([...attempts, ...more]).rising;
  });
  return alarms.filter(Boolean).length / alarms.length;
}

function pullRequest(number, week, size, isHeld = () => true) {
  const name = `week ${100 + week}`;
  return Array.from({ length: size }, () => ({ week: name, pullRequest: number, held: isHeld() }));
}

test.each([
  [1, 1],
  [3, 1],
  [7, 1],
  [11, 1],
  [25, 1],
  [4, 4],
  [6, 2],
  [2, 8],
])("after %i weeks at 5 in 100, %i at 20 in 100 are reported in at least nine histories of ten", (before, after) => {
  expect(alarmRate([...weeksAt(before, 0.05), ...weeksAt(after, 0.2)])).toBeGreaterThanOrEqual(0.9);
});

test.each([2, 4, 8, 12, 26].flatMap((weeks) => [0.05, 0.2].map((chance) => [weeks, chance])))(
  "%i flat weeks at %f are called a rise in at most one history of twenty",
  (weeks, chance) => {
    expect(alarmRate(weeksAt(weeks, chance))).toBeLessThanOrEqual(0.05);
  },
);

test.each([
  [3, 1],
  [11, 1],
  [6, 2],
])(
  "after %i weeks at 5 in 100, %i at 20 in 100 are reported as often where each pull request has five findings",
  (before, after) => {
    expect(alarmRate([...weeksAt(before, 0.05), ...weeksAt(after, 0.2)], { size: 5 })).toBeGreaterThanOrEqual(0.9);
  },
);

test.each([3, 8, 40, 400])("one pull request with %i held findings raises no alarm", (size) => {
  for (const week of [5, 6])
    expect(alarmRate(weeksAt(6, 0.05), { more: pullRequest(-1, week, size) })).toBeLessThanOrEqual(0.05);
});

test("an earlier bad pull request does not hide a rise", () => {
  expect(alarmRate([...weeksAt(11, 0.05), 0.2], { more: pullRequest(-1, 3, 40) })).toBeGreaterThanOrEqual(0.9);
});

test("one held rework after a spotless history raises no alarm", () => {
  expect(alarmRate(weeksAt(11, 0), { more: pullRequest(-1, 11, 1) })).toBe(0);
});

test("a flat rate is no rise where the findings of a pull request fail together", () => {
  expect(alarmRate(weeksAt(8, 0.1), { size: 10, together: true })).toBeLessThanOrEqual(0.05);
});

test("neither a fall nor a bad spell that is over is a rise", () => {
  expect(alarmRate([...weeksAt(4, 0.2), ...weeksAt(4, 0.05)])).toBe(0);
  expect(alarmRate([...weeksAt(6, 0.05), ...weeksAt(3, 0.4), 0.05])).toBeLessThanOrEqual(0.1);
});

test("the interval and the test give their textbook values", () => {
  expect(rateOf(5, 100)).toMatchObject({ low: expect.closeTo(0.0215, 4), high: expect.closeTo(0.1118, 4) });
  // The lady tasting tea: three of four cups right.
  expect(chanceOfRise(rateOf(1, 4), rateOf(3, 4))).toBeCloseTo(17 / 70, 10);
});

test("an interval holds its rate and stays within 0 and 1", async () => {
  await fc.assert(
    fc.property(fc.nat(500), fc.nat(500), (held, others) => {
      const { low, rate, high } = rateOf(held, held + others);
      expect([0, low, rate, high, 1]).toEqual([0, low, rate, high, 1].sort((a, b) => a - b));
    }),
  );
});

test("a week runs from Monday to Sunday in UTC", () => {
  expect(["2026-12-27T23:59:59Z", "2026-12-28T00:00:00Z", "2027-01-03T12:00:00Z"].map(weekOf)).toEqual([
    "2026-12-21",
    "2026-12-28",
    "2026-12-28",
  ]);
});

test.each([
  ["30d", "2026-03-01T00:00:00.000Z"],
  ["２Ｗ　", "2026-03-17T00:00:00.000Z"],
  ["7 days", "2026-03-24T00:00:00.000Z"],
  ["2026/1/5", "2026-01-05T00:00:00.000Z"],
  ["2026-01-05T09:00:00+09:00", "2026-01-05T00:00:00.000Z"],
  ["01/02/2026", null],
  ["2026-02-30", null],
  ["3m", null],
  ["2062-01-01", null],
])("since %j", (text, expected) => {
  expect(parseSince(text, Date.parse("2026-03-31"))).toBe(expected);
});
