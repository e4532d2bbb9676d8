// An integration as results: its commits, and all that the publisher needs of each finding.
import type { ObjectStore } from "../git/object-store.ts";
import { diffIdOf, diffTrees } from "../git/trees.ts";
import { commitTrees } from "../results/commits.ts";
import { packedPatch } from "../results/patch.ts";
import type { FindingResult, Results } from "../results/results.ts";
import type { Result } from "../rework/evidence/result.ts";
import { classify } from "../verdict/classify.ts";
import { type Attempt, lastAttempt } from "../verdict/evidence.ts";
import { isFix } from "../verdict/next-step.ts";
import { awaitsApply } from "../verdict/reasons.ts";
import { type Base, cleanTreesOf } from "./base.ts";
import type { Integration } from "./integrate.ts";
import { findingIn, type Review } from "./review.ts";
import { inOrder, type Merged, type Reworked } from "./task.ts";
import { checkedFilesOf } from "./vetoes.ts";

/** A finding that proceeds. A fix has its commit, which is an earlier fix's where that has made the same change. */
export type Committed = Merged & { commit: string | null };

/** The integration with a commit for each fix, and the commit and tree that they end at. */
export type Commits = { merged: Committed[]; held: Reworked[]; head: { commit: string; tree: string } };

/** `delivered` are the findings of earlier batches. */
export async function commitFixes(
  { checkout }: Review,
  base: Base,
  { merged, held }: Integration,
  delivered: Committed[],
): Promise<Commits> {
  const { git } = checkout.store;
  const fixes = merged.filter(({ step }) => step.from !== step.to);
  const trees = await cleanTreesOf(
    checkout,
    base,
    fixes.map(({ step }) => step),
  );
  const ids = await commitTrees(checkout.store, base.commit, trees);

  const owners: Committed[] = [];
  for (const [index, fix] of fixes.entries()) {
    const deltas = await diffTrees(git, { from: trees[index - 1] ?? base.clean, to: trees[index] ?? "" });
    owners.push(carriedBy(fix, ids[index] ?? null, diffIdOf(deltas)));
  }
  const committed = merged.map((each): Committed => {
    if (!isFix(each.result.evidence)) return { ...each, commit: null };
    const owner = owners.find(({ number }) => number === each.number) ?? ownerOf(each, [...owners, ...delivered]);
    return carriedBy(each, owner?.commit ?? null, owner?.result.evidence.commitDiffId ?? diffIdOf([]));
  });
  return { merged: committed, held, head: { commit: ids.at(-1) ?? base.commit, tree: trees.at(-1) ?? base.clean } };
}

function carriedBy(fix: Merged, commit: string | null, commitDiffId: string): Committed {
  return { ...fix, commit, result: { ...fix.result, evidence: { ...fix.result.evidence, commitDiffId } } };
}

function ownerOf(fix: Merged, others: Committed[]): Committed | undefined {
  const attemptOf = ({ result }: Merged): Attempt => lastAttempt(result.evidence);
  const { diffId, diff } = attemptOf(fix);
  const paths = new Set(diff?.map(({ path }) => path));
  const committed = others.filter(({ commit }) => commit !== null);
  return (
    committed.find((other) => attemptOf(other).diffId === diffId) ??
    committed.find((other) => attemptOf(other).diff?.some(({ path }) => paths.has(path)))
  );
}

/** The publisher may not know this job's secrets, so they are taken out here. */
export async function resultsOf(
  { checkout, environment }: Review,
  { merged, held, head }: Commits,
): Promise<Pick<Results, "commits" | "findings">> {
  const { store } = checkout;
  const all = inOrder<Reworked & { commit: string | null }>([
    ...merged,
    ...held.map((each) => ({ ...each, commit: null })),
  ]);
  const findings = all.map(async (reworked): Promise<FindingResult> => {
    const { origin, isResolved, digests, finding, result, commit } = reworked;
    const { id, askedAt, readUpTo, closedAlready } = origin;
    const { evidence, patch, abandoned } = result;
    const [placed, checkedFiles, packed] = await Promise.all([
      findingIn(checkout, head.tree, finding),
      checkedFilesOf(store, checkout.tree, reworked),
      patchToOffer(store, head.tree, result),
    ]);
    const told = { evidence, checkedFiles, preview: patch.preview, abandoned: abandoned.preview };
    return {
      origin: { id, askedAt, readUpTo, closedAlready },
      isResolved,
      digests,
      lines: placed.finding.lines,
      commit,
      patch: packed === null ? null : { onto: head.commit, packed },
      ...environment.secrets.redactAll(told),
    };
  });
  const commits = merged.flatMap(({ commit, step, origin }) =>
    commit !== null && step.from !== step.to ? [{ id: commit, finding: origin.id }] : [],
  );
  return { commits, findings: await Promise.all(findings) };
}

/** Null for edits that `/rework apply` could not push, or that no post could hold. */
async function patchToOffer(store: ObjectStore, onto: string, result: Result): Promise<string | null> {
  const { change, patch, evidence } = result;
  const { proceed, outcome, reasons } = classify(evidence);
  // What a revert leaves behind is no fix.
  if (proceed || outcome === "reverted_or_ambiguous" || !patch.isExact || change.from === change.to) return null;
  // An offer that was made on top of another applies after that one.
  const isOffer = awaitsApply({ reasons: reasons.map(({ code }) => code) });
  return (await packedPatch(store, onto, change)) ?? (isOffer ? packedPatch(store, change.from, change) : null);
}
