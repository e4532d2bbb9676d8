// Going on from an earlier result, in a new workspace.
import type { TreePair } from "../git/trees.ts";
import { verdictAfterAttempt } from "../verdict/classify.ts";
import { type Attempt, lastAttempt } from "../verdict/evidence.ts";
import { isFix } from "../verdict/next-step.ts";
import { NO_PATCH, type Result } from "./evidence/result.ts";

export type Redo = {
  earlier: Result;
  /** It was held. Otherwise it only collided, which uses no attempt. */
  isRetry: boolean;
  /** The new start with those of its edits that merge, and the files in which some do not. */
  tree: string;
  conflicts: string[];
};

/** What a result takes over from those before it. */
export type History = Pick<Result, "thread" | "abandoned"> & { attempts: Attempt[]; superseded: Attempt[] };

export const NO_HISTORY: History = { attempts: [], superseded: [], thread: null, abandoned: NO_PATCH };

/** A collision supersedes the attempts, but a revert among them still counts against "no change required". */
export function historyOf(redo: Redo | undefined): History {
  if (!redo) return NO_HISTORY;
  const { evidence, thread, abandoned } = redo.earlier;
  const counts = (attempt: Attempt, index: number): boolean =>
    !attempt.isPlainSuggestion &&
    (redo.isRetry || verdictAfterAttempt(evidence, index).outcome === "reverted_or_ambiguous");
  return {
    attempts: evidence.attempts.filter(counts),
    superseded: [
      ...(evidence.superseded ?? []),
      ...evidence.attempts.filter((attempt, index) => !counts(attempt, index)),
    ],
    thread,
    abandoned,
  };
}

/** The attempt, with what is known already of the edits that its workspace began with. `change` is what it left. */
export function withCarriedEdits(attempt: Attempt, change: TreePair, { earlier, isRetry, tree }: Redo): Attempt {
  const before = lastAttempt(earlier.evidence);
  const excused = new Set(before.diff?.filter((each) => each.excused).map(({ path }) => path));
  const diff = attempt.diff?.map((each) => (excused.has(each.path) ? { ...each, excused: true } : each)) ?? null;
  if (isRetry) {
    // Merging changes a diff's id, and must not buy the same fix another second opinion.
    const isSameFix = isFix(earlier.evidence) && change.to === tree;
    return { ...attempt, diff, secondOpinion: isSameFix ? before.secondOpinion : null };
  }
  const { report } = attempt;
  const left = new Set(diff?.map(({ path }) => path));
  const reported = before.report?.changed_files.filter((file) => left.has(file)) ?? [];
  return {
    ...attempt,
    diff,
    resolvesCollision: true,
    report: report && { ...report, changed_files: [...new Set([...reported, ...report.changed_files])] },
  };
}
