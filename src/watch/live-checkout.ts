// The checkout itself as the place of work. It is only read.
import fs from "node:fs";
import path from "node:path";
import { type Checkout, isBeyondLink } from "../git/checkout.ts";
import { hashFiles } from "../git/files.ts";
import { isFileOrLink, locate, type RawPath, rawPath, readable, stampOf, statOf } from "../git/raw-path.ts";
import { diffTrees, entriesIn, isSameEntry, SUBMODULE_MODE, type TreeEntries, treeWith } from "../git/trees.ts";
import { foldersOf } from "../system/paths.ts";
import { isCache } from "../workspace/caches.ts";
import { Watcher } from "../workspace/watcher.ts";
import type { Worktree } from "../workspace/workspace.ts";
import { filesAtOrBelow, ignoredFilesAt, keepUntracked, type Untracked } from "./untracked.ts";

export class LiveCheckout {
  /** Each file's stamp when it was last compared. */
  private readonly stamps = new Map<RawPath, string>();
  private readonly checkout: Checkout;
  readonly watcher: Watcher;
  readonly untracked: Untracked;
  private readonly reflogs: string;
  private readonly ignoredAtStart: Set<RawPath>;

  private constructor(
    checkout: Checkout,
    watcher: Watcher,
    untracked: Untracked,
    reflogs: string,
    ignoredAtStart: Set<RawPath>,
    underReview: RawPath[],
  ) {
    this.checkout = checkout;
    this.watcher = watcher;
    this.untracked = untracked;
    this.reflogs = reflogs;
    this.ignoredAtStart = ignoredAtStart;
    for (const [raw, stats] of untracked.stats) this.stamps.set(raw, stampOf(stats));
    // git compares times by the second, and the watcher can miss events.
    for (const raw of underReview) this.stamps.set(raw, this.stampAt(raw));
  }

  /** Keeps what git does not, and begins to watch. The originals of `wanted` are kept at any size. */
  static async open(checkout: Checkout, underReview: string[], wanted: RawPath[]): Promise<LiveCheckout> {
    const reviewed = underReview.map(rawPath);
    const untracked = await keepUntracked(checkout, new Set([...reviewed, ...wanted]));
    const skips = (folder: string): boolean => checkout.ignored.has(rawPath(`${folder}/`)) || isCache(`${folder}/`);
    const watcher = new Watcher(checkout.repository.root, skips, [...new Set(underReview.flatMap(foldersOf))]);
    return new LiveCheckout(
      checkout,
      watcher,
      untracked,
      copyReflogs(checkout),
      ignoredFilesAt(checkout, [...checkout.ignored]),
      reviewed,
    );
  }

  /** What the files held when it was opened. */
  async atStart(paths: RawPath[]): Promise<TreeEntries> {
    const { store, tree } = this.checkout;
    return new Map([...(await entriesIn(store, tree, paths)), ...(await this.untracked.originals(paths))]);
  }

  /** The files that differed from HEAD when it was opened: what they held then, and what HEAD has. */
  async dirt(): Promise<Record<"now" | "inHead", TreeEntries>> {
    const { store, head, tree } = this.checkout;
    const deltas = await diffTrees(store.git, { from: head ?? (await store.git.text(["mktree"], "")), to: tree });
    const tracked = deltas.filter(({ before, after }) => ![before?.mode, after?.mode].includes(SUBMODULE_MODE));
    const inHead: TreeEntries = new Map([
      ...this.untracked.stats.keys().map((raw) => [raw, null] as const),
      ...tracked.map(({ raw, before }) => [raw, before] as const),
    ]);
    return { inHead, now: await this.atStart([...inHead.keys()]) };
  }

  /** No commit would carry these, so no check may see them. */
  async newIgnoredFiles(): Promise<RawPath[]> {
    const listed = await this.checkout.index.fields([
      "ls-files",
      "--others",
      "--ignored",
      "--exclude-standard",
      "--directory",
      "-z",
    ]);
    const isNew = (raw: RawPath): boolean => !this.ignoredAtStart.has(raw) && !this.untracked.stats.has(raw);
    return [...ignoredFilesAt(this.checkout, listed)].filter(isNew);
  }

  /** The checkout as a worktree, and the tree to compare it with. `earlier` has originals from before a held attempt. */
  async against(earlier: TreeEntries): Promise<{ worktree: Worktree; start: string }> {
    const { repository, store, tree } = this.checkout;
    const { root, directory, gitDir } = repository;
    const tracked = await entriesIn(store, tree, [...earlier.keys()]);
    const untracked = async (paths: RawPath[]): Promise<TreeEntries> => {
      const kept = await this.untracked.originals(paths.filter((raw) => !earlier.has(raw)));
      return new Map([
        ...kept,
        ...paths.flatMap((raw) => (earlier.get(raw) ? [[raw, earlier.get(raw) ?? null] as const] : [])),
      ]);
    };
    return {
      start: await treeWith(store, tree, new Map(earlier.entries().filter(([raw]) => tracked.get(raw)))),
      worktree: {
        root,
        directory,
        upper: root,
        upperGitDir: gitDir,
        gitFor: (git) => git,
        writes: () => this.writes([...earlier.keys()]),
        kept: { untracked, gitDir: this.reflogs },
      },
    };
  }

  /** Those of `files` that have changed since they were compared, and no longer hold what `tree` does. */
  async movedOn(files: string[], tree: string): Promise<string[]> {
    const { store } = this.checkout;
    const stale = files.map(rawPath).filter((raw) => this.stamps.get(raw) !== this.stampAt(raw));
    const judged = await entriesIn(store, tree, stale);
    const now = await hashFiles(
      store,
      stale.filter((raw) => this.stampAt(raw)),
      judged,
    );
    return stale.filter((raw) => !isSameEntry(judged.get(raw), now.get(raw))).map(readable);
  }

  /** By the private index, so it makes no difference what the command stages, commits or stashes. */
  private async writes(earlier: RawPath[]): Promise<{ written: RawPath[]; removed: RawPath[] }> {
    const { repository, index, submodules, readAt } = this.checkout;
    const statAt = (raw: RawPath): fs.BigIntStats | undefined => statOf(locate(repository.root, raw));
    const [tracked, others] = await Promise.all([
      index.fields(["diff-files", "--name-only", "-z", "--no-renames", "--ignore-submodules=all"]),
      index.fields(["ls-files", "--others", "--exclude-standard", "--directory", "-z"]),
    ]);
    // A folder may have taken a tracked file's place.
    const found = filesAtOrBelow(this.checkout, [...others, ...submodules, ...tracked]);
    const watched = [...this.watcher.files.keys()].map(rawPath).filter((raw) => (statAt(raw)?.ctimeMs ?? 0) >= readAt);
    const suspects = new Set([...this.stamps.keys(), ...found.keys(), ...watched]);
    const differing = [...suspects].filter((raw) => (this.stamps.get(raw) ?? "") !== this.stampAt(raw));

    const all = [...new Set([...earlier, ...tracked, ...differing])].filter((raw) => !isOwnOutput(statAt(raw)));
    for (const raw of all) this.stamps.set(raw, this.stampAt(raw));
    const isThere = (raw: RawPath): boolean => Boolean(this.stamps.get(raw)) && !isBeyondLink(repository.root, raw);
    return { written: all.filter(isThere), removed: all.filter((raw) => !isThere(raw)) };
  }

  private stampAt(raw: RawPath): string {
    const stats = statOf(locate(this.checkout.repository.root, raw));
    return isFileOrLink(stats) ? stampOf(stats) : "";
  }
}

/** `2> gate.log` in the checkout is the gate's writing, and no part of the fix. */
function isOwnOutput(stats: fs.BigIntStats | undefined): boolean {
  return [1, 2].some((descriptor) => {
    const { dev, ino } = fs.fstatSync(descriptor, { bigint: true });
    return stats?.dev === dev && stats.ino === ino;
  });
}

function copyReflogs({ repository: { gitDir, commonDir }, store }: Checkout): string {
  const folder = path.join(store.folder, "reflogs");
  fs.mkdirSync(path.join(folder, "logs/refs"), { recursive: true });
  for (const [from, log] of [
    [gitDir, "logs/HEAD"],
    [commonDir, "logs/refs/stash"],
  ] as const) {
    if (fs.existsSync(path.join(from, log))) fs.copyFileSync(path.join(from, log), path.join(folder, log));
  }
  return folder;
}
