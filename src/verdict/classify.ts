import { counted } from "../text.ts";
import { changeFaults } from "./change.ts";
import { claimFaults } from "./claim.ts";
import { endingFaults } from "./ending.ts";
import { type Attempt, countedChanges, type Evidence, lastAttempt } from "./evidence.ts";
import { lastingDoubts, proofFaults } from "./proof.ts";
import { type Reason, reason, reasonIf } from "./reasons.ts";
import type { Report } from "./report.ts";
import { signsOfEditing } from "./trace.ts";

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
  const attempt = lastAttempt(evidence);

  const failures = endingFaults(attempt.ending);
  if (failures.length > 0) return { outcome: "process_failed", against: failures };

  if (countedChanges(attempt).length > 0) {
    return {
      outcome: "changed",
      against: firstFaults(changeFaults(attempt), verifyFaults(attempt), evidence.obstacles),
    };
  }

  const edits = signsOfEditing(evidence.attempts);
  if (edits.length > 0) {
    return { outcome: "reverted_or_ambiguous", against: [...edits, ...claimFaults(attempt, "no_change_required")] };
  }

  const gaps = firstFaults(
    [...proofFaults(attempt), ...lastingDoubts(evidence.attempts)],
    verifyFaults(attempt),
    reasonIf(attempt.secondOpinion === null, "second_opinion_missing", "No second opinion was asked."),
    evidence.obstacles,
  );
  return { outcome: gaps.length === 0 ? "valid_zero_change" : "no_change_unverified", against: gaps };
}

export function classify(evidence: Evidence): Verdict {
  const attempt = lastAttempt(evidence);
  const { outcome, against } = judge(evidence);
  const proceed = against.length === 0;
  const changes = countedChanges(attempt).length;
  const inFavour =
    outcome === "changed"
      ? reason("change_accounted_for", `git shows ${counted(changes, "changed file")}, in line with Codex's report.`)
      : reason("no_change_proven", "Nothing was edited, the quotes are in the code, and a second opinion agrees.");
  return {
    outcome,
    proceed,
    reasons: proceed ? [inFavour] : against,
    facts: {
      process: outcome === "process_failed" ? "failed" : "ok",
      diff: attempt.diff === null ? "unknown" : changes > 0 ? "changed" : "none",
      task: attempt.report?.status ?? "unreported",
    },
  };
}

/** The verdict as it stood after each attempt, before anything was delivered. */
export function verdictsByAttempt({ attempts: [first, ...later] }: Evidence): Verdict[] {
  return [first, ...later].map((_, index) => classify({ attempts: [first, ...later.slice(0, index)], obstacles: [] }));
}

/** Held before proceeding, then in the order of `OUTCOMES`. */
export function worstOf<Judged extends Pick<Verdict, "outcome" | "proceed">>(verdicts: Judged[]): Judged | undefined {
  return verdicts.toSorted(
    (a, b) => Number(a.proceed) - Number(b.proceed) || OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome),
  )[0];
}

/** Costly checks run only once the cheaper ones hold, so only the first stage that fails is worth telling. */
function firstFaults(...stages: Reason[][]): Reason[] {
  return stages.find((faults) => faults.length > 0) ?? [];
}

function verifyFaults({ verify }: Attempt): Reason[] {
  switch (verify) {
    case "not_set":
    case "passed":
      return [];
    case "not_run":
      return [reason("verify_not_run", "`verify-command` did not run.")];
    case "failed":
      return [reason("verify_failed", "`verify-command` fails with the change, and passes without it.")];
    case "failed_before":
      return [reason("verify_failed_before", "`verify-command` fails on the untouched tree too.")];
    case "timed_out":
      return [reason("verify_timed_out", "`verify-command` was stopped at the timeout.")];
  }
}
