import fs from "node:fs";
import path from "node:path";
import { type Git, nulTerminated, type RawPath, rawPath } from "./git.ts";
import type { Repository } from "./repository.ts";

export type Listing = {
  /** Every folder that holds a tracked file, "" for the root. */
  directories: Set<string>;
  submodules: string[];
  /** Files that git was told not to look at. */
  assumedUnchanged: RawPath[];
  skipped: RawPath[];
};

export type Status = { changed: RawPath[]; untracked: RawPath[]; ignored: RawPath[] };

/** A git whose index is a copy of the real one, so that the user's own is never written. */
export function withPrivateIndex({ git, gitDir }: Repository, file: string): Git {
  const real = path.join(gitDir, "index");
  if (fs.existsSync(real)) copyWithTimes(real, file);
  return git.with({ env: { GIT_INDEX_FILE: file, GIT_OPTIONAL_LOCKS: "1" } });
}

/** git trusts entries that are older than the index, so a fresh timestamp would hide same-second edits. */
export function copyWithTimes(from: string, to: string): void {
  const { atime, mtime } = fs.statSync(from);
  fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(to, atime, Math.floor(mtime.getTime() / 1000));
}

export async function listIndex(git: Git): Promise<Listing> {
  const listing: Listing = { directories: new Set([""]), submodules: [], assumedUnchanged: [], skipped: [] };
  let previousFolder = "";
  // By line, not `-z`: @actions/exec takes quadratic time over output that has no line ends.
  for (const line of (await git.text(["ls-files", "--stage", "-v", "--abbrev=4"])).split("\n")) {
    const file = unquoted(line.slice(line.indexOf("\t") + 1));
    const tag = line[0];
    if (tag === "h" || tag === "s") listing.assumedUnchanged.push(rawPath(file));
    if (tag === "S" || tag === "s") listing.skipped.push(rawPath(file));
    if (line.startsWith("160000", 2)) listing.submodules.push(file);
    const folder = file.slice(0, Math.max(0, file.lastIndexOf("/")));
    if (folder !== previousFolder) addFoldersOf(file, listing.directories);
    previousFolder = folder;
  }
  return listing;
}

export async function listFiles(git: Git): Promise<string[]> {
  return (await git.text(["ls-files"])).split("\n").filter(Boolean).map(unquoted);
}

function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  const controls: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
  return name
    .slice(1, -1)
    .replace(/\\(\d{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (controls[code] ?? code),
    );
}

export function addFoldersOf(file: string, directories: Set<string>): void {
  for (const folder of foldersOf(file)) directories.add(folder);
}

/** `a/b/c` gives `a` and `a/b`. */
export function foldersOf(file: string): string[] {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
}

/** How the worktree differs from the index. A nested repository shows as an untracked `folder/`. */
export async function readStatus(git: Git, { withIgnored }: { withIgnored: boolean }): Promise<Status> {
  const ignoredMode = withIgnored ? "matching" : "no";
  const entries = await git.fields([
    "status",
    "--porcelain",
    "-z",
    "-uall",
    `--ignored=${ignoredMode}`,
    "--no-renames",
    "--ignore-submodules=all",
  ]);
  const pathsWhere = (matches: (state: string) => boolean): RawPath[] =>
    entries.filter((entry) => matches(entry.charAt(1))).map((entry) => entry.slice(3));
  return {
    changed: pathsWhere((state) => !" ?!".includes(state)),
    untracked: pathsWhere((state) => state === "?"),
    ignored: pathsWhere((state) => state === "!"),
  };
}

export async function updateIndex(git: Git, flags: string[], paths: RawPath[]): Promise<void> {
  if (paths.length > 0) await git.bytes(["update-index", ...flags, "-z", "--stdin"], nulTerminated(paths));
}
