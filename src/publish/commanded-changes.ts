// What each `/rework apply` and `/rework undo` would change, found with git alone.
import type { Assessment } from "../gate/assess.ts";
import type { PostedCommand } from "../gate/command.ts";
import type { PullRequest } from "../gate/pull-request.ts";
import { isOffered } from "../gate/record-history.ts";
import { commitFor, TRAILERS, trailersIn } from "../gate/trailers.ts";
import { readCommit, treeOf } from "../git/commits.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { withPatch } from "../git/patches.ts";
import type { RemoteBranch } from "../git/remote.ts";
import { diffTrees, type TreePair } from "../git/trees.ts";
import type { PullRequestView } from "../github/pull-request-state.ts";
import { Problem } from "../problem.ts";
import { type CommitStyle, fixMessage, undoMessage } from "../render/commit-message.ts";

export type CommitSource = { store: ObjectStore; remote: RemoteBranch; style: CommitStyle };

/** One commit that a command asks for. */
export type CommandedChange = {
  command: PostedCommand;
  findings: string[];
  /** Set where an earlier job pushed it, and died before it could say so. */
  pushedAs: string | undefined;
  /** Null when the change cannot be rebuilt. `tree` is the branch now. */
  build: (source: CommitSource, tree: string) => Promise<(TreePair & { message: string }) | null>;
};

/** Undoings come first, the latest commit before those that it builds on. */
export function commandedChanges(view: PullRequestView): CommandedChange[] {
  return [...undoings(view), ...view.assessment.toApply.map((toApply) => application(toApply, view))];
}

function application(
  { command, flag }: Assessment["toApply"][number],
  { pull, assessment }: PullRequestView,
): CommandedChange {
  const { id, url, saved } = flag;
  const record = assessment.history.posted.findLast(({ record }) =>
    record.findings.some((each) => each.id === id),
  )?.record;
  const finding = record?.findings.find((each) => each.id === id) ?? { id, url };
  const build: CommandedChange["build"] = async ({ store, remote, style }, tree) => {
    // On the commit that it was made for, the patch fits exactly, and merging does the rest.
    let from = (record && (await fetchedTree({ store, remote }, record.head, pull))) ?? tree;
    if (!saved?.patch) return null;
    let to = await withPatch(store, from, saved.patch);
    // An offer that rests on another fits only once that is applied.
    if (!to) [from, to] = [tree, await withPatch(store, tree, saved.patch)];
    if (!to) return null;
    const files = await diffTrees(store.git, { from, to });
    // The summary of a held rework says what went wrong, which is no subject.
    const report = { subject: saved.subject, summary: isOffered(flag) ? saved.summary : "" };
    return { from, to, message: fixMessage({ findings: [finding], report, files, appliedBy: command.post }, style) };
  };
  return { command, findings: [id], pushedAs: commitBy(command, TRAILERS.finding, id, pull), build };
}

function undoings({ pull, assessment: { toUndo, history } }: PullRequestView): CommandedChange[] {
  const positionOf = (commit: string | null): number => pull.commits.findIndex(({ sha }) => sha === commit);
  return toUndo
    .filter(({ commit }, index) => index === toUndo.findIndex((other) => other.commit === commit))
    .map(({ commit, finding, command }) => ({
      command,
      // Findings that asked for the same thing share a commit, and lose it together.
      findings: [
        ...new Set([finding, ...history.verdicts.filter((each) => each.commit === commit).map(({ id }) => id)]),
      ],
      sha: positionOf(commit) < 0 ? (commitFor(finding, pull) ?? commit) : commit,
    }))
    .toReversed()
    .toSorted((a, b) => positionOf(b.sha) - positionOf(a.sha))
    .map(({ command, findings, sha }) => ({
      command,
      findings,
      pushedAs: commitBy(command, TRAILERS.undoes, findings[0] ?? "", pull),
      build: async ({ store, remote, style }) => {
        const from = await fetchedTree({ store, remote }, sha, pull);
        if (!from) return null;
        const {
          parents: [parent],
          message,
        } = await readCommit(store.git, sha);
        if (!parent) return null;
        await remote.fetch(parent);
        const to = await treeOf(store.git, parent);
        return { from, to, message: undoMessage({ sha, message, findings }, command.post, style) };
      },
    }));
}

function commitBy(
  { post }: PostedCommand,
  trailer: string,
  finding: string,
  { commits }: PullRequest,
): string | undefined {
  return commits.find(
    ({ message }) =>
      trailersIn(message, TRAILERS.command).includes(post.id) && trailersIn(message, trailer).includes(finding),
  )?.sha;
}

/** Null for a commit that a force-push has taken away for good. Any other failure may pass, so it ends nothing. */
async function fetchedTree(
  { store, remote }: Pick<CommitSource, "store" | "remote">,
  commit: string,
  { commits }: PullRequest,
): Promise<string | null> {
  // It comes from a record, and must not be taken for an option.
  if (!/^[0-9a-f]{40,64}$/.test(commit)) return null;
  try {
    await remote.fetch(commit);
  } catch (error) {
    if (!(error instanceof Problem) || commits.some(({ sha }) => sha === commit)) throw error;
    // This fails too unless the remote answers.
    await remote.head();
    return null;
  }
  return treeOf(store.git, commit);
}
