// The checks on an attempt, cheapest first. The verdict and the code that runs them both follow this one list.
import { citationFaults } from "./citations.ts";
import { claimFaults } from "./claim.ts";
import { type Attempt, countedChanges, type Evidence, lastAttempt } from "./evidence.ts";
import { type Reason, reason, reasonIf, reasonNaming } from "./reasons.ts";
import { changeFaults, noChangeFaults } from "./report-faults.ts";
import { needsSecondOpinion, objectionsOf } from "./second-opinion.ts";

type Check = {
  name: string;
  /** It costs neither tokens nor a run of the user's commands, so it is made whatever came before. */
  isFree: boolean;
  /** Whether it has yet to be made. Left out where the evidence is all that it needs. */
  isDue?: (attempt: Attempt, evidence: Evidence) => boolean;
  faults: (attempt: Attempt, evidence: Evidence) => Reason[];
};

const isFix = (attempt: Attempt): boolean => countedChanges(attempt).length > 0;
const reportsNoChange = (attempt: Attempt): boolean =>
  !isFix(attempt) && attempt.report?.status === "no_change_required";
/** Whether it claims that the code now meets the finding. Prose is taken to, until the second opinion has read it. */
const claimsMet = (attempt: Attempt): boolean =>
  attempt.report
    ? attempt.report.status === (isFix(attempt) ? "completed" : "no_change_required")
    : attempt.isProse === true;

const CHECKS = [
  {
    name: "report",
    isFree: true,
    faults: (attempt) =>
      attempt.claim ? claimFaults(attempt) : isFix(attempt) ? changeFaults(attempt) : noChangeFaults(attempt),
  },
  {
    name: "citations",
    isFree: true,
    isDue: (attempt) => reportsNoChange(attempt) && attempt.citations === null,
    faults: (attempt) => (reportsNoChange(attempt) ? quoteFaults(attempt) : []),
  },
  {
    name: "suggestion",
    isFree: true,
    isDue: (attempt) => claimsMet(attempt) && attempt.suggestion === "not_checked",
    faults: (attempt) => (claimsMet(attempt) ? suggestionFaults(attempt) : []),
  },
  {
    name: "earlier attempts",
    isFree: true,
    faults: (attempt, { attempts }) => (isFix(attempt) ? [] : lastingDoubts(attempts)),
  },
  {
    name: "prepare-command",
    isFree: false,
    isDue: (attempt) => isFix(attempt) && attempt.prepare === "not_run",
    faults: (attempt) => (isFix(attempt) ? prepareFaults(attempt) : []),
  },
  { name: "verify-command", isFree: false, isDue: ({ verify }) => verify === "not_run", faults: verifyFaults },
  {
    name: "proof by test",
    isFree: false,
    isDue: (attempt) =>
      attempt.verify !== "not_set" && !attempt.claim && changesTestsAndCode(attempt) && !attempt.proofByTest,
    // It only informs the reviewer and the second opinion: a test of a refactoring passes without it.
    faults: () => [],
  },
  {
    name: "second opinion",
    isFree: false,
    isDue: ({ secondOpinion }, evidence) => secondOpinion === null && needsSecondOpinion(evidence),
    faults: ({ secondOpinion }, evidence) =>
      secondOpinion
        ? objectionsOf(secondOpinion)
        : reasonIf(needsSecondOpinion(evidence), "second_opinion_missing", "No second opinion was asked."),
  },
] as const satisfies Check[];

type CheckToMake = Extract<(typeof CHECKS)[number], { isDue: unknown }>;
export type CheckName = CheckToMake["name"];

/** Whether the reason only says that a check has yet to be made. In a review, these two wait for the merged tree. */
export function isUnchecked({ code }: Reason): boolean {
  return code === "verify_not_run" || code === "second_opinion_missing";
}

/** What the free checks found or, where they found nothing, what the first costly one that fails did. */
export function checkFaults(evidence: Evidence, checks: readonly Check[] = CHECKS): Reason[] {
  const faultsOf = (check: Check): Reason[] => check.faults(lastAttempt(evidence), evidence);
  const free = checks.filter(({ isFree }) => isFree).flatMap(faultsOf);
  const costly = checks.filter(({ isFree }) => !isFree).map(faultsOf);
  const found = [free, ...costly].filter((faults) => faults.length > 0);
  return found.find((faults) => !faults.every(isUnchecked)) ?? found[0] ?? [];
}

/** The next check to make, passing over those that are `deferred`. None is paid for after one that has failed. */
export function dueCheck(evidence: Evidence, deferred: CheckName[]): CheckName | undefined {
  const checks = CHECKS.filter(({ name }) => !deferred.some((each) => each === name));
  return checks.find(
    (check, index): check is CheckToMake =>
      "isDue" in check &&
      check.isDue(lastAttempt(evidence), evidence) &&
      (check.isFree || checkFaults(evidence, checks.slice(0, index)).length === 0),
  )?.name;
}

function changesTestsAndCode(attempt: Attempt): boolean {
  const changes = countedChanges(attempt);
  return changes.some(({ role }) => role === "test") && changes.some(({ role }) => role !== "test");
}

function quoteFaults({ citations }: Attempt): Reason[] {
  return citations
    ? citationFaults(citations)
    : [reason("citations_unchecked", "Codex's quotes were not checked against the code.")];
}

function suggestionFaults({ suggestion }: Attempt): Reason[] {
  return reasonIf(
    suggestion === "not_applied" || suggestion === "not_checked",
    "suggestion_not_applied",
    "The lines do not read as the reviewer's suggestion does.",
  );
}

/** What any attempt so far holds against "no change required". Asking again cannot lift it. */
function lastingDoubts(attempts: Attempt[]): Reason[] {
  const dropped = attempts.some(({ eventsDropped }) => eventsDropped);
  return [
    ...attempts.flatMap(({ secondOpinion }) => (secondOpinion ? objectionsOf(secondOpinion) : [])),
    ...reasonIf(dropped, "events_dropped", "Part of Codex's log is missing, so an edit may have gone unseen."),
  ];
}

function prepareFaults({ prepare }: Attempt): Reason[] {
  return [
    ...reasonIf(prepare === "not_run", "prepare_not_run", "`prepare-command` did not run."),
    ...reasonIf(prepare === "failed", "prepare_failed", "`prepare-command` fails with the change."),
  ];
}

function verifyFaults({ verify, verifyChanged = [], isVerifyBlocked, claim }: Attempt): Reason[] {
  switch (verify) {
    case "not_set":
    case "passed":
      return reasonNaming(
        verifyChanged.filter(({ stale }) => stale).map(({ path }) => path),
        "verify_changed_files",
        (list) => `After the fix, \`verify-command\` changes ${list}, and the fix lacks that change.`,
      );
    case "not_run":
      return [reason("verify_not_run", "`verify-command` did not run.")];
    case "failed":
      return [reason("verify_failed", "`verify-command` fails with the change, and passes without it.")];
    case "failed_before":
      if (isVerifyBlocked)
        return [
          reason("verify_blocked", "`verify-command` needs to write to a folder that is read-only in the sandbox."),
        ];
      if (claim) return [reason("verify_failed", "`verify-command` fails on the branch.")];
      return [reason("verify_failed_before", "`verify-command` fails on the untouched tree too.")];
    case "timed_out":
      return [reason("verify_timed_out", "`verify-command` was stopped at the timeout.")];
  }
}
