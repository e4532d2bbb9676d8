import path from "node:path";
import type { Git } from "./git.ts";
import { type Delta, stage } from "./trees.ts";

const AUTHOR = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };

/** One finding's fix, ready to be committed. */
export type Step = { deltas: Delta[]; tree: string; message: string };

/** The tree of `parent` with the deltas and nothing else, whatever else is dirty in the worktree. */
export async function treeWith(git: Git, parent: string, deltas: Delta[], scratch: string): Promise<string> {
  const building = git.with({ env: { GIT_INDEX_FILE: path.join(scratch, "commit-index") } });
  await building.bytes(["read-tree", parent]);
  await stage(building, deltas);
  return building.text(["write-tree"]);
}

export async function commitSteps(git: Git, base: string, steps: Step[]): Promise<string[]> {
  const authored = git.with({ config: { "user.name": AUTHOR.name, "user.email": AUTHOR.email } });
  const commits: string[] = [];
  for (const { tree, message } of steps) {
    commits.push(await authored.text(["commit-tree", "--no-gpg-sign", "-p", commits.at(-1) ?? base, tree], message));
  }
  return commits;
}
