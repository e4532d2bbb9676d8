// The untracked files of the checkout, which no commit holds an original of.
import fs from "node:fs";
import { writeBlob } from "../git/blobs.ts";
import { type Checkout, wasIgnored } from "../git/checkout.ts";
import { hashFiles } from "../git/files.ts";
import { isFileOrLink, locate, type RawPath, readable, statOf } from "../git/raw-path.ts";
import type { TreeEntries } from "../git/trees.ts";
import { isCache } from "../workspace/caches.ts";
import { isAllowed } from "../workspace/mounts.ts";
import { walk } from "../workspace/view.ts";

const LARGEST_KEPT = 4 * 2 ** 20;
const MOST_KEPT = { files: 2000, bytes: 64 * 2 ** 20 };
const STAND_IN = Buffer.from("(This untracked file was too large, or one of too many, for its content to be kept.)\n");

export type Untracked = {
  stats: Map<RawPath, fs.BigIntStats>;
  /** What they held. One that was not kept has a stand-in, so that its change still shows. */
  originals: (paths: RawPath[]) => Promise<TreeEntries>;
  isLost: (raw: RawPath) => boolean;
};

/** Keeps the `wanted` files and the small ones. The others are never read unless they change. */
export async function keepUntracked(checkout: Checkout, wanted: Set<RawPath>): Promise<Untracked> {
  const { repository, store, untracked, submodules } = checkout;
  const stats = filesAtOrBelow(checkout, [...untracked, ...submodules]);
  const chosen = [...stats.keys()].filter((raw) => wanted.has(raw));
  let room = MOST_KEPT.bytes;
  for (const [raw, { size }] of [...stats].sort(([, a], [, b]) => Number(a.size - b.size)).slice(0, MOST_KEPT.files)) {
    room -= Number(size);
    if (size <= LARGEST_KEPT && room >= 0 && !wanted.has(raw)) chosen.push(raw);
  }
  const kept = await hashFiles(
    store,
    chosen.filter((raw) => stats.get(raw)?.isSymbolicLink() || isReadable(locate(repository.root, raw))),
    new Map(),
  );

  const isLost = (raw: RawPath): boolean => stats.has(raw) && !kept.has(raw);
  const originals = async (paths: RawPath[]): Promise<TreeEntries> => {
    const standIn = paths.some(isLost) ? { mode: "100644", id: await writeBlob(store.git, STAND_IN) } : null;
    return new Map(paths.filter((raw) => stats.has(raw)).map((raw) => [raw, kept.get(raw) ?? standIn]));
  };
  return { stats, originals, isLost };
}

/** Without what was ignored at the start, and caches. */
export function filesAtOrBelow(checkout: Checkout, paths: RawPath[]): Map<RawPath, fs.BigIntStats> {
  return filesIn(checkout, paths, (raw) => wasIgnored(checkout, raw) || isCache(readable(raw)));
}

/** Without caches, which hold what a package manager has installed. */
export function ignoredFilesAt(checkout: Checkout, paths: RawPath[]): Set<RawPath> {
  return new Set(filesIn(checkout, paths, (raw) => isCache(readable(raw))).keys());
}

function filesIn(
  { repository: { root } }: Checkout,
  paths: RawPath[],
  isLeftOut: (raw: RawPath) => boolean,
): Map<RawPath, fs.BigIntStats> {
  const skips = (folder: RawPath): boolean => isLeftOut(`${folder}/`) || !isReadable(locate(root, folder));
  const entries = paths
    .map((raw) => raw.replace(/\/$/, ""))
    .flatMap((raw) => {
      const stats = statOf(locate(root, raw));
      if (!stats?.isDirectory()) return stats ? [[raw, stats] as const] : [];
      return skips(raw) ? [] : [...walk(root, raw, skips)];
    });
  return new Map(entries.filter(([raw, stats]) => isFileOrLink(stats) && !isLeftOut(raw)));
}

function isReadable(file: Buffer): boolean {
  return isAllowed(file, fs.constants.R_OK);
}
