import fs from "node:fs";
import path from "node:path";
import { LFS_POINTER, readBlobs, withTexts } from "./blobs.ts";
import type { Git } from "./git.ts";
import type { ObjectStore } from "./object-store.ts";
import { nulTerminated } from "./raw-path.ts";
import type { Delta } from "./trees.ts";

/**
 * Puts each new LFS object in its pointer's place, because the object goes with the store.
 * `git apply` takes a patch from a pointer to the content, and writes that content.
 */
export async function withLfsContent({ git, folder }: ObjectStore, deltas: Delta[]): Promise<Delta[]> {
  const objects = path.join(folder, "lfs/objects");
  if (!fs.existsSync(objects)) return deltas;
  const whole: Delta[] = [];
  for (const delta of deltas) {
    const [pointer] = await readBlobs(git, [delta.after?.id ?? ""], 1024);
    const oid = /^oid sha256:([0-9a-f]{64})$/m.exec(String(pointer))?.[1];
    const file = oid && path.join(objects, oid.slice(0, 2), oid.slice(2, 4), oid);
    const id = file && fs.existsSync(file) && (await git.text(["hash-object", "-w", "--no-filters", file]));
    whole.push(id && delta.after ? { ...delta, after: { ...delta.after, id } } : delta);
  }
  return whole;
}

/** Such a file would be pushed as a pointer to an object that the server lacks. One that is only moved has its object. */
export async function lfsFilesAmong(git: Git, deltas: Delta[]): Promise<string[]> {
  const known = new Set(deltas.map(({ before }) => before?.id));
  const written = deltas.filter(({ after }) => after && !known.has(after.id));
  if (written.length === 0) return [];
  const [attributes, texts] = await Promise.all([
    git.fields(["check-attr", "-z", "--stdin", "filter"], nulTerminated(written.map(({ raw }) => raw))),
    withTexts(git, written),
  ]);
  // The attribute may be new with the fix, or git-lfs may not be installed.
  return texts
    .filter(({ text }, index) => attributes[3 * index + 2] === "lfs" || text?.after.startsWith(LFS_POINTER))
    .map(({ path }) => path);
}
