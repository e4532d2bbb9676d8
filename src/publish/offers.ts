// The job that made the results ran the branch's code, so the publisher keeps to `fixes` and `protect-paths` by itself.
import type { ObjectStore } from "../git/object-store.ts";
import { pathsChanged } from "../git/trees.ts";
import { commitsOf } from "../results/commits.ts";
import { packedPatch } from "../results/patch.ts";
import { type PushPolicy, whyOnlyOffered } from "../results/push-policy.ts";
import type { FindingResult, Results } from "../results/results.ts";

/** The findings whose commits may not be pushed, each with its patch in place of its commit. */
export async function offersFor(store: ObjectStore, results: Results, policy: PushPolicy): Promise<FindingResult[]> {
  const commits = await commitsOf(results, store);
  const offers: FindingResult[] = [];
  for (const { id, change } of commits) {
    const obstacles = whyOnlyOffered(await pathsChanged(store.git, change), policy);
    if (obstacles.length === 0) continue;
    const packed = await packedPatch(store, commits[0]?.change.from ?? change.from, change);
    const patch = packed === null ? null : { onto: results.base, packed };
    for (const finding of results.findings.filter(({ commit }) => commit === id))
      offers.push({ ...finding, commit: null, patch, evidence: { ...finding.evidence, obstacles } });
  }
  return offers;
}
