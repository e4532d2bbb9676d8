import * as z from "zod";
import { cut, oneLine } from "../text.ts";

const TRY_AGAIN = "Run the rework again.";
const GUIDE = "Say how to go about it, or make the change by hand.";
const JUDGE = "Check whether the code already meets the finding: waive it if so, otherwise say what is missing.";
const APPLY = "Read the saved patch and apply what is right, or run the rework again with guidance.";

/** Every reason code, with what a person should do about it. Codes are stored, so they are never renamed. */
export const ADVICE = {
  change_accounted_for: "Review the change.",
  no_change_proven: "Read the citations and resolve the finding.",

  sandbox_unavailable: "Allow unprivileged user namespaces on the machine, then run the rework again.",
  credentials_refused: "Replace the OpenAI key or sign in to Codex again, then run the rework again.",
  quota_exhausted: "Wait for the limit to reset or raise it, then run the rework again.",
  turn_failed: TRY_AGAIN,
  timed_out: "Raise `timeout-minutes` or split the finding.",
  cancelled: TRY_AGAIN,
  killed: "Check the machine's memory, then run the rework again.",
  nonzero_exit: "Read `stderr.log` in the evidence.",
  no_terminal_event: TRY_AGAIN,

  report_missing: GUIDE,
  reported_incomplete: GUIDE,
  report_contradicts_diff: APPLY,
  no_file_named: APPLY,
  named_file_unchanged: APPLY,
  stray_file: "If a tool generates the file, list it in `.gitignore` or `ignore-paths`. Then run the rework again.",
  repository_changed: "Make changes to a submodule or nested repository in that repository.",
  secret_in_change: "Find out how the secret became readable, and rotate it.",

  verify_failed: "Read `verify.log` in the evidence, then give guidance or finish the saved patch.",
  verify_failed_before: "Repair the branch or `verify-command` first.",
  verify_timed_out: "Raise `timeout-minutes` or use a quicker `verify-command`.",
  verify_not_run: TRY_AGAIN,

  edit_reverted: GUIDE,
  patch_failed: GUIDE,
  file_rewritten: "If a generator rewrites the file, list it in `ignore-paths`. Otherwise treat it as a revert.",
  history_moved: GUIDE,
  new_file_removed: GUIDE,
  git_error: "Read the log for git's message and check the worktree by hand.",

  claimed_change_missing: GUIDE,
  events_dropped: TRY_AGAIN,
  no_command_ran: JUDGE,
  citations_unchecked: "Use `rework-gate run` or the Action: a log alone cannot prove that no change is required.",
  no_citation: JUDGE,
  citation_not_found: JUDGE,
  suggestion_not_applied: "Commit the suggestion, or waive the finding if it is no longer wanted.",
  second_opinion_missing: TRY_AGAIN,
  second_opinion_failed: TRY_AGAIN,
  second_opinion_vetoed: JUDGE,
  second_opinion_unfounded: JUDGE,

  touches_dirty_file:
    "Keep earlier steps from changing that file (`npm ci`, not `npm install`), or apply the saved patch.",
  citation_outdated: TRY_AGAIN,
  fix_undone: "Two findings pull in opposite directions. Decide which one stands.",
  branch_moved: "Run the rework again once the branch is quiet, or apply the saved patch.",
  pull_request_closed: "Reopen the pull request and run the rework again, or apply the saved patch.",
  push_refused: "Give `push-token` the right to push this change, or apply the saved patch.",
} as const;

export type ReasonCode = keyof typeof ADVICE;

export const Reason = z.object({
  code: z.enum(Object.keys(ADVICE) as ReasonCode[]),
  /** One sentence on what was seen. It may quote the model, so it is text and never markup. */
  message: z.string(),
});
export type Reason = z.infer<typeof Reason>;

export function reason(code: ReasonCode, message: string): Reason {
  return { code, message: cut(oneLine(message), 600) };
}

export function reasonIf(applies: boolean, code: ReasonCode, message: string): Reason[] {
  return applies ? [reason(code, message)] : [];
}

/** One reason for all of `names`, or none when there are none. */
export function reasonNaming(names: string[], code: ReasonCode, sentence: (list: string) => string): Reason[] {
  const distinct = [...new Set(names)];
  const shown = distinct.slice(0, 3).map((name) => `\`${cut(name, 150)}\``);
  const more = distinct.length > shown.length ? ` and ${distinct.length - shown.length} more` : "";
  return reasonIf(distinct.length > 0, code, sentence(shown.join(", ") + more));
}
