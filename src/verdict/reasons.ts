import * as z from "zod";
import { cut, firstFew, oneLine } from "../text.ts";

const TRY_AGAIN = "Run the rework again.";
const GUIDE = "Say how to go about it, or make the change by hand.";
const JUDGE = "Check whether the code already meets the finding: waive it if so, otherwise say what is missing.";
const APPLY = "Read the saved patch and apply what is right, or run the rework again with guidance.";

/** Every reason code: what it means, and what to do about it. Codes are stored, so they are never renamed. */
export const MEANINGS_AND_ADVICE = {
  change_accounted_for: ["A change in line with the report. It proceeds.", "Review the change."],
  no_change_proven: ["The whole proof holds. It proceeds.", "Read the citations and resolve the finding."],
  claim_confirmed: ["Somebody said that it is fixed, and the checks agree. It proceeds.", "Review the change."],

  sandbox_unavailable: [
    "The sandbox cannot start. No token was spent.",
    "Allow unprivileged user namespaces on the machine, then run the rework again.",
  ],
  credentials_refused: [
    "The model's service refused the key or login.",
    "Replace the OpenAI key or sign in to Codex again, then run the rework again.",
  ],
  quota_exhausted: ["The quota is spent.", "Wait for the limit to reset or raise it, then run the rework again."],
  rate_limited: ["A rate limit that waiting did not lift.", "Lower `max-parallel`, or run the rework again later."],
  model_unavailable: [
    "The service refuses every request: the model does not exist, lacks that `effort` or is not for this key, or a gateway objects.",
    "Set `model` and `effort` to what the key, its organisation and any gateway allow, then run the rework again.",
  ],
  service_unavailable: [
    "The model's service is down or cannot be reached.",
    "Check the service's status and `responses-api-endpoint`, then run the rework again.",
  ],
  turn_failed: ["The turn failed for another reason.", TRY_AGAIN],
  timed_out: ["The timeout.", "Raise `timeout-minutes` or split the finding."],
  cancelled: ["Ctrl-C, or a cancelled job.", TRY_AGAIN],
  killed: ["A signal ended Codex.", "Check the machine's memory, then run the rework again."],
  nonzero_exit: ["Codex exited with an error.", "Read `stderr.log` in the evidence."],
  rework_error: [
    "The gate itself failed while it worked on this finding.",
    "Read the error in the log, then run the rework again.",
  ],
  no_terminal_event: ["The log ends before the turn does.", TRY_AGAIN],

  report_missing: ["The last message is no valid report.", GUIDE],
  reported_incomplete: ["Codex says that it did not finish.", GUIDE],
  needs_input: [
    "Codex disagrees on a matter of judgement, or lacks something that only a person has.",
    "Answer Codex's question.",
  ],
  report_contradicts_diff: ["A diff, with a report of no change.", APPLY],
  no_file_named: ["The report names no changed file.", APPLY],
  named_file_unchanged: ["The report names a file that did not change.", APPLY],
  named_file_ignored: [
    "The report names a file that git ignores, which no commit would carry.",
    "Have the file put where git tracks it, or change `.gitignore`.",
  ],
  unreported_change: ["A changed or deleted file that the report does not name.", APPLY],
  stray_file: [
    "An added file that the report does not name.",
    "If a tool generates the file, list it in `.gitignore` or `ignore-paths`. Then run the rework again.",
  ],
  repository_changed: [
    "A dirty submodule, or a new nested repository.",
    "Make changes to a submodule or nested repository in that repository.",
  ],
  secret_in_change: ["The change adds a known secret.", "Find out how the secret became readable, and rotate it."],
  ignored_file_copied: [
    "The change holds a copy of a file that git ignores. No patch keeps that copy.",
    "If that content belongs in the repository, add it by hand.",
  ],

  prepare_failed: [
    "`prepare-command` fails with the change, or timed out.",
    "Read its output in the log, then give guidance or finish the saved patch.",
  ],
  prepare_not_run: ["`prepare-command` is set, and did not run.", TRY_AGAIN],
  verify_failed: [
    "`verify-command` fails only with the change.",
    "Read its output in the log, then give guidance or finish the saved patch.",
  ],
  verify_failed_before: [
    "`verify-command` fails on the untouched tree.",
    "Repair the branch or `verify-command` first.",
  ],
  verify_blocked: [
    "`verify-command` fails on the untouched tree too, at a read-only file system.",
    "The branch is not at fault. Have the command write to `$TMPDIR`, as with a cache or a virtual environment there.",
  ],
  verify_timed_out: [
    "`verify-command` ran into the timeout.",
    "Raise `timeout-minutes` or use a quicker `verify-command`.",
  ],
  verify_changed_files: [
    "After the fix, `verify-command` changes tracked files, so the commit would leave them stale.",
    "Set `prepare-command` to what updates them, such as a formatter or a lockfile update.",
  ],
  verify_not_run: ["`verify-command` is set, and did not run.", TRY_AGAIN],

  edit_reverted: ["An edit of which nothing is left.", GUIDE],
  only_white_space_left: ["An edit was taken back, and only line ends or blank space still differ.", GUIDE],
  patch_failed: ["A patch that did not apply.", GUIDE],
  file_rewritten: [
    "A file under review was rewritten, and ended as it began.",
    "If a generator rewrites the file, list it in `ignore-paths`. Otherwise treat it as a revert.",
  ],
  history_moved: ["HEAD or the stash moved.", GUIDE],
  new_file_removed: ["A new file came and went.", GUIDE],
  original_not_kept: [
    "Under `watch`, all that changed is untracked files that were too large or too many to keep for comparison.",
    "Track those files, ignore them, or name the one that the finding is about in `--path`.",
  ],
  git_error: ["What Codex left could not be read.", "Read the error in the log, then run the rework again."],

  claimed_change_missing: ["A report of changes, and no diff.", GUIDE],
  claim_without_change: ["Somebody said that it is fixed, and nothing has changed since the finding.", "Push the fix."],
  events_dropped: ["Part of the log is missing.", TRY_AGAIN],
  no_command_ran: ["A report of no change, though no command has run.", JUDGE],
  citations_unchecked: [
    "A report of no change, in a bare log.",
    "Use `rework-gate run` or the Action: a log alone cannot prove that no change is required.",
  ],
  no_citation: ["No quote of 8 or more characters.", JUDGE],
  citation_not_found: ["A quote that is not in the tracked file.", JUDGE],
  suggestion_not_applied: [
    "The code differs from the suggestion block.",
    "Commit the suggestion, or waive the finding if it is no longer wanted.",
  ],
  second_opinion_missing: ["No second opinion was asked.", TRY_AGAIN],
  second_opinion_failed: ["The second opinion gave no answer.", TRY_AGAIN],
  second_opinion_vetoed: ["The second opinion disagrees, or is unsure.", JUDGE],
  second_opinion_unfounded: ["The second opinion agrees without reading and quoting the code.", JUDGE],

  protected_path: [
    "The fix has passed its checks, and changes a file in `protect-paths`.",
    "Read the patch, and apply it if it is right.",
  ],
  fix_offered: [
    "The fix has passed its checks, and `fixes` is `offer`.",
    "Read the patch, and apply it if it is right.",
  ],
  not_committed: [
    "Under `watch`, the command committed, and its commits are not the change that was judged.",
    "Commit all of the fix, and nothing else.",
  ],
  touches_dirty_file: [
    "The fix changes a file that an earlier step left dirty.",
    "Keep earlier steps from changing that file (`npm ci`, not `npm install`), or apply the saved patch.",
  ],
  checkout_changed: [
    "During the run, the checkout moved to another branch, or got an edit that the fix or the proof collides with.",
    "Run the rework again, or merge the saved patch by hand.",
  ],
  checkout_not_written: [
    "The fix could not be written to the checkout.",
    "Free some space or correct the permissions, then apply the saved patch.",
  ],
  lfs_file: ["The fix changes a file in Git LFS, whose content the gate does not upload.", "Make that change by hand."],
  citation_outdated: ["The cited code is not in the branch as the run leaves it.", TRY_AGAIN],
  fix_undone: [
    "Two fixes of one review contradict each other.",
    "Two findings pull in opposite directions. Decide which one stands.",
  ],
  merge_conflict: ["The fix collided with other changes each time that it was made.", APPLY],
  branch_moved: [
    "Someone moved the branch again each time that the fixes were ready.",
    "Run the rework again once the branch is quiet, or apply the saved patch.",
  ],
  pull_request_closed: [
    "The pull request was closed during the run.",
    "Reopen the pull request and run the rework again, or apply the saved patch.",
  ],
  push_refused: [
    "The push was refused, or the branch is gone.",
    "Give `push-token` the right to push this change, or apply the saved patch.",
  ],
} as const;

export type ReasonCode = keyof typeof MEANINGS_AND_ADVICE;

export const Reason = z.object({
  code: z.enum(Object.keys(MEANINGS_AND_ADVICE) as ReasonCode[]),
  /** One sentence on what was seen. It may quote the model, so it is text and never markup. */
  message: z.string(),
});
export type Reason = z.infer<typeof Reason>;

/** Whether nothing is wrong with a fix but that a person has to apply it. */
export function awaitsApply({ reasons }: { reasons: string[] }): boolean {
  return reasons.length > 0 && reasons.every((code) => code === "protected_path" || code === "fix_offered");
}

export function reason(code: ReasonCode, message: string): Reason {
  return { code, message: cut(oneLine(message), 600) };
}

export function reasonIf(applies: boolean, code: ReasonCode, message: string): Reason[] {
  return applies ? [reason(code, message)] : [];
}

/** One reason for all of `names`, or none when there are none. */
export function reasonNaming(names: string[], code: ReasonCode, sentence: (list: string) => string): Reason[] {
  const list = firstFew([...new Set(names)], 3, (name) => `\`${cut(name, 150)}\``);
  return reasonIf(names.length > 0, code, sentence(list));
}

/** One of the gate's sentences about Codex, said of another command that ran in its place. */
export function ofCommand(sentence: string): string {
  return sentence
    .replace(/^Codex\b(?!'s sandbox)/, "The command")
    .replace(/\bCodex(?= ran\.$|'s report\b)/, "the command");
}

/** One of the gate's sentences about Codex's edits, said of those that somebody has pushed. */
export function ofCommits(sentence: string): string {
  return sentence
    .replace(/^Codex (?=edited|took back)/, "Commits since the finding ")
    .replace("took back its", "took back their");
}
