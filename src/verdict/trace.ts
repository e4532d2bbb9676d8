import { type Attempt, countedChanges, type Edit } from "./evidence.ts";
import { type Reason, reasonIf, reasonNaming } from "./reasons.ts";

const UNNAMED = "(unnamed file)";

/** The files that held an edit which is gone now, whatever else has changed. */
export function filesTakenBack(attempts: Attempt[]): string[] {
  const inDiff = new Set(attempts.at(-1)?.diff?.map(({ path }) => path));
  const files = attempts.flatMap((attempt) => [
    ...(attempt.trace.takenBack ?? []),
    ...attempt.trace.edits
      .filter(({ signal }) => signal === "patch" || signal === "other_content")
      .map(({ subject }) => subject ?? UNNAMED),
    ...countedChanges(attempt)
      .filter(({ path, excused }) => !excused && !inDiff.has(path) && !attempts.at(-1)?.straysRemoved?.includes(path))
      .map(({ path }) => path),
  ]);
  return [...new Set(files)];
}

/** New files that are no part of the work by its own report, such as a test's output. */
export function straysOf(attempt: Attempt): string[] {
  return countedChanges(attempt)
    .filter(({ kind, path }) => kind === "added" && attempt.report?.changed_files.includes(path) === false)
    .map(({ path }) => path);
}

/** Tidying those away is no revert. */
export function withStraysRemoved(attempt: Attempt, earlier: Attempt[]): Attempt {
  const isWork = (path: string): boolean => earlier.some(({ report }) => report?.changed_files.includes(path));
  const isLeft = (file: string): boolean => attempt.diff?.some(({ path }) => path === file) ?? true;
  const straysRemoved = earlier.flatMap(straysOf).filter((file) => !isLeft(file) && !isWork(file));
  return straysRemoved.length > 0 ? { ...attempt, straysRemoved } : attempt;
}

export function newFilesRemoved({ trace, straysRemoved = [] }: Attempt): string[] {
  return [...new Set([...trace.transient, ...straysRemoved])];
}

/** A revert seldom restores every byte: Codex's patches add a last newline, for one. */
export function leftoversOfRevert(attempts: Attempt[]): Reason[] {
  return reasonNaming(
    attempts.at(-1)?.substance === "line_ends" ? filesTakenBack(attempts) : [],
    "only_white_space_left",
    (list) => `Codex took back its edit of ${list}. Only trailing white space, blank lines or line ends still differ.`,
  );
}

/** Every sign that an edit was made or attempted. Traces add up, so a later attempt cannot take one back. */
export function signsOfEditing(attempts: Attempt[]): Reason[] {
  const edits = attempts.flatMap(({ trace }) => trace.edits);
  const subjects = (...signals: Edit["signal"][]): string[] =>
    edits.filter(({ signal }) => signals.includes(signal)).map(({ subject }) => subject ?? UNNAMED);

  const strays = attempts.at(-1)?.straysRemoved ?? [];
  const reverted = new Set([
    ...subjects("patch", "other_content"),
    ...attempts.flatMap(countedChanges).flatMap(({ path }) => (strays.includes(path) ? [] : path)),
  ]);
  const rewritten = subjects("rewritten").filter((path) => !reverted.has(path));
  // Tests make temporary files too, so these count only where Codex does not say that it had nothing to do, or only asks.
  const removed = attempts
    .filter(({ report }) => report?.status !== "no_change_required" && report?.status !== "needs_input")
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
      "The worktree could not be read after Codex ran.",
    ),
  ];
}
