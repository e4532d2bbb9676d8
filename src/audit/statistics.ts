/** A share with its 95% Wilson interval, which stays honest for few reworks and for rates near 0. */
export type Rate = { count: number; total: number; rate: number; low: number; high: number };

const Z_95 = 1.959964;
/** However large it is, one cluster can then neither make a rise nor hide one. */
const HEAVIEST_CLUSTER = 5;

export function rateOf(count: number, total: number): Rate {
  if (total === 0) return { count, total, rate: 0, low: 0, high: 1 };
  const rate = count / total;
  const weight = Z_95 ** 2 / total;
  const centre = (rate + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4) / (1 + weight);
  return { count, total, rate, low: count === 0 ? 0 : centre - reach, high: count === total ? 1 : centre + reach };
}

export function share<Item>(items: Item[], matches: (item: Item) => boolean): Rate {
  return rateOf(items.filter(matches).length, items.length);
}

/** `Map.groupBy`, whose type does not say that no group is empty. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  return Map.groupBy(items, keyOf) as Map<Key, [Item, ...Item[]]>;
}

/**
 * Rao and Scott's correction. Reworks that fail together, as those of one pull request may, tell less than as many
 * independent ones. This gives the number of independent reworks that would vary as much as these clusters do.
 */
export function asIndependent(clusters: Rate[]): Rate {
  const weightOf = ({ total }: Rate): number => Math.min(total, HEAVIEST_CLUSTER);
  const weight = sum(clusters.map(weightOf));
  const rate = sum(clusters.map((cluster) => weightOf(cluster) * cluster.rate)) / weight;
  const variance = sum(clusters.map((cluster) => ((weightOf(cluster) * (cluster.rate - rate)) / weight) ** 2));
  // Where all ended alike, nothing shows that the reworks of a cluster are independent.
  const estimate = rate === 0 || rate === 1 ? clusters.length : (rate * (1 - rate)) / variance;
  const total = Math.min(estimate, sum(clusters.map((cluster) => cluster.total)));
  return rateOf(Math.round(rate * total), Math.round(total));
}

/** Fisher's exact test, one-sided: the chance of `after` holding this many or more if both shared one rate. */
export function chanceOfRise(before: Rate, after: Rate): number {
  const all = before.total + after.total;
  const held = before.count + after.count;
  const logFactorials = new Float64Array(all + 1);
  const logFactorial = (n: number): number => logFactorials[n] ?? 0;
  for (let n = 2; n <= all; n++) logFactorials[n] = logFactorial(n - 1) + Math.log(n);
  const logChoose = (n: number, k: number): number => logFactorial(n) - logFactorial(k) - logFactorial(n - k);

  let chance = 0;
  for (let count = after.count; count <= Math.min(held, after.total); count++) {
    chance += Math.exp(logChoose(after.total, count) + logChoose(before.total, held - count) - logChoose(all, held));
  }
  return Math.min(1, chance);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export type Spread = { total: number; median: number; p90: number };

/** Percentiles by nearest rank. */
export function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const percentile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return { total: sum(values), median: percentile(0.5), p90: percentile(0.9) };
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
