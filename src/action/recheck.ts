import { checkCitations, suggestionIn } from "../rework/proof.ts";
import { obstruct } from "../rework/rework.ts";
import { classify } from "../verdict/classify.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { reason } from "../verdict/reasons.ts";
import { diffTrees } from "../worktree/trees.ts";
import { type Batch, type Done, findingIn, fixesAmong } from "./batch.ts";

/** A verdict was reached on the worktree of its moment. The reviewer will see `tree`. */
export async function recheckOn(tree: string, batch: Batch): Promise<void> {
  for (const done of batch.done) {
    const { outcome, proceed } = classify(done.rework.evidence);
    if (outcome === "valid_zero_change" && !(await isStillProven(tree, done, batch))) {
      obstruct(
        done.rework,
        reason("citation_outdated", "The code that Codex cited is not in the branch as this run leaves it."),
      );
    } else if (outcome === "changed" && proceed && (await isUndone(tree, done, batch))) {
      obstruct(done.rework, reason("fix_undone", "A later fix in this run took this one back."));
    }
  }
}

async function isStillProven(tree: string, { finding, rework }: Done, batch: Batch): Promise<boolean> {
  const citations = await checkCitations(batch, tree, lastAttempt(rework.evidence).citations ?? []);
  const suggestion = await suggestionIn(tree, {
    worktree: batch.worktree,
    finding: await findingIn(tree, finding, batch),
  });
  return citations.every(({ found }) => found) && suggestion !== "not_applied";
}

async function isUndone(tree: string, done: Done, { worktree, done: all }: Batch): Promise<boolean> {
  const { deltas, after } = done.rework;
  if (after === null || fixesAmong(all).at(-1) === done) return false;
  const since = await diffTrees(worktree.git, after.tree, tree);
  return deltas.every(({ raw, before }) =>
    since.some((later) => later.raw === raw && later.after.id === before.id && later.after.mode === before.mode),
  );
}
