import fs from "node:fs";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { SANDBOX_PLACEHOLDERS } from "./placeholders.ts";
import { ABSENT, isPartOf, isSame, look, type Sighting, statOf } from "./sighting.ts";

const SIGHTINGS_PER_FILE = 8;
const MOST_CONTENT = 64 * 2 ** 20;
const MOST_NEW_FOLDERS = 2000;
/** inotify's queue overflows at this length without a word. */
const QUEUE_LENGTH = 16_384;

/** `settled` sightings were made while no command ran, so they are not half-written. */
export type Watched = { passing: Sighting[]; settled: Sighting[] };

/** Keeps what files held while Codex ran. One watch a folder: a recursive one goes deaf after `sed -i`. */
export class Watcher {
  readonly files = new Map<string, Watched>();
  readonly startedAt = Date.now();
  private readonly watches = new Map<string, fs.FSWatcher>();
  private readonly seenMissing = new Set<string>();
  private readonly unsettled = new Set<string>();
  private readonly lastRead = new Map<string, string>();
  private events = 0;
  private contentHeld = 0;
  private newFolders = 0;
  private lostAFolder = false;

  constructor(
    private readonly root: string,
    private readonly folders: Set<string>,
  ) {
    for (const folder of folders) this.watch(folder);
  }

  /** Whether a change may have gone by unseen. */
  get mayHaveMissed(): boolean {
    return this.lostAFolder || this.events >= QUEUE_LENGTH;
  }

  /** Files and folders that went missing and are back with times from before the run, which nothing regenerated would have. */
  get movedAndBack(): string[] {
    return [...this.seenMissing].filter((file) => {
      const stats = statOf(path.join(this.root, file));
      // A file system that keeps no birth time gives 0.
      return (
        stats !== undefined && [stats.birthtimeMs, stats.mtimeMs].some((time) => time > 0 && time < this.startedAt)
      );
    });
  }

  /** To be called whenever no command is running. */
  settle(): void {
    for (const file of this.unsettled) this.keep(file, "settled", look(path.join(this.root, file)));
    this.unsettled.clear();
  }

  async stop(): Promise<void> {
    // Two turns of the event loop are sure to hold one poll, which drains the kernel's queue.
    await nextTurn();
    await nextTurn();
    for (const watch of this.watches.values()) watch.close();
  }

  private watch(folder: string): void {
    const previous = this.watches.get(folder);
    try {
      const watch = fs.watch(`${this.root}/${folder}`, { persistent: false }, (_, name) =>
        this.onEvent(folder, name ?? ""),
      );
      this.watches.set(
        folder,
        watch.on("error", () => this.lose()),
      );
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") this.lose();
    }
    previous?.close();
  }

  private lose(): void {
    this.lostAFolder = true;
  }

  private onEvent(folder: string, name: string): void {
    this.events++;
    const file = path.join(folder, name);
    const stats = statOf(path.join(this.root, file));
    if (!stats) this.seenMissing.add(file);
    // An event on a watched folder itself comes under that folder's own name.
    const isAboutAFolder = name === path.basename(path.join(this.root, folder)) || this.watches.has(file);
    const isNoFile = !stats && !this.files.has(file) && isAboutAFolder;
    if (isNoFile || (SANDBOX_PLACEHOLDERS.includes(name) && !this.folders.has(file))) return;
    this.visit(file, stats);
  }

  private visit(file: string, stats: fs.BigIntStats | undefined): void {
    if (stats?.isDirectory()) {
      this.enter(file);
      return;
    }
    this.unsettled.add(file);
    const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;
    // The clock behind ctime ticks every few milliseconds, so it vouches only for files too large to reread freely.
    if (this.lastRead.get(file) === version && (stats?.size ?? 0) > 2 ** 16) return;
    this.lastRead.set(file, version);
    this.keep(file, "passing", look(path.join(this.root, file)));
  }

  /** A folder that is new or was made again may have been filled before its watch began. */
  private enter(folder: string): void {
    if (!this.folders.has(folder) && !this.watches.has(folder) && ++this.newFolders > MOST_NEW_FOLDERS) return;
    this.watch(folder);
    for (const name of namesIn(path.join(this.root, folder))) {
      const stats = statOf(path.join(this.root, folder, name));
      if (name !== ".git" && stats && stats.ctimeMs >= this.startedAt) this.visit(path.join(folder, name), stats);
    }
  }

  private keep(file: string, when: keyof Watched, seen: Sighting | undefined): void {
    const watched = this.files.get(file) ?? { passing: [], settled: [] };
    this.files.set(file, watched);
    const sightings = watched[when];
    if (!seen || sightings.some((earlier) => isSame(earlier, seen))) return;
    const previous = sightings.at(-1) ?? ABSENT;
    if (when === "passing" && isPartOf(previous, seen)) sightings.pop();
    if (sightings.length === SIGHTINGS_PER_FILE) sightings.splice(SIGHTINGS_PER_FILE / 2, 1);
    this.contentHeld += seen.size;
    sightings.push(this.contentHeld > MOST_CONTENT ? { ...seen, content: undefined } : seen);
  }
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    // It went as quickly as it came.
    return [];
  }
}
