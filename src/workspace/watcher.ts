import fs from "node:fs";
import path from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { PROTECTED_NAMES } from "../codex/config.ts";
import { stampOf } from "../git/raw-path.ts";
import { foldersOf } from "../system/paths.ts";
import { platform } from "../system/platform.ts";
import { ABSENT, type FileVersion, isPartOf, isSame, readVersion, statInView } from "./file-version.ts";

const VERSIONS_PER_FILE = 8;
const MOST_CONTENT = 64 * 2 ** 20;
const MOST_FOLDERS = 20_000;
/** How many folders are watched before anything runs, and then after each pause, which leaves the processor to Codex. */
const FOLDERS_AT_ONCE = { first: 500, later: 50 };
const PAUSE_MS = 10;

/** `settled` versions were read while no command ran, so they are not half-written. */
export type Watched = { passing: FileVersion[]; settled: FileVersion[] };

/** Keeps what the files below a folder held while Codex ran. */
export class Watcher {
  readonly files = new Map<string, Watched>();
  readonly startedAt = Date.now();
  private readonly watches = new Map<string, fs.FSWatcher>();
  /** Those that a recursive watch has seen. */
  private readonly folders = new Set<string>();
  private readonly seenMissing = new Set<string>();
  private readonly lastRead = { passing: new Map<string, string>(), settled: new Map<string, string>() };
  private readonly seenAt = new Map<string, { first: number; last: number }>();
  private contentHeld = 0;
  private nextBatch: NodeJS.Timeout | undefined;
  private readonly root: string;
  private readonly skips: (folder: string) => boolean;

  /** The `urgent` folders are watched from the start, however large the tree. */
  constructor(root: string, skips: (folder: string) => boolean, urgent: string[] = []) {
    this.root = root;
    this.skips = skips;
    if (platform.watches.areRecursive) this.watchAll();
    else this.enterInBatches(new Set(["", ...urgent]), FOLDERS_AT_ONCE.first + urgent.length);
  }

  /** Files and folders that went missing and are back with times from before the run, which nothing regenerated would have. */
  get movedAndBack(): string[] {
    return [...this.seenMissing].filter((file) => {
      const stats = statInView(path.join(this.root, file));
      // A file system that keeps no birth time gives 0.
      return (
        stats !== undefined && [stats.birthtimeMs, stats.mtimeMs].some((time) => time > 0 && time < this.startedAt)
      );
    });
  }

  /** From the first time that it was seen to be there until its last event. */
  lifetimeMs(file: string): number {
    const { first = 0, last = 0 } = this.seenAt.get(file) ?? {};
    return last - first;
  }

  /** To be called whenever no command is running. */
  settle(): void {
    for (const file of this.files.keys()) this.read(file, "settled", statInView(path.join(this.root, file)));
  }

  /** To be called once Codex has ended. */
  async drain(): Promise<void> {
    if (platform.watches.latencyMs > 0) await sleep(platform.watches.latencyMs);
    // Two turns of the event loop are sure to hold one poll, which drains the kernel's queue.
    await nextTurn();
    await nextTurn();
    this.settle();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  close(): void {
    clearTimeout(this.nextBatch);
    for (const watch of this.watches.values()) watch.close();
  }

  private watchAll(): void {
    const watch = fs.watch(this.root, { persistent: false, recursive: true }, (_, file) => {
      if (!file || file.split("/").includes(".git") || foldersOf(file).some(this.skips)) return;
      if (statInView(path.join(this.root, file))?.isDirectory()) this.folders.add(file);
      else this.visit(file);
    });
    this.watches.set(
      "",
      watch.on("error", () => {}),
    );
  }

  /** Watching a large tree takes about as long as a model's first answer, so nobody waits for it. */
  private enterInBatches(queue: Set<string>, count: number): void {
    let left = count;
    for (const folder of queue) {
      if (left-- === 0) {
        this.nextBatch = setTimeout(() => this.enterInBatches(queue, FOLDERS_AT_ONCE.later), PAUSE_MS);
        return;
      }
      queue.delete(folder);
      if (this.watches.has(folder)) continue;
      for (const entry of this.enter(folder)) if (entry.isDirectory()) queue.add(path.join(folder, entry.name));
    }
  }

  /** Watches a folder, and gives what it holds. */
  private enter(folder: string): fs.Dirent[] {
    if (folder !== "" && (this.skips(folder) || this.watches.size >= MOST_FOLDERS)) return [];
    const previous = this.watches.get(folder);
    try {
      const watch = fs.watch(`${this.root}/${folder}`, { persistent: false }, (_, name) =>
        this.onEvent(folder, name ?? ""),
      );
      this.watches.set(
        folder,
        watch.on("error", () => {}),
      );
      previous?.close();
      return fs
        .readdirSync(path.join(this.root, folder), { withFileTypes: true })
        .filter(({ name }) => name !== ".git");
    } catch {
      // It has gone again, or the machine has no watches left. The snapshot still finds what was written.
      return [];
    }
  }

  private onEvent(folder: string, name: string): void {
    const file = path.join(folder, name);
    // An event on a watched folder itself comes under that folder's own name.
    const isAboutItself =
      name === path.basename(path.join(this.root, folder)) && !fs.existsSync(path.join(this.root, file));
    if (name !== ".git" && (!isAboutItself || this.files.has(file))) this.visit(file);
  }

  private visit(file: string): void {
    const stats = statInView(path.join(this.root, file));
    if (!stats) this.seenMissing.add(file);
    const first = this.seenAt.get(file)?.first ?? (stats && Math.min(Date.now(), Number(stats.ctimeMs)));
    if (first) this.seenAt.set(file, { first, last: Date.now() });
    // A new folder may have been filled before its watch began.
    if (stats?.isDirectory()) for (const { name } of this.enter(file)) this.visit(path.join(file, name));
    else if (stats || !this.wasFolder(file)) this.read(file, "passing", stats);
  }

  /** Codex's sandbox makes and removes its protected folders around each command, often too quickly to be seen. */
  private wasFolder(file: string): boolean {
    return this.watches.has(file) || this.folders.has(file) || PROTECTED_NAMES.includes(path.basename(file));
  }

  private read(file: string, when: keyof Watched, stats: fs.BigIntStats | undefined): void {
    // The clock behind ctime ticks every few milliseconds, so in passing it vouches only for files too large to reread freely.
    const isReadAlready = this.lastRead[when].get(file) === stampOf(stats);
    if (isReadAlready && (when === "settled" || (stats?.size ?? 0) > 2 ** 16)) return;
    this.lastRead[when].set(file, stampOf(stats));
    if (when === "passing") this.lastRead.settled.delete(file);

    const watched = this.files.get(file) ?? { passing: [], settled: [] };
    this.files.set(file, watched);
    const versions = watched[when];
    const seen = readVersion(path.join(this.root, file));
    if (!seen || versions.some((earlier) => isSame(earlier, seen))) return;
    if (when === "passing" && isPartOf(versions.at(-1) ?? ABSENT, seen)) versions.pop();
    if (versions.length === VERSIONS_PER_FILE) versions.splice(VERSIONS_PER_FILE / 2, 1);
    this.contentHeld += seen.size;
    versions.push(this.contentHeld > MOST_CONTENT ? { ...seen, content: undefined } : seen);
  }
}
