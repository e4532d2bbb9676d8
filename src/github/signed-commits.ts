import { Problem } from "../problem.ts";
import type { Step } from "../worktree/commits.ts";
import type { Delta } from "../worktree/trees.ts";
import { type Client, toDo } from "./client.ts";

const CONTENTS = "`contents: write`";

type Mode = "100644" | "100755" | "120000";

/** GitHub signs what a bot commits through the Git Data API, as long as no author is named. */
export function createSignedCommits(
  { octokit, repo }: Client,
  base: { commit: string; tree: string },
  steps: Step[],
  contentOf: (delta: Delta) => Promise<Buffer>,
): Promise<string[]> {
  return toDo("create the commits", CONTENTS, async () => {
    const commits: string[] = [];
    for (const [index, { deltas, tree, message }] of steps.entries()) {
      const entries = [];
      for (const delta of deltas) {
        const isGone = delta.kind === "deleted";
        const blob = isGone
          ? null
          : await octokit.rest.git.createBlob({
              ...repo,
              content: (await contentOf(delta)).toString("base64"),
              encoding: "base64",
            });
        entries.push({
          path: delta.path,
          mode: (isGone ? delta.before : delta.after).mode as Mode,
          type: "blob" as const,
          sha: blob?.data.sha ?? null,
        });
      }
      const built = await octokit.rest.git.createTree({
        ...repo,
        base_tree: steps[index - 1]?.tree ?? base.tree,
        tree: entries,
      });
      if (built.data.sha !== tree)
        throw new Problem("GitHub built a tree that is not the one that was verified.", "Switch `sign-commits` off.");
      commits.push(
        (await octokit.rest.git.createCommit({ ...repo, message, tree, parents: [commits.at(-1) ?? base.commit] })).data
          .sha,
      );
    }
    return commits;
  });
}

export async function fastForward({ octokit, repo }: Client, branch: string, sha: string): Promise<void> {
  await toDo("move the branch", CONTENTS, () =>
    octokit.rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false }),
  );
}
