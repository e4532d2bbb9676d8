// Puts files that are ready into the checkout, all of them or none.
import fs from "node:fs";
import path from "node:path";
import { foldersOf, isInside } from "../system/paths.ts";
import type { UndoLog } from "../system/undo-log.ts";
import { locate, type RawPath, readable, statOf } from "./raw-path.ts";
import type { Repository } from "./repository.ts";
import type { Delta } from "./trees.ts";

/** The new files are in `staging/new`. The old ones are kept in `staging` until the last step has worked. */
export function replaceFiles({ root, directory }: Repository, writes: Delta[], staging: string, log: UndoLog): void {
  const removed = writes.filter(({ after }) => !after);
  fs.mkdirSync(staging, { recursive: true });
  try {
    for (const [index, { raw, after }] of [...removed, ...writes.filter((delta) => delta.after)].entries()) {
      const [source, target] = [locate(path.join(staging, "new"), raw), locate(root, raw)];
      const backup = locate(staging, String(index));
      if (after) makeWayFor(root, raw, log);
      const old = statOf(target);
      if (old) duplicate(target, backup);
      log.add(...(old ? ["mv", "-fT", backup, target] : ["rm", "-f", target]));
      if (after) move(withPermissionsOf(old, source), target);
      else fs.rmSync(target, { force: true });
    }
    log.commit();
  } catch (error) {
    log.undo();
    throw error;
  }
  for (const { raw } of removed) removeEmptyFolders(root, raw, directory);
}

/** Makes the file's folders, and removes the emptied folder whose place it takes. */
function makeWayFor(root: string, raw: RawPath, log: UndoLog): void {
  for (const folder of foldersOf(raw).map((each) => locate(root, each))) {
    if (statOf(folder)) continue;
    log.add("rmdir", folder);
    fs.mkdirSync(folder);
  }
  const target = locate(root, raw);
  const stats = statOf(target);
  if (!stats?.isDirectory()) return;
  for (const name of fs.readdirSync(target, "latin1")) makeWayFor(root, `${raw}/${name}`, log);
  log.add("mkdir", "-m", (stats.mode & 0o7777n).toString(8), target);
  fs.rmdirSync(target);
}

/** git knows only whether a file is executable. The rest of its permissions are the user's. */
function withPermissionsOf(old: fs.BigIntStats | undefined, file: Buffer): Buffer {
  const fresh = statOf(file);
  if (!old?.isFile() || !fresh?.isFile()) return file;
  const executable = fresh.mode & 0o100n ? old.mode & 0o111n || (old.mode & 0o444n) >> 2n : 0n;
  fs.chmodSync(file, Number((old.mode & 0o666n) | executable));
  try {
    fs.chownSync(file, process.getuid?.() === 0 ? Number(old.uid) : -1, Number(old.gid));
  } catch {
    // Only root can give a file to a group that it is not in.
  }
  return file;
}

/** A hard link takes no room, but not every file system has them, and none crosses a mount. */
function duplicate(source: Buffer, target: Buffer): void {
  try {
    fs.linkSync(source, target);
  } catch {
    if (statOf(source)?.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source, "buffer"), target);
    else fs.copyFileSync(source, target);
  }
}

/** By a rename, so that the target is never half written. */
function move(source: Buffer, target: Buffer): void {
  try {
    fs.renameSync(source, target);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    const beside = Buffer.concat([target, Buffer.from(`.rework-gate-${process.pid}`)]);
    try {
      duplicate(source, beside);
      fs.renameSync(beside, target);
    } finally {
      fs.rmSync(beside, { force: true });
    }
  }
}

/** As git does. The folder that the user is in stays. */
function removeEmptyFolders(root: string, raw: RawPath, directory: string): void {
  for (const folder of foldersOf(raw).reverse()) {
    if (isInside(path.join(root, readable(folder)), directory)) return;
    try {
      fs.rmdirSync(locate(root, folder));
    } catch {
      // It holds something else, or has gone already.
      return;
    }
  }
}
