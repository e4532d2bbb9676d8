// The user's checkout as a run finds it. Nothing here writes to it.
import fs from "node:fs";
import path from "node:path";
import { foldersOf } from "../system/paths.ts";
import type { Git } from "./git.ts";
import { type ObjectStore, temporaryFile } from "./object-store.ts";
import { isFileOrLink, locate, nulTerminated, type RawPath, statOf } from "./raw-path.ts";
import { type Repository, resolveCommit } from "./repository.ts";
import { SUBMODULE_MODE } from "./trees.ts";

export type Checkout = {
  repository: Repository;
  store: ObjectStore;
  head: string | null;
  /** The tracked files, with their uncommitted changes. An untracked file is read only once Codex changes it. */
  tree: string;
  /** Ignored files, and ignored folders with a `/` at their end. */
  ignored: Set<RawPath>;
  /** Untracked files, and nested repositories with a `/` at their end. */
  untracked: Set<RawPath>;
  submodules: Set<RawPath>;
  /** A git with a private index of `tree`, which knows each file's times as they were read. */
  index: Git;
  /** In milliseconds. What changes after this is not part of the start. */
  readAt: number;
  /** Whether somebody may edit it during the run. */
  isShared: boolean;
  /** Files on disk that a check must not see, unless its tree has them. */
  leftOut?: RawPath[];
};

export async function readCheckout(repository: Repository, store: ObjectStore, isShared: boolean): Promise<Checkout> {
  const readAt = Date.now();
  const git = withCopyOfIndex(repository, store);
  const [head, listing, firstStatus] = await Promise.all([
    resolveCommit(git, "HEAD"),
    git.bytes(["ls-files", "--stage", "-v", "--abbrev=4", "-z"]).then((bytes) => `\0${bytes.toString("latin1")}`),
    readStatus(git),
  ]);
  const listed = (tag: string, mode = "\\d+"): RawPath[] =>
    [...listing.matchAll(new RegExp(`\0${tag} ${mode} [^\t]+\t([^\0]+)`, "g"))].map(([, raw = ""]) => raw);
  const isOnDisk = (raw: RawPath): boolean => isFileOrLink(statOf(locate(repository.root, raw)));

  // These two bits tell git not to look at a file, which may differ all the same.
  const [assumed, skipped] = [listed("[hs]"), listed("[Ss]").filter(isOnDisk)];
  await updateIndex(git, ["--no-assume-unchanged"], assumed);
  await updateIndex(git, ["--no-skip-worktree"], skipped);
  const { changed, ignored, untracked } = assumed.length + skipped.length > 0 ? await readStatus(git) : firstStatus;

  const submodules = new Set(listed(".", SUBMODULE_MODE));
  const present = new Set(changed.filter((raw) => isOnDisk(raw) && !isBeyondLink(repository.root, raw)));
  await updateIndex(
    git,
    ["--force-remove"],
    changed.filter((raw) => !present.has(raw) && !submodules.has(raw)),
  );
  await updateIndex(git, ["--add", "--replace"], [...present]);
  return {
    repository,
    store,
    head,
    tree: await git.text(["write-tree"]),
    ignored: new Set(ignored),
    untracked: new Set(untracked),
    submodules,
    index: git,
    readAt,
    isShared,
  };
}

export function wasIgnored({ ignored }: Checkout, raw: RawPath): boolean {
  return ignored.has(raw) || foldersOf(raw).some((folder) => ignored.has(`${folder}/`));
}

export function wasUntracked({ untracked }: Checkout, raw: RawPath): boolean {
  return untracked.has(raw) || foldersOf(raw).some((folder) => untracked.has(`${folder}/`));
}

/** Where a link took a folder's place, git refuses to look for the files beyond it. */
export function isBeyondLink(root: string, raw: RawPath): boolean {
  return foldersOf(raw).some((folder) => statOf(locate(root, folder))?.isSymbolicLink());
}

function withCopyOfIndex({ gitDir }: Repository, store: ObjectStore): Git {
  const [real, copy] = [path.join(gitDir, "index"), temporaryFile(store)];
  const times = fs.statSync(real, { throwIfNoEntry: false });
  if (times) {
    fs.copyFileSync(real, copy, fs.constants.COPYFILE_FICLONE);
    // git trusts entries that are older than the index, so a fresh timestamp would hide same-second edits.
    fs.utimesSync(copy, times.atime, Math.floor(times.mtimeMs / 1000));
  }
  // With optional locks, `git status` brings the times in the copy up to date.
  return store.git.with({ env: { GIT_INDEX_FILE: copy, GIT_OPTIONAL_LOCKS: "1" } });
}

async function readStatus(git: Git): Promise<Record<"changed" | "ignored" | "untracked", RawPath[]>> {
  const flags = ["--porcelain", "-z", "-uall", "--ignored=matching", "--no-renames", "--ignore-submodules=all"];
  const entries = await git.fields(["status", ...flags]);
  const pathsWhere = (matches: (state: string) => boolean): RawPath[] =>
    entries.filter((entry) => matches(entry.charAt(1))).map((entry) => entry.slice(3));
  return {
    changed: pathsWhere((state) => !" ?!".includes(state)),
    ignored: pathsWhere((state) => state === "!"),
    untracked: pathsWhere((state) => state === "?"),
  };
}

async function updateIndex(git: Git, flags: string[], paths: RawPath[]): Promise<void> {
  if (paths.length > 0) await git.bytes(["update-index", ...flags, "-z", "--stdin"], nulTerminated(paths));
}
