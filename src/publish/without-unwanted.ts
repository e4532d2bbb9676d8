import { treeOf } from "../git/commits.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { diffTrees, entriesAfter, treeWith } from "../git/trees.ts";
import { commitsOf, commitTrees } from "../results/commits.ts";
import type { FindingResult, Results } from "../results/results.ts";
import { classify } from "../verdict/classify.ts";
import { lastAttempt } from "../verdict/evidence.ts";

/** A fix that is left out takes with it those that it could affect. `verify-command` ran on them all together. */
export async function withoutUnwanted(
  store: ObjectStore,
  results: Results,
  isWanted: (finding: FindingResult) => boolean,
): Promise<Results> {
  const commits = await Promise.all(
    (await commitsOf(results, store)).map(async (each) => ({
      ...each,
      deltas: await diffTrees(store.git, each.change),
    })),
  );
  const isKept = ({ finding }: { finding: string }): boolean => findings.some(({ origin }) => origin.id === finding);
  let findings = results.findings.filter(isWanted);
  if (commits.every(isKept)) return { ...results, findings };

  for (let count = -1; count !== findings.length;) {
    count = findings.length;
    const lost = new Set(commits.flatMap((each) => (isKept(each) ? [] : each.deltas.map(({ path }) => path))));
    const isAffected = ({ evidence, checkedFiles, commit }: FindingResult): boolean =>
      lastAttempt(evidence).verify !== "not_set" ||
      checkedFiles.some((file) => lost.has(file)) ||
      commits.some(({ id, deltas }) => id === commit && deltas.some(({ path }) => lost.has(path)));
    findings = findings.filter(
      (finding) => !classify(finding.evidence).proceed || lastAttempt(finding.evidence).claim || !isAffected(finding),
    );
  }

  // The rest share no file with what is left out, so their files go onto the base as they are.
  const kept = commits.filter(isKept);
  const trees = [await treeOf(store.git, results.base)];
  for (const { deltas } of kept) trees.push(await treeWith(store, trees.at(-1) ?? null, entriesAfter(deltas)));
  const ids = await commitTrees(store, results.base, trees.slice(1));
  const rebuilt = (id: string | null): string | null => ids[kept.findIndex((commit) => commit.id === id)] ?? null;
  return {
    ...results,
    commits: kept.map(({ id, finding }) => ({ id: rebuilt(id) ?? id, finding })),
    findings: findings.map((finding) => ({ ...finding, commit: rebuilt(finding.commit) })),
    waiting: [...results.waiting, ...results.findings.map(({ origin }) => origin.id)],
  };
}
