// Codex's report against what git shows.
import { type Attempt, countedChanges } from "./evidence.ts";
import { type Reason, reason, reasonIf, reasonNaming } from "./reasons.ts";

/** Why the report is not the one that the diff calls for; empty when it is. */
export function statusFaults(attempt: Attempt, expected: "completed" | "no_change_required"): Reason[] {
  const { report } = attempt;
  if (report?.status === expected) return [];
  switch (report?.status) {
    case undefined:
      if (!attempt.isProse) return [reason("report_missing", "Codex ended without a valid report.")];
      // A diff is a claim by itself. Silence with no diff claims nothing.
      return reasonIf(
        expected === "no_change_required" && attempt.lastMessage.trim() === "",
        "report_missing",
        "Codex ended without a last message.",
      );
    case "incomplete":
      return [reason("reported_incomplete", "Codex reported that it did not finish.")];
    case "needs_input":
      return [reason("needs_input", `Codex asks: ${report.summary}`)];
    case "completed":
      return [
        reason("claimed_change_missing", `Codex reported a completed fix, but ${noChangeShown(attempt)}.`),
        ...ignoredFiles(attempt),
      ];
    case "no_change_required":
      return [reason("report_contradicts_diff", "Codex reported that no change was required, but git shows one.")];
  }
}

/** Why a change is not accounted for; empty when it is. */
export function changeFaults(attempt: Attempt): Reason[] {
  const status = statusFaults(attempt, "completed");
  const repositories = (attempt.diff ?? []).filter(({ kind }) => kind === "repository").map(({ path }) => path);
  return [
    ...reasonNaming(attempt.pathsWithSecrets, "secret_in_change", (list) => `A secret was written into ${list}.`),
    ...reasonNaming(
      attempt.copiesOfIgnored ?? [],
      "ignored_file_copied",
      (list) => `The content of a file that git ignores was copied into ${list}.`,
    ),
    ...(status.length > 0 ? status : namingFaults(attempt)),
    ...reasonNaming(
      repositories,
      "repository_changed",
      (list) => `The submodule or nested repository ${list} changed.`,
    ),
  ];
}

/** Why a report of no change does not stand by itself; empty when it does. */
export function noChangeFaults(attempt: Attempt): Reason[] {
  const status = statusFaults(attempt, "no_change_required");
  if (status.length > 0) return status;
  return [
    ...reasonNaming(
      namedButUnchanged(attempt),
      "claimed_change_missing",
      (list) => `Codex reported editing ${list}; ${noChangeShown(attempt)}.`,
    ),
    ...ignoredFiles(attempt),
    ...reasonIf(
      attempt.commandsSucceeded === 0 && !attempt.isOtherCommand,
      "no_command_ran",
      "Codex ran no successful command before it answered.",
    ),
  ];
}

function namingFaults(attempt: Attempt): Reason[] {
  if (!attempt.report) return [];
  const named = new Set(attempt.report?.changed_files);
  const counted = countedChanges(attempt);
  const unnamed = (...kinds: string[]): string[] =>
    (attempt.diff ?? [])
      .filter(({ generated, isPatched }) => !generated || isPatched)
      .filter(({ kind, path, excused }) => kinds.includes(kind) && !excused && !named.has(path))
      .map(({ path }) => path);
  return [
    ...reasonNaming(
      namedButUnchanged(attempt),
      "named_file_unchanged",
      (list) => `Codex reported editing ${list}; git shows no change there.`,
    ),
    ...ignoredFiles(attempt),
    ...reasonNaming(unnamed("added"), "stray_file", (list) => `Codex left ${list} behind without reporting it.`),
    ...reasonIf(
      !counted.some(({ path }) => named.has(path)),
      "no_file_named",
      "The report names none of the changed files.",
    ),
    ...reasonNaming(
      unnamed("modified", "deleted"),
      "unreported_change",
      (list) => `Codex changed or deleted ${list} without reporting it.`,
    ),
  ];
}

function namedButUnchanged({ report, diff, ignoredInReport = [] }: Attempt): string[] {
  const explained = new Set([...(diff ?? []).map(({ path }) => path), ...ignoredInReport]);
  return (report?.changed_files ?? []).filter((file) => !explained.has(file));
}

function ignoredFiles({ ignoredInReport = [] }: Attempt): Reason[] {
  return reasonNaming(
    ignoredInReport,
    "named_file_ignored",
    (list) => `Codex reported editing ${list}, which is ignored, so no commit would carry it.`,
  );
}

function noChangeShown({ diff, diffAssumed }: Attempt): string {
  if (diff === null) return "its change could not be read";
  return diffAssumed ? "no diff was given" : "git shows no change";
}
