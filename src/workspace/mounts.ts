// An overlay cannot span a mount, so a folder with one below it is put together from parts.
import fs from "node:fs";
import path from "node:path";
import { statOf } from "../git/raw-path.ts";
import type { Mounts } from "../system/operating-system.ts";

/** A `folder` starts empty, and the parts after it fill it. A `copy` is a link or a small file. */
export type Part = { path: string; as: "overlay" | "folder" | "copy" | "read-only" };

/** Others may refuse to be the lower layer, or may not answer. */
const LOCAL_FILE_SYSTEM = /^(ext[234]|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|overlay)$/;
const LARGEST_COPY = 2 ** 20;

export function hasMountBelow(folder: string, mounts: Mounts): boolean {
  return mounts.keys().some((point) => point.startsWith(`${folder}/`));
}

export function isOnLocalDisk(file: string, mounts: Mounts): boolean {
  const type = mounts.get(file);
  if (type !== undefined) return LOCAL_FILE_SYSTEM.test(type);
  return file === "/" || isOnLocalDisk(path.dirname(file), mounts);
}

/** `leaveOut` are paths that something else is mounted on. */
export function partsOf(folder: string, mounts: Mounts, leaveOut: string[]): Part[] {
  if (!hasMountBelow(folder, mounts)) return [{ path: folder, as: "overlay" }];
  const entries = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const parts = entries.flatMap((entry): Part[] => {
    if (leaveOut.includes(entry)) return [];
    if (mounts.has(entry) && !isOnLocalDisk(entry, mounts)) return [{ path: entry, as: "read-only" }];
    const stats = statOf(entry);
    if (stats?.isSymbolicLink()) return [{ path: entry, as: "copy" }];
    if (!stats || !isAllowed(entry, fs.constants.R_OK)) return [];
    if (stats.isDirectory() && isAllowed(entry, fs.constants.W_OK)) return partsOf(entry, mounts, leaveOut);
    return [{ path: entry, as: stats.isFile() && stats.size <= LARGEST_COPY ? "copy" : "read-only" }];
  });
  return [{ path: folder, as: "folder" }, ...parts];
}

/** An ordinary user's namespace knows one user and one group, and its overlay cannot write at or below anything else's. */
export function canBeCopiedUp(file: string): boolean {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return !stats || process.getuid?.() === 0 || (stats.uid === process.getuid?.() && stats.gid === process.getgid?.());
}

export function isAllowed(file: string | Buffer, access: number): boolean {
  try {
    fs.accessSync(file, access);
    return true;
  } catch {
    return false;
  }
}
