// The one kind of fix that `in-doubt` lets through unread. Whatever is not listed here gets its second opinion.
import type { Finding, Hunk } from "./finding.ts";

/** A plain name. A second dot marks tests and configuration, as in `cart.cy.ts`. */
const SOURCE_FILE =
  /(?:^|\/)[\w-]+\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|scala|c|cc|cpp|h|hpp|vue|svelte|dart|exs?)$/;
const LINES_AROUND = 3;
const MOST_NEW_LINES = 20;

/** The first rework of a finding, which replaces or adds a few lines where the reviewer pointed. `hunks` are its file's. */
export function isRoutineEdit({ path, lines, messages }: Finding, hunks: Hunk[]): boolean {
  if (path === null || lines === null || !SOURCE_FILE.test(path) || messages.some(({ isOwn }) => isOwn)) return false;
  const isInPlace = ({ oldStart, oldLines, newLines }: Hunk): boolean =>
    newLines > 0 && oldStart >= lines.start - LINES_AROUND && oldStart + oldLines - 1 <= lines.end + LINES_AROUND;
  const newLines = hunks.reduce((total, hunk) => total + hunk.newLines, 0);
  return hunks.length > 0 && hunks.every(isInPlace) && newLines <= MOST_NEW_LINES;
}
