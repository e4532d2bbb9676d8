import path from "node:path";
import type { Edit } from "../verdict/evidence.ts";
import type { Repository } from "../worktree/repository.ts";
import { isInside, realPath } from "../worktree/search-path.ts";

/** What a path that the model wrote may mean, from the repository's root, likeliest first. */
export function readingsOf(written: string, { root, directory }: Pick<Repository, "root" | "directory">): string[] {
  const tidied = written
    .trim()
    .replace(/^`|`$/g, "")
    .replace(/(:\d+){1,2}$|#L\d+$/, "")
    .replaceAll("\\", "/")
    .normalize("NFC");
  const readings = [written, tidied].flatMap((file) => [path.resolve(root, file), path.resolve(directory, file)]);
  return [...new Set(readings.filter((file) => isInside(root, file)).map((file) => path.relative(root, file)))];
}

/** Codex's patches within the worktree, by their paths from its root. Experiments elsewhere are no edits. */
export function editsWithin(root: string, edits: Edit[]): Edit[] {
  return edits.flatMap((edit) => {
    if (edit.subject === null) return [edit];
    const file = [path.resolve(root, edit.subject), realPath(path.resolve(root, edit.subject))].findLast((reading) =>
      isInside(root, reading),
    );
    return file ? [{ ...edit, subject: path.relative(root, file) || null }] : [];
  });
}
