import { readBlobs } from "../git/blobs.ts";
import { type CommitPlan, treeOf } from "../git/commits.ts";
import type { Git } from "../git/git.ts";
import { diffTrees } from "../git/trees.ts";
import { Problem } from "../problem.ts";
import { type Client, explainingFailure } from "./client.ts";

const CONTENTS = "`contents: write`";

type Mode = "100644" | "100755" | "120000";

/** GitHub signs what a bot commits through the Git Data API, as long as no author is named. */
export function createSignedCommits(
  { octokit, repo }: Client,
  git: Git,
  base: string,
  plans: CommitPlan[],
): Promise<string[]> {
  const upload = async (id: string): Promise<string> => {
    const [content = ""] = await readBlobs(git, [id], Number.POSITIVE_INFINITY);
    return (await octokit.rest.git.createBlob({ ...repo, content: content.toString("base64"), encoding: "base64" }))
      .data.sha;
  };
  return explainingFailure("create the commits", CONTENTS, async () => {
    const commits: string[] = [];
    for (const [index, { tree, message }] of plans.entries()) {
      const from = plans[index - 1]?.tree ?? (await treeOf(git, base));
      const entries = [];
      for (const { path, before, after } of await diffTrees(git, { from, to: tree })) {
        entries.push({
          path,
          mode: (after ?? before)?.mode as Mode,
          type: "blob" as const,
          sha: after && (await upload(after.id)),
        });
      }
      const built = await octokit.rest.git.createTree({ ...repo, base_tree: from, tree: entries });
      if (built.data.sha !== tree)
        throw new Problem("GitHub built a tree that is not the one that was verified.", "Switch `sign-commits` off.");
      const { data } = await octokit.rest.git.createCommit({
        ...repo,
        message,
        tree,
        parents: [commits.at(-1) ?? base],
      });
      commits.push(data.sha);
    }
    return commits;
  });
}

export async function fastForward({ octokit, repo }: Client, branch: string, sha: string): Promise<void> {
  await explainingFailure("move the branch", CONTENTS, () =>
    octokit.rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false }),
  );
}
