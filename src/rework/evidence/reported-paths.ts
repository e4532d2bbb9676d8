// Paths as the model writes them.
import path from "node:path";
import { foldersOf, isInside, realPath } from "../../system/paths.ts";
import type { Edit } from "../../verdict/evidence.ts";

/** The checkout's root, and the folder that the work starts in. */
export type WorkingDirectory = { root: string; directory: string };

/** What a path that the model wrote may mean, from the repository's root, likeliest first. */
export function readingsOf(written: string, { root, directory }: WorkingDirectory): string[] {
  const tidied = written
    .trim()
    .replace(/^`|`$/g, "")
    .replace(/(:\d+){1,2}$|#L\d+$|\/\*{1,2}$| \((added|new|modified|deleted|removed|renamed)\)$/i, "")
    .replaceAll("\\", "/")
    .normalize("NFC");
  const readings = [written, tidied].flatMap((file) => [path.resolve(root, file), path.resolve(directory, file)]);
  return [...new Set(readings.filter((file) => isInside(root, file)).map((file) => path.relative(root, file)))];
}

/** The files that a report names. A folder stands for the changed files in it, and `a -> b` for both. */
export function filesNamed(entries: string[], changed: string[], workingDirectory: WorkingDirectory): string[] {
  const covering = new Map<string, string[]>();
  for (const file of changed)
    for (const name of [file, ...foldersOf(file)]) covering.get(name)?.push(file) ?? covering.set(name, [file]);
  const covered = (written: string): string[] | undefined =>
    readingsOf(written, workingDirectory)
      .map((reading) => covering.get(reading))
      .find(Boolean);

  const named = entries.flatMap(
    (entry) =>
      covered(entry) ??
      entry
        .split(/\s*(?:-+>|=>|→)\s*/)
        .flatMap((side) => covered(side) ?? readingsOf(side, workingDirectory).at(0) ?? side),
  );
  return [...new Set(named)];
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
