import { claimFaults } from "./claim.ts";
import { type Attempt, countedChanges } from "./evidence.ts";
import { type Reason, reasonIf, reasonNaming } from "./reasons.ts";

/** Why a change is not accounted for, `verify-command` aside; empty when it is. */
export function changeFaults(attempt: Attempt): Reason[] {
  const claim = claimFaults(attempt, "completed");
  const repositories = (attempt.diff ?? []).filter(({ kind }) => kind === "repository").map(({ path }) => path);
  return [
    ...reasonNaming(attempt.pathsWithSecrets, "secret_in_change", (list) => `A secret was written into ${list}.`),
    ...(claim.length > 0 ? claim : namingFaults(attempt)),
    ...reasonNaming(
      repositories,
      "repository_changed",
      (list) => `The submodule or nested repository ${list} changed.`,
    ),
  ];
}

function namingFaults(attempt: Attempt): Reason[] {
  const named = new Set(attempt.report?.changed_files);
  const changed = new Set(attempt.diff?.map(({ path }) => path));
  const counted = countedChanges(attempt);
  const unchanged = [...named].filter((path) => !changed.has(path));
  const stray = counted.filter(({ kind, path }) => kind === "added" && !named.has(path)).map(({ path }) => path);
  return [
    ...reasonNaming(
      unchanged,
      "named_file_unchanged",
      (list) => `Codex reported editing ${list}; git shows no change there.`,
    ),
    ...reasonNaming(stray, "stray_file", (list) => `Codex left ${list} behind without reporting it.`),
    ...reasonIf(
      !counted.some(({ path }) => named.has(path)),
      "no_file_named",
      "The report names none of the changed files.",
    ),
  ];
}
