import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const LARGEST_READ = 16 * 2 ** 20;

/** What a path held at one moment. */
export type Sighting = {
  kind: "absent" | "file" | "executable" | "link";
  size: number;
  digest: string;
  /** Dropped once too much is held in memory. */
  content: Buffer | undefined;
};

export const ABSENT: Sighting = sightingOf("absent", Buffer.alloc(0));

function sightingOf(kind: Sighting["kind"], content: Buffer): Sighting {
  return { kind, size: content.length, digest: digestOf(content), content };
}

function digestOf(content: Buffer): string {
  return createHash("sha1").update(content).digest("base64");
}

export function statOf(file: string): fs.BigIntStats | undefined {
  try {
    return fs.lstatSync(file, { bigint: true, throwIfNoEntry: false });
  } catch {
    // A file has taken the place of one of its folders.
    return undefined;
  }
}

/** Undefined when the path cannot be read. Codex controls it, so no link is followed and no pipe waited on. */
export function look(file: string): Sighting | undefined {
  const stats = statOf(file);
  if (!stats) return ABSENT;
  try {
    if (fs.realpathSync.native(path.dirname(file)) !== path.dirname(file)) return ABSENT;
    if (stats.isSymbolicLink()) return sightingOf("link", fs.readlinkSync(file, "buffer"));
    if (!stats.isFile() || stats.size > LARGEST_READ) return undefined;
    const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
    try {
      const isThatFile = fs.readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(file);
      return isThatFile
        ? sightingOf(stats.mode & 0o100n ? "executable" : "file", fs.readFileSync(descriptor))
        : undefined;
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {
    return undefined;
  }
}

export function isSame(one: Sighting, other: Sighting): boolean {
  return one.kind === other.kind && one.digest === other.digest;
}

/** Whether `seen` could be a moment in writing `whole`: not there yet, or only its beginning. */
export function isPartOf(seen: Sighting, whole: Sighting): boolean {
  return whole.content !== undefined && seen.digest === digestOf(whole.content.subarray(0, seen.size));
}
