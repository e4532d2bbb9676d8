// The one place that writes to the user's checkout.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { foldersOf } from "../system/paths.ts";
import type { Scratch } from "../system/scratch.ts";
import { type Checkout, isBeyondLink, wasUntracked } from "./checkout.ts";
import { exportFiles, hashFiles } from "./files.ts";
import { mergeOnto } from "./merge.ts";
import { isFileOrLink, locate, type RawPath, stampOf, statOf } from "./raw-path.ts";
import { replaceFiles } from "./replace-files.ts";
import { type Delta, diffTrees, entriesAfter, type TreePair, treeWith } from "./trees.ts";

/**
 * Merges a fix with whatever the files hold by now, and writes all of it or none. Gives the paths that collide.
 * `scratch` takes it back and removes the staging folder if this process is killed.
 */
export async function writeFix(
  checkout: Checkout,
  fix: TreePair,
  scratch: Pick<Scratch, "removeLater" | "undoLog">,
): Promise<string[]> {
  const {
    store,
    repository: { root },
  } = checkout;
  const [deltas, originals] = await Promise.all([
    diffTrees(store.git, fix),
    diffTrees(store.git, { from: checkout.tree, to: fix.from }),
  ]);
  // A file that came with a folder that the user moved looks old, but it is not what the fix was made on.
  const movedIn = originals.filter(({ raw }) => !wasUntracked(checkout, raw));
  if (movedIn.length > 0) return movedIn.map((delta) => delta.path);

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
  scratch.removeLater(staging);
  try {
    await exportFiles(store, entriesAfter(writes), path.join(staging, "new"));
    if (stamps() !== stampsRead) return await writeFix(checkout, fix, scratch);
    const blocked = writes.filter((delta) => delta.after && isInTheWay(root, delta.raw, writes));
    if (blocked.length > 0) return blocked.map((delta) => delta.path);
    replaceFiles(checkout.repository, writes, staging, scratch.undoLog);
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
