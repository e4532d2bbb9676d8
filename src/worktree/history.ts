import fs from "node:fs";
import path from "node:path";
import { copyWithTimes } from "./private-index.ts";
import { type Repository, resolveCommit } from "./repository.ts";

export type History = {
  head: string | null;
  /** `ref: refs/heads/...`, or a commit when detached. */
  headFile: string;
  reflogLength: number;
  /** Null for a branch that another worktree has checked out: that one is not Codex's to move, nor ours. */
  refs: Record<string, string | null>;
};

function readIfPresent(file: string): string {
  return fs.existsSync(file) ? fs.readFileSync(file, "latin1") : "";
}

/** In the sandbox `.git` is read-only. Refs that move then are somebody else's work, so they are not even read. */
export async function readHistory({ git, gitDir, root }: Repository, gitIsWritable: boolean): Promise<History> {
  const [head, listed] = await Promise.all([
    resolveCommit(git, "HEAD"),
    gitIsWritable ? git.text(["for-each-ref", "--format=%(refname) %(objectname) %(worktreepath)"]) : "",
  ]);
  const refs = [...listed.matchAll(/^(refs\/(?!remotes\/|prefetch\/)\S+) (\w+) (.*)$/gm)].map(
    ([, name, id, worktree]) => [name, worktree === "" || worktree === root ? id : null],
  );
  return {
    head,
    headFile: readIfPresent(path.join(gitDir, "HEAD")),
    reflogLength: fs.statSync(path.join(gitDir, "logs/HEAD"), { throwIfNoEntry: false })?.size ?? 0,
    refs: Object.fromEntries(refs),
  };
}

/** Commits that HEAD visited in between, such as one that was reset away. */
export function commitsVisited({ gitDir }: Repository, before: History, after: History): string[] {
  if (after.reflogLength === before.reflogLength) return [];
  const entries = readIfPresent(path.join(gitDir, "logs/HEAD")).slice(before.reflogLength);
  return [...entries.matchAll(/^\w+ (\w+) /gm)].flatMap(([, id]) => (id && id !== before.head ? [id] : []));
}

export function refsMoved(before: History, after: History): string[] {
  const names = Object.keys({ ...before.refs, ...after.refs });
  const moved = names.filter(
    (name) => before.refs[name] !== null && after.refs[name] !== null && before.refs[name] !== after.refs[name],
  );
  return before.head === after.head && before.headFile === after.headFile ? moved : ["HEAD", ...moved];
}

/** For a Codex that can write to `.git`. The function returned puts HEAD, refs, the stash and the index back. */
export async function guardHistory(repository: Repository, scratch: string): Promise<() => Promise<void>> {
  const { git, gitDir, commonDir } = repository;
  const before = await readHistory(repository, true);
  const kept = [path.join(gitDir, "index"), path.join(commonDir, "logs/refs/stash")]
    .filter((file) => fs.existsSync(file))
    .map((file) => ({ file, copy: path.join(scratch, `kept-${path.basename(file)}`) }));
  for (const { file, copy } of kept) copyWithTimes(file, copy);

  return async () => {
    for (const name of refsMoved(before, await readHistory(repository, true)).reverse()) {
      const branch = name === "HEAD" ? /^ref: (.*)/.exec(before.headFile)?.[1] : undefined;
      const target = name === "HEAD" ? before.head : before.refs[name];
      if (branch) await git.bytes(["symbolic-ref", "HEAD", branch]);
      else await git.bytes(["update-ref", "--no-deref", ...(target ? [name, target] : ["-d", name])]);
    }
    for (const { file, copy } of kept) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      copyWithTimes(copy, file);
    }
  };
}
