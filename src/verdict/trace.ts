import { type Attempt, countedChanges, type Edit } from "./evidence.ts";
import { type Reason, reasonIf, reasonNaming } from "./reasons.ts";

/** Every sign that an edit was made or attempted. Traces add up, so a later attempt cannot take one back. */
export function signsOfEditing(attempts: Attempt[]): Reason[] {
  const edits = attempts.flatMap(({ trace }) => trace.edits);
  const subjects = (...signals: Edit["signal"][]): string[] =>
    edits.filter(({ signal }) => signals.includes(signal)).map(({ subject }) => subject ?? "(unnamed file)");

  const reverted = new Set([
    ...subjects("patch", "other_content"),
    ...attempts.flatMap(countedChanges).map(({ path }) => path),
  ]);
  const rewritten = subjects("rewritten").filter((path) => !reverted.has(path));
  // Tests make temporary files too, so these count only where Codex does not say that it had nothing to do.
  const removed = attempts
    .filter(({ report }) => report?.status !== "no_change_required")
    .flatMap(({ trace }) => trace.transient)
    .filter((path) => !reverted.has(path));

  return [
    ...reasonNaming([...reverted], "edit_reverted", (list) => `Codex edited ${list}, and none of that edit is left.`),
    ...reasonNaming(
      subjects("failed_patch"),
      "patch_failed",
      (list) => `Codex tried to patch ${list}, and the patch did not apply.`,
    ),
    ...reasonNaming(rewritten, "file_rewritten", (list) => `Codex rewrote ${list}, which ended as it began.`),
    ...reasonNaming(subjects("history"), "history_moved", (list) => `In git, ${list} moved while Codex ran.`),
    ...reasonNaming(
      reverted.size > 0 ? [] : removed,
      "new_file_removed",
      (list) => `Codex created ${list} and removed it again.`,
    ),
    ...reasonIf(
      attempts.some(({ diff }) => diff === null),
      "git_error",
      "git could not read the worktree after Codex ran.",
    ),
  ];
}
