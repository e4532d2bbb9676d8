import type { Conversation } from "../gate/pull-request.ts";
import { commitFor } from "../gate/trailers.ts";

/** What had become of a fix at the merge. `unknown`: the branch was rewritten, perhaps by a squash that kept the fix. */
export type Fate = "kept" | "undone" | "reverted" | "dropped" | "unknown";

type Commits = Conversation["commits"];
/** `base` is the head that the fix was pushed on. */
type Fix = { findingId: string; commit: string; base: string };

/** By the commits of the merged pull request. A later edit by hand to the same lines does not show in them. */
export function fateOf({ findingId, commit, base }: Fix, conversation: Conversation): Fate {
  const { commits } = conversation;
  const named = (name: string | null): Commits[number] | undefined => commits.find(({ sha }) => sha === name);
  const found = named(commit) ?? named(commitFor(findingId, conversation));
  if (!found) return named(base) ? "dropped" : "unknown";
  const later = commits.slice(commits.indexOf(found) + 1);
  return isReverted(commit, later) || isReverted(found.sha, later) ? "reverted" : "kept";
}

/** A revert can itself be reverted. */
function isReverted(sha: string, later: Commits): boolean {
  return later.some(
    (revert, index) =>
      [...revert.message.matchAll(/^This reverts commit ([0-9a-f]{7,})/gm)].some(([, name = ""]) =>
        sha.startsWith(name),
      ) && !isReverted(revert.sha, later.slice(index + 1)),
  );
}
