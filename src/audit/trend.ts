import { DAY_MS } from "./since.ts";
import { chanceOfRise, percent, pooled, type Rate } from "./statistics.ts";

const WEEKS_COMPARED = 12;
/** The most that a flat rate is called a rise, per audit. */
const FALSE_ALARM_RATE = 0.04;

export type Trend = {
  rising: boolean;
  sentence: string;
  rise: { week: string; before: Rate; after: Rate; chance: number } | null;
};

/** The Monday, in UTC, of the week of `at`. */
export function weekOf(at: string): string {
  const date = new Date(at);
  return new Date(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS).toISOString().slice(0, 10);
}

/** Tries each recent week as the one in which the rate rose, and asks more of each for trying several. */
export function trendOf(allWeeks: { name: string; firstHeld: Rate }[]): Trend {
  const weeks = allWeeks.slice(-WEEKS_COMPARED);
  const rates = weeks.map(({ firstHeld }) => firstHeld);
  if (weeks.length < 2)
    return { rising: false, sentence: "A trend needs reworks from at least two weeks.", rise: null };

  const splits = weeks.slice(1).map(({ name }, index) => {
    const [before, after] = [pooled(rates.slice(0, index + 1)), pooled(rates.slice(index + 1))];
    return { week: name, before, after, chance: Math.min(1, chanceOfRise(before, after) * (weeks.length - 1)) };
  });
  const rise = splits.reduce((best, split) => (split.chance < best.chance ? split : best));
  // A bad spell is over once the latest week is clearly below it and no longer above the old rate.
  const latest = pooled(rates.slice(-1));
  const hasRecovered = latest.high < rise.after.rate && latest.low <= rise.before.rate;
  if (rise.chance > FALSE_ALARM_RATE || hasRecovered) {
    return {
      rising: false,
      sentence: `The held rate of first attempts shows no lasting rise over the last ${weeks.length} weeks with reworks.`,
      rise: null,
    };
  }
  const sentence = `The held rate of first attempts has risen from ${percent(rise.before.rate)} to ${percent(rise.after.rate)} since the week of ${rise.week}. That is more than chance explains.`;
  return { rising: true, sentence, rise };
}
