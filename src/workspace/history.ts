// What a workspace's own `.git` says of commits and stashes. Only its logs are read, and no git runs on it.
import path from "node:path";
import type { Checkout } from "../git/checkout.ts";
import { statOf } from "../git/raw-path.ts";
import type { Edit } from "../verdict/evidence.ts";
import { readVersion } from "./file-version.ts";
import type { Worktree } from "./workspace.ts";

export function historyEdits({ repository }: Checkout, { upperGitDir, kept }: Worktree, startedAt: number): Edit[] {
  const logs = {
    HEAD: ["logs/HEAD", repository.gitDir],
    "refs/stash": ["logs/refs/stash", repository.commonDir],
  } as const;
  return Object.entries(logs).flatMap(([subject, [log, realGitDir]]): Edit[] => {
    const file = path.join(upperGitDir, log);
    if (!((statOf(file)?.mtimeMs ?? 0) >= startedAt)) return [];
    const earlier = new Set(String(readVersion(path.join(kept?.gitDir ?? realGitDir, log))?.content).split("\n"));
    const added = String(readVersion(file)?.content)
      .split("\n")
      .filter((line) => !earlier.has(line));
    // `git stash` and `git reset` log a move from a commit to itself.
    return added.some((line) => /^(\w+) (?!\1)\w+ /.test(line)) ? [{ signal: "history", subject }] : [];
  });
}
