import { counted } from "../text.ts";
import { checkFaults, isUnchecked } from "./checks.ts";
import { endingFaults } from "./ending.ts";
import { type Attempt, countedChanges, type Evidence, lastAttempt } from "./evidence.ts";
import { ofCommand, ofCommits, type Reason, reason } from "./reasons.ts";
import type { Report } from "./report.ts";
import { statusFaults } from "./report-faults.ts";
import { leftoversOfRevert, signsOfEditing } from "./trace.ts";

/** From worst to best. */
export const OUTCOMES = [
  "process_failed",
  "reverted_or_ambiguous",
  "no_change_unverified",
  "changed",
  "valid_zero_change",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Verdict = {
  outcome: Outcome;
  proceed: boolean;
  reasons: Reason[];
  /** Three facts, none inferred from another. `task` is Codex's own word. */
  facts: {
    process: "ok" | "failed";
    diff: "changed" | "none" | "unknown";
    task: Report["status"] | "unreported";
  };
};

/** The first match wins, as in the table in docs/outcomes.md. A verdict proceeds when nothing is against it. */
function judge(evidence: Evidence): { outcome: Outcome; against: Reason[] } {
  const { attempts, obstacles } = evidence;
  const attempt = lastAttempt(evidence);
  const hasDiff = countedChanges(attempt).length > 0;

  const failures = processFaults(attempt);
  if (failures.length > 0) return { outcome: "process_failed", against: failures };

  const reverts = hasDiff ? leftoversOfRevert(attempts) : signsOfEditing(attempts);
  if (reverts.length > 0) {
    const status = attempt.claim ? [] : statusFaults(attempt, hasDiff ? "completed" : "no_change_required");
    return { outcome: "reverted_or_ambiguous", against: [...reverts, ...status] };
  }

  // A finding may be held before every check has had its turn, and then that is not why.
  const faults = checkFaults(evidence);
  const against = faults.every(isUnchecked) && obstacles.length > 0 ? obstacles : faults;
  if (hasDiff) return { outcome: "changed", against };
  return { outcome: against.length === 0 ? "valid_zero_change" : "no_change_unverified", against };
}

function processFaults({ ending, secondOpinion }: Attempt): Reason[] {
  const own = endingFaults(ending);
  return own.length === 0 && secondOpinion?.isOutage ? endingFaults(secondOpinion.ending) : own;
}

function reasonInFavour(attempt: Attempt): Reason {
  const changes = countedChanges(attempt).length;
  if (attempt.claim?.isConfirmedAlready) return reason("claim_confirmed", "It was confirmed on the same code.");
  if (attempt.claim) return reason("claim_confirmed", "A second opinion found the finding met, and quoted the code.");
  if (attempt.isProse) {
    const met = "and a second opinion found and quoted that the finding is met.";
    return changes === 0
      ? reason("no_change_proven", `Nothing was edited, ${met}`)
      : reason("change_accounted_for", `git shows ${counted(changes, "changed file")}, ${met}`);
  }
  if (changes === 0)
    return reason("no_change_proven", "Nothing was edited, the quotes are in the code, and a second opinion agrees.");
  const source = attempt.isPlainSuggestion ? "the reviewer's suggestion" : "Codex's report";
  return reason("change_accounted_for", `git shows ${counted(changes, "changed file")}, in line with ${source}.`);
}

export function classify(evidence: Evidence): Verdict {
  const attempt = lastAttempt(evidence);
  const { outcome, against } = judge(evidence);
  const proceed = against.length === 0;
  const reasons = proceed ? [reasonInFavour(attempt)] : against;
  return {
    outcome,
    proceed,
    reasons: reasons.map((each) => ({
      ...each,
      message: attempt.claim
        ? ofCommits(each.message)
        : attempt.isOtherCommand
          ? ofCommand(each.message)
          : each.message,
    })),
    facts: {
      process: outcome === "process_failed" ? "failed" : "ok",
      diff: attempt.diff === null ? "unknown" : countedChanges(attempt).length > 0 ? "changed" : "none",
      task: attempt.report?.status ?? "unreported",
    },
  };
}

/** The verdict as it stood after one attempt, before anything was delivered. */
export function verdictAfterAttempt(evidence: Evidence, index: number): Verdict {
  const [first, ...later] = evidence.attempts;
  return classify({ ...evidence, attempts: [first, ...later.slice(0, index)], obstacles: [] });
}

/** Held before proceeding, then in the order of `OUTCOMES`. */
export function worstOf<Judged extends Pick<Verdict, "outcome" | "proceed">>(verdicts: Judged[]): Judged | undefined {
  return verdicts.toSorted(
    (a, b) => Number(a.proceed) - Number(b.proceed) || OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome),
  )[0];
}
