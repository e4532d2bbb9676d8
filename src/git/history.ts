// A checkout of depth 1 does not show what a pull request changes. Its own commits and their parents are all that takes.
import { Problem } from "../problem.ts";
import type { Git } from "./git.ts";
import type { RemoteBranch } from "./remote.ts";
import { isShallow, type Repository, resolveCommit } from "./repository.ts";

export type PullRequestCommits = { baseBranch: string; commits: string[] };

/**
 * Makes `origin/BASE...HEAD` the pull request. Unless it is so already, that ref is put where the pull request leaves
 * its base. Gives what puts it back.
 */
export async function fetchHistory(
  repository: Repository,
  remote: RemoteBranch,
  { baseBranch, commits }: PullRequestCommits,
): Promise<() => Promise<unknown>> {
  const { git } = repository;
  if (isShallow(repository) && (await parentsOf(git, commits)) === null) await remote.deepen(commits, "--depth=2");

  const parents = new Set(await parentsOf(git, commits));
  const forks = [...parents.difference(new Set(commits))];
  if (forks.length === 0) throw new Problem("The pull request shares no commit with its base.", "");
  // Where the base was merged in, only its own history tells which of its commits is the latest.
  if (isShallow(repository) && (await latestOf(git, forks)).length > 1) {
    const times = await git.text(["show", "--no-patch", "--format=%ct", ...forks]);
    await remote.deepen(forks, `--shallow-since=@${Math.min(...times.split("\n").map(Number))} +0000`);
  }
  const [mergeBase = ""] = await latestOf(git, forks);
  await remote.fetchContents([...commits.map((commit) => [commit]), [commits.at(-1) ?? "", mergeBase]]);

  const ref = `refs/remotes/origin/${baseBranch}`;
  const before = await resolveCommit(git, ref);
  const found = before && (await git.attempt(["merge-base", before, commits.at(-1) ?? ""]));
  if (!found || String(found.stdout).trim() !== mergeBase) await git.bytes(["update-ref", ref, mergeBase]);
  return async () => before && git.attempt(["update-ref", ref, before]);
}

/** Null if one of the commits is missing, or is where a shallow history ends. */
async function parentsOf(git: Git, commits: string[]): Promise<string[] | null> {
  const { code, stdout } = await git.attempt(["rev-list", "--no-walk", "--parents", ...commits]);
  const lines = String(stdout).trim().split("\n");
  const parents = lines.map((line) => line.split(" ").slice(1));
  return code === 0 && parents.every(({ length }) => length > 0) ? parents.flat() : null;
}

async function latestOf(git: Git, commits: string[]): Promise<string[]> {
  return commits.length === 1 ? commits : (await git.text(["merge-base", "--independent", ...commits])).split("\n");
}
