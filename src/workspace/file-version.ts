import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { statOf } from "../git/raw-path.ts";
import { platform } from "../system/platform.ts";

const LARGEST_READ = 16 * 2 ** 20;

/** What a path held at one moment. */
export type FileVersion = {
  kind: "absent" | "file" | "executable" | "link";
  size: number;
  digest: string;
  /** Dropped once too much is held in memory. */
  content: Buffer | undefined;
};

export const ABSENT: FileVersion = versionOf("absent", Buffer.alloc(0));

function versionOf(kind: FileVersion["kind"], content: Buffer): FileVersion {
  return { kind, size: content.length, digest: digestOf(content), content };
}

function digestOf(content: Buffer): string {
  return hash("sha1", content, "base64");
}

/** An overlay marks a deleted file by a device of that name. */
export function statInView(file: string): fs.BigIntStats | undefined {
  const stats = statOf(file);
  return stats?.isCharacterDevice() ? undefined : stats;
}

/** Undefined when the path cannot be read. Codex controls it, so no link is followed and no pipe waited on. */
export function readVersion(file: string): FileVersion | undefined {
  const stats = statInView(file);
  if (!stats) return ABSENT;
  try {
    if (fs.realpathSync.native(path.dirname(file)) !== path.dirname(file)) return ABSENT;
    if (stats.isSymbolicLink()) return versionOf("link", fs.readlinkSync(file, "buffer"));
    if (!stats.isFile() || stats.size > LARGEST_READ) return undefined;
    const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
    try {
      return platform.isOpenAt(descriptor, file)
        ? versionOf(stats.mode & 0o100n ? "executable" : "file", fs.readFileSync(descriptor))
        : undefined;
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {
    return undefined;
  }
}

export function isSame(one: FileVersion, other: FileVersion): boolean {
  return one.kind === other.kind && one.digest === other.digest;
}

/** Whether `seen` could be a moment in writing `whole`: not there yet, or only its beginning. */
export function isPartOf(seen: FileVersion, whole: FileVersion): boolean {
  return whole.content !== undefined && seen.digest === digestOf(whole.content.subarray(0, seen.size));
}
