// What a pull request itself has changed since an earlier commit of it. What came with its base is left out.
import { treesOf } from "./commits.ts";
import { mergeAroundConflicts } from "./merge.ts";
import type { ObjectStore } from "./object-store.ts";
import type { RemoteBranch } from "./remote.ts";
import { isShallow, type Repository } from "./repository.ts";
import type { TreePair } from "./trees.ts";

const DEPTHS = [20, 300, 5000];

/** `from` is the earlier commit as it would be on today's base. `touched` has a file once for each commit that changed it. */
export type ChangesSince = { change: TreePair; touched: string[] };

export type History = { repository: Repository; store: ObjectStore; remote: RemoteBranch; head: string; base: string };

/** Null if the commit's history does not meet the base's. */
export async function changesSince(history: History, earlier: string): Promise<ChangesSince | null> {
  const { repository, store, remote, head, base } = history;
  const { git } = store;
  const mergeBaseOf = async (commit: string): Promise<string> =>
    String((await git.attempt(["merge-base", commit, base])).stdout).trim();
  const newBase = await mergeBaseOf(head);
  await remote.fetch(earlier);
  // After a rebase, neither its own commits nor the base that it had are among those that were fetched.
  for (const depth of isShallow(repository) ? DEPTHS : [])
    if (newBase !== "" && (await mergeBaseOf(earlier)) === "")
      await remote.deepen([earlier, newBase], `--depth=${depth}`);
  const oldBase = await mergeBaseOf(earlier);
  if (oldBase === "" || newBase === "") return null;
  await remote.fetchContents([
    [head, earlier],
    [earlier, oldBase],
    [newBase, oldBase],
  ]);

  const [then = "", now = "", from = "", to = ""] = await treesOf(git, [earlier, head, oldBase, newBase]);
  const own = ["--no-merges", "--cherry-pick", "--right-only", `${earlier}...${head}`, `^${newBase}`];
  const commits = await git.bytes(["rev-list", ...own]);
  const touched = await git.bytes(
    ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-renames", "--no-commit-id"],
    commits,
  );
  return {
    change: { from: from === to ? then : await mergeAroundConflicts(store, then, { from, to }), to: now },
    touched: String(touched).split("\0").filter(Boolean),
  };
}
