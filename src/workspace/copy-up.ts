// What the user saves shows through an overlay, and would join Codex's edit of the same file. A file that is already
// in the upper folder stays as it was at the start.
import fs from "node:fs";
import { type Checkout, isBeyondLink } from "../git/checkout.ts";
import { locate, type RawPath, statOf } from "../git/raw-path.ts";
import { foldersOf } from "../system/paths.ts";
import { isAllowed } from "./mounts.ts";

const MOST_FILES = 200;
const LARGEST_FILE = 2 ** 20;

/** To be called before the overlay is mounted. */
export function copyUp({ repository: { root }, readAt }: Checkout, upper: string, files: RawPath[]): void {
  const folders = new Set<RawPath>();
  for (const raw of files.slice(0, MOST_FILES)) {
    const [below, above] = [locate(root, raw), locate(upper, raw)];
    const stats = statOf(below);
    if (!stats?.isFile() || stats.size > LARGEST_FILE || stats.ctimeMs > readAt) continue;
    if (isBeyondLink(root, raw) || !isAllowed(below, fs.constants.R_OK) || statOf(above)) continue;

    for (const folder of foldersOf(raw)) {
      fs.mkdirSync(locate(upper, folder), { recursive: true });
      folders.add(folder);
    }
    fs.copyFileSync(below, above);
    fs.utimesSync(above, stats.atime, stats.mtime);
  }
  // Last, because a folder may be read-only.
  for (const folder of folders) fs.chmodSync(locate(upper, folder), fs.statSync(locate(root, folder)).mode);
}
