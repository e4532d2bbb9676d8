import path from "node:path";
import type { Snapshot } from "../worktree/worktree.ts";
import type { Assignment } from "./job.ts";

/** Takes the worktree back to `target`. `save` gets each patch before its edits are removed. */
export async function putBack(
  { worktree, directory }: Pick<Assignment, "worktree" | "directory">,
  target: Snapshot,
  { from, save }: { from?: Snapshot; save?: (patch: Buffer) => void } = {},
): Promise<void> {
  const now = from ?? (await worktree.snapshot());
  const deltas = await worktree.changes(now, target);
  if (deltas.length + now.nested.length === 0) return;
  if (save) save(await worktree.patch(target, now));
  await worktree.restore(now, target, path.join(directory.path, "repositories"));
  // A rule that has just been removed may have been hiding more new files.
  if (deltas.some((delta) => path.basename(delta.path) === ".gitignore"))
    await putBack({ worktree, directory }, target, { save });
}
