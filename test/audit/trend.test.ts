import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSince } from "../../src/audit/since.ts";
import { chanceOfRise, rateOf } from "../../src/audit/statistics.ts";
import { trendOf, weekOf } from "../../src/audit/trend.ts";
import { seeded } from "../support/history.ts";

const weeksAt = (count, chance) => Array(count).fill(chance);

/** Of 200 seeded histories with 100 reworks a week, the share in which a rise is reported. */
function alarmRate(chances) {
  const alarms = Array.from({ length: 200 }, (_, seed) => {
    const random = seeded(seed + 1);
    const held = (chance) => Array.from({ length: 100 }, random).filter((draw) => draw < chance).length;
    return trendOf(chances.map((chance, week) => ({ name: `week ${week}`, firstHeld: rateOf(held(chance), 100) })))
      .rising;
  });
  return alarms.filter(Boolean).length / alarms.length;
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
])("after %i weeks at 5%%, %i at 20%% are reported in at least 90%% of histories", (before, after) => {
  expect(alarmRate([...weeksAt(before, 0.05), ...weeksAt(after, 0.2)])).toBeGreaterThanOrEqual(0.9);
});

test.each([2, 4, 8, 12, 26].flatMap((weeks) => [0.05, 0.2].map((chance) => [weeks, chance])))(
  "%i flat weeks at %f are called a rise in at most 5%% of histories",
  (weeks, chance) => {
    expect(alarmRate(weeksAt(weeks, chance))).toBeLessThanOrEqual(0.05);
  },
);

test("neither a fall nor a bad spell that is over is a rise", () => {
  expect(alarmRate([...weeksAt(4, 0.2), ...weeksAt(4, 0.05)])).toBe(0);
  expect(alarmRate([...weeksAt(6, 0.05), ...weeksAt(3, 0.4), 0.05])).toBeLessThanOrEqual(0.1);
});

test("the interval and the test give their textbook values", () => {
  expect(rateOf(5, 100)).toMatchObject({ low: expect.closeTo(0.0215, 4), high: expect.closeTo(0.1118, 4) });
  // The lady tasting tea: three of four cups right.
  expect(chanceOfRise(rateOf(1, 4), rateOf(3, 4))).toBeCloseTo(17 / 70, 10);
});

test("an interval holds its rate and stays within 0 and 1", () => {
  fc.assert(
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
