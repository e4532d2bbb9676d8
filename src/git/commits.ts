import type { Git } from "./git.ts";

/** One commit to make. */
export type CommitPlan = { tree: string; message: string };

/** Each follows on from the one before, and the first from `base`. */
export async function createCommits(
  git: Git,
  base: string,
  plans: CommitPlan[],
  author: { name: string; email: string },
): Promise<string[]> {
  // These two outrank `user.name` and `user.email`, and the checkout may set any of the three.
  const identity = ["author", "committer"].flatMap((role) => [
    [`${role}.name`, author.name],
    [`${role}.email`, author.email],
  ]);
  const authored = git.with({ config: Object.fromEntries(identity) });
  const commits: string[] = [];
  for (const { tree, message } of plans) {
    commits.push(await authored.text(["commit-tree", "--no-gpg-sign", "-p", commits.at(-1) ?? base, tree], message));
  }
  return commits;
}

export function treeOf(git: Git, commit: string): Promise<string> {
  return git.text(["rev-parse", `${commit}^{tree}`]);
}

export async function treesOf(git: Git, commits: string[]): Promise<string[]> {
  return (await git.text(["rev-parse", ...commits.map((commit) => `${commit}^{tree}`)])).split("\n");
}

/** From the commit's own text, which in a shallow repository is the only place that names them. */
export async function readCommit(git: Git, commit: string): Promise<{ parents: string[]; message: string }> {
  const [header = "", ...paragraphs] = (await git.text(["cat-file", "commit", commit])).split("\n\n");
  return { parents: header.match(/(?<=^parent )\w+$/gm) ?? [], message: paragraphs.join("\n\n") };
}
