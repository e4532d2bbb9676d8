import { DAY_MS } from "./since.ts";
import { asIndependent, chanceOfRise, groupBy, percent, type Rate, share } from "./statistics.ts";

const WEEKS_COMPARED = 12;
/** The most that a flat rate is called a rise, per audit. */
const FALSE_ALARM_RATE = 0.04;
/** Taking the worst pull request out weakens a real rise too, so less is asked of what remains. */
const LEVEL_WITHOUT_WORST = 0.2;

/** An evidence directory stands for a pull request of its own. */
export type FirstAttempt = { week: string; pullRequest: number | string; held: boolean };
type Rise = { week: string; before: Rate; after: Rate; chance: number };
export type Trend = { rising: boolean; sentence: string; rise: Rise | null };

/** The Monday, in UTC, of the week of `at`. */
export function weekOf(at: string): string {
  const date = new Date(at);
  return new Date(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS).toISOString().slice(0, 10);
}

export function trendOf(all: FirstAttempt[]): Trend {
  const noRise = (sentence: string): Trend => ({ rising: false, sentence, rise: null });
  const weeks = weeksOf(all).slice(-WEEKS_COMPARED);
  if (weeks.length < 2) return noRise("A trend needs reworks from at least two weeks.");

  const attempts = all.filter(({ week }) => weeks.includes(week));
  const rise = lastingRise(attempts, FALSE_ALARM_RATE);
  if (!rise || !lastingRise(withoutWorstPullRequest(attempts, rise), LEVEL_WITHOUT_WORST))
    return noRise(
      `The held rate of first attempts shows no lasting rise over the last ${weeks.length} weeks with reworks.`,
    );

  const sentence = `The held rate of first attempts has risen from ${percent(rise.before.rate)} to ${percent(rise.after.rate)} since the week of ${rise.week}. That is more than chance or one pull request explains.`;
  return { rising: true, sentence, rise };
}

const weeksOf = (attempts: FirstAttempt[]): string[] => [...new Set(attempts.map(({ week }) => week))].sort();
const heldRate = (attempts: FirstAttempt[]): Rate => share(attempts, ({ held }) => held);
const byPullRequest = (attempts: FirstAttempt[]): FirstAttempt[][] => [
  ...groupBy(attempts, ({ pullRequest }) => pullRequest).values(),
];

/** Tries each week as the one in which the rate rose, and asks more of each for trying several. */
function lastingRise(attempts: FirstAttempt[], level: number): Rise | undefined {
  const weeks = weeksOf(attempts).slice(1);
  const weighed = (some: FirstAttempt[]): Rate => asIndependent(byPullRequest(some).map(heldRate));
  const splits = weeks.map((week): Rise => {
    const before = attempts.filter((attempt) => attempt.week < week);
    const after = attempts.filter((attempt) => attempt.week >= week);
    const chance = Math.min(1, chanceOfRise(weighed(before), weighed(after)) * weeks.length);
    return { week, before: heldRate(before), after: heldRate(after), chance };
  });
  const [rise] = splits.filter(({ before, after }) => after.rate > before.rate).toSorted((a, b) => a.chance - b.chance);
  if (!rise || rise.chance > level) return undefined;

  // A bad spell is over once the latest week is clearly below it and no longer above the old rate.
  const latest = heldRate(attempts.filter(({ week }) => week === weeks.at(-1)));
  return latest.high < rise.after.rate && latest.low <= rise.before.rate ? undefined : rise;
}

function withoutWorstPullRequest(attempts: FirstAttempt[], { week, before }: Rise): FirstAttempt[] {
  const excess = (some: FirstAttempt[]): number => heldRate(some).count - some.length * before.rate;
  const since = byPullRequest(attempts.filter((attempt) => attempt.week >= week));
  const [worst] = since.reduce((worst, other) => (excess(other) > excess(worst) ? other : worst));
  return attempts.filter(({ pullRequest }) => pullRequest !== worst?.pullRequest);
}
