// The one place that writes to the user's checkout.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { foldersOf, isInside } from "../paths.ts";
import { type Checkout, isBeyondLink } from "./checkout.ts";
import { exportFiles, hashFiles } from "./files.ts";
import { mergeOnto } from "./merge.ts";
import { isFileOrLink, locate, type RawPath, readable, stampOf, statOf } from "./raw-path.ts";
import { type Delta, diffTrees, entriesAfter, type TreePair, treeWith } from "./trees.ts";

/**
 * Merges a fix with whatever the files hold by now, and writes all of it or none. Gives the paths that collide.
 * `removeLater` is told of the staging folder, so that it goes even if this process is killed.
 */
export async function writeFix(
  checkout: Checkout,
  fix: TreePair,
  removeLater: (folder: string) => void,
): Promise<string[]> {
  const {
    store,
    repository: { root },
  } = checkout;
  const deltas = await diffTrees(store.git, fix);
  const stamps = (): string => deltas.map(({ raw }) => stampOf(statOf(locate(root, raw)))).join();
  const stampsRead = stamps();

  const onDisk = deltas
    .map(({ raw }) => raw)
    .filter((raw) => isFileOrLink(statOf(locate(root, raw))) && !isBeyondLink(root, raw));
  const hashed = await hashFiles(store, onDisk, new Map(deltas.map(({ raw, before }) => [raw, before])));
  // A sparse checkout lacks files that nobody has deleted.
  const isSparse = checkout.repository.config.findLast(([key]) => key === "core.sparsecheckout")?.[1] === "true";
  const current = new Map(deltas.map(({ raw, before }) => [raw, hashed.get(raw) ?? (isSparse ? before : null)]));
  const now = await treeWith(store, fix.from, current);
  const { tree, conflicts } = await mergeOnto(store, now, fix);
  if (tree === null) return conflicts;
  const writes = await diffTrees(store.git, { from: now, to: tree });

  // Whole files are made first and then renamed, so that a full disk leaves no half of one.
  const staging = path.join(root, `.rework-gate-${randomUUID()}`);
  removeLater(staging);
  try {
    await exportFiles(store, entriesAfter(writes), staging);
    if (stamps() !== stampsRead) return await writeFix(checkout, fix, removeLater);
    const blocked = writes.filter((delta) => delta.after && isInTheWay(root, delta.raw, writes));
    if (blocked.length > 0) return blocked.map((delta) => delta.path);
    for (const { raw } of writes.filter(({ after }) => !after)) remove(checkout, raw);
    for (const { raw } of writes.filter(({ after }) => after)) moveIn(staging, root, raw);
    return [];
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

/** A file where the fix needs a folder, or the other way round, that the fix does not remove. */
function isInTheWay(root: string, raw: RawPath, writes: Delta[]): boolean {
  const stays = (file: RawPath): boolean => {
    const stats = statOf(locate(root, file));
    if (!stats?.isDirectory())
      return stats !== undefined && !writes.some((delta) => delta.raw === file && !delta.after);
    const names = fs.readdirSync(locate(root, file), "latin1");
    return names.length === 0 || names.some((name) => stays(`${file}/${name}`));
  };
  const firstFile = foldersOf(raw).find((folder) => !statOf(locate(root, folder))?.isDirectory());
  if (firstFile !== undefined) return stays(firstFile);
  return statOf(locate(root, raw))?.isDirectory() === true && stays(raw);
}

/** Folders that this leaves empty go too, as with git. */
function remove({ repository: { root, directory } }: Checkout, raw: RawPath): void {
  fs.rmSync(locate(root, raw), { force: true });
  for (const folder of foldersOf(raw).reverse()) {
    const isInUse = isInside(path.join(root, readable(folder)), directory);
    if (isInUse || !statOf(locate(root, folder)) || fs.readdirSync(locate(root, folder)).length > 0) return;
    fs.rmdirSync(locate(root, folder));
  }
}

function moveIn(staging: string, root: string, raw: RawPath): void {
  const [source, target] = [locate(staging, raw), locate(root, raw)];
  const [old, fresh] = [statOf(target), statOf(source)];
  // git knows only whether a file is executable. The rest of its permissions are the user's.
  if (old?.isFile() && fresh?.isFile()) {
    const executable = fresh.mode & 0o100n ? old.mode & 0o111n || (old.mode & 0o444n) >> 2n : 0n;
    fs.chmodSync(source, Number((old.mode & 0o666n) | executable));
    if (process.getuid?.() === 0) fs.chownSync(source, Number(old.uid), Number(old.gid));
  }
  fs.mkdirSync(locate(root, path.dirname(raw)), { recursive: true });
  fs.renameSync(source, target);
}
