// What was written in a workspace, as git trees.
import path from "node:path";
import { type Checkout, isBeyondLink, wasIgnored } from "../git/checkout.ts";
import { hashFiles } from "../git/files.ts";
import { isFileOrLink, locate, nulTerminated, type RawPath, rawPath, readable, statOf } from "../git/raw-path.ts";
import {
  type Delta,
  diffTrees,
  entriesAfter,
  entriesIn,
  isSameEntry,
  type TreeEntries,
  type TreePair,
  treeWith,
} from "../git/trees.ts";
import { foldersOf } from "../system/paths.ts";
import { isCache } from "./caches.ts";
import type { Worktree } from "./workspace.ts";

/** `from` is the start, with the untracked files that changed. Ignored files and caches are in neither tree. */
export type Snapshot = TreePair & {
  deltas: Delta[];
  /** Files that were written, and hold what they held at the start. */
  rewritten: string[];
  /** The submodule or nested repository that a changed file lies in, by that file. */
  repositories: Map<string, string>;
};

/** `made` is the change that the workspace was made with. */
export async function takeSnapshot(checkout: Checkout, workspace: Worktree, made: TreePair): Promise<Snapshot> {
  const { store } = checkout;
  const [{ written, removed }, given] = await Promise.all([workspace.writes(), diffTrees(store.git, made)]);
  const atStart = await entriesIn(store, made.from, [...written, ...removed]);
  const ignored = await ignoredAmongUntracked(
    checkout,
    workspace,
    written.filter((raw) => !atStart.get(raw)),
  );
  const counts = (raw: RawPath): boolean =>
    Boolean(atStart.get(raw)) || !(ignored.has(raw) || wasIgnored(checkout, raw) || isCache(readable(raw)));
  const [kept, gone] = [written.filter(counts), removed.filter(counts)];
  const untracked = [...kept, ...gone].filter((raw) => !atStart.get(raw));

  const [now, originals] = await Promise.all([
    hashFiles(store, kept, atStart, (git) => workspace.gitFor(git, "read")),
    workspace.kept?.untracked(untracked) ?? untrackedOriginals(checkout, untracked),
  ]);
  const differs = (raw: RawPath): boolean => !isSameEntry(atStart.get(raw) ?? originals.get(raw), now.get(raw));
  const changed = [...kept, ...gone].filter(differs);

  const from = await treeWith(store, made.from, new Map(originals.entries().filter(([raw]) => differs(raw))));
  const untouched = given.filter(({ raw }) => !atStart.has(raw));
  const to = await treeWith(
    store,
    from,
    new Map([...entriesAfter(untouched), ...changed.map((raw) => [raw, now.get(raw) ?? null] as const)]),
  );
  const inRepositories = changed
    .filter((raw) => !atStart.get(raw))
    .flatMap((raw): [string, string][] => {
      const folder = foldersOf(raw).find((each) => isRepository(checkout, workspace, each));
      return folder ? [[readable(raw), readable(folder)]] : [];
    });
  return {
    from,
    to,
    deltas: await diffTrees(store.git, { from, to }),
    rewritten: kept.filter((raw) => !differs(raw)).map(readable),
    repositories: new Map(inRepositories),
  };
}

/** Those of `files` that no snapshot would hold. */
export async function ignoredAmong(
  checkout: Checkout,
  workspace: Worktree,
  tree: string,
  files: string[],
): Promise<Set<string>> {
  const tracked = await entriesIn(checkout.store, tree, files.map(rawPath));
  const untracked = [...tracked.keys()].filter((raw) => !tracked.get(raw));
  return new Set([...(await ignoredAmongUntracked(checkout, workspace, untracked))].map(readable));
}

async function ignoredAmongUntracked(checkout: Checkout, workspace: Worktree, paths: RawPath[]): Promise<Set<RawPath>> {
  // What was ignored stays so: rewriting `.gitignore` must not bring an existing `.env` into a commit.
  const known = new Set(paths.filter((raw) => wasIgnored(checkout, raw) || isCache(readable(raw))));
  const others = paths.filter((raw) => !known.has(raw));
  if (others.length === 0) return known;
  // Exit 1 means none. On an error too, a file that is not shown to be ignored goes on counting.
  const { stdout } = await workspace
    .gitFor(checkout.store.git, "read")
    .attempt(["check-ignore", "--no-index", "-z", "--stdin"], nulTerminated(others.map((raw) => `./${raw}`)));
  const listed = stdout.toString("latin1").split("\0").slice(0, -1);
  return known.union(new Set(listed.map((raw) => raw.slice(2))));
}

/** A file that has changed since the start has no original to be had, so a fix that needs it will collide. */
async function untrackedOriginals(
  { repository: { root }, store, tree, readAt }: Checkout,
  paths: RawPath[],
): Promise<TreeEntries> {
  const unchanged = paths.filter((raw) => {
    const stats = statOf(locate(root, raw));
    return isFileOrLink(stats) && stats.ctimeMs <= readAt && !isBeyondLink(root, raw);
  });
  const tracked = await entriesIn(store, tree, unchanged);
  return hashFiles(
    store,
    unchanged.filter((raw) => !tracked.get(raw)),
    new Map(),
  );
}

function isRepository({ repository, submodules }: Checkout, { upper }: Worktree, folder: RawPath): boolean {
  const hasGit = (root: string): boolean =>
    Boolean(
      statOf(locate(root, path.join(folder, ".git/HEAD"))) ?? statOf(locate(root, path.join(folder, ".git")))?.isFile(),
    );
  return submodules.has(folder) || hasGit(repository.root) || hasGit(upper);
}
