// Where a fix was made on top of another finding's, and changes what that one rests on.
import { type DeltaText, withTexts } from "../git/blobs.ts";
import type { Git } from "../git/git.ts";
import { diffTrees, isSameEntry } from "../git/trees.ts";
import { type Result, withObstacles } from "../rework/evidence/result.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { isFix } from "../verdict/next-step.ts";
import { reason } from "../verdict/reasons.ts";
import { linesLost } from "../verdict/substance.ts";
import type { Merged, Task } from "./task.ts";

export type Overlap = { earlier: Merged; later: Merged; undoesAll: boolean };

/** `delivered` are of earlier batches. A proof among them cannot be made again, so it overlaps with a fix to what it quotes. */
export async function overlapsIn(git: Git, delivered: Merged[], merged: Merged[]): Promise<Overlap[]> {
  const known = new Map<Merged, DeltaText[]>();
  const deltasOf = async (fix: Merged): Promise<DeltaText[]> => {
    const deltas = known.get(fix) ?? (await withTexts(git, await diffTrees(git, fix.result.change)));
    known.set(fix, deltas);
    return deltas;
  };

  const overlaps: Overlap[] = [];
  for (const [index, later] of merged.entries()) {
    if (!isFix(later.result.evidence)) continue;
    const files = new Set(lastAttempt(later.result.evidence).diff?.map(({ path }) => path));
    for (const earlier of [...delivered, ...merged.slice(0, index)]) {
      const { evidence, change } = earlier.result;
      const { diff, citations } = lastAttempt(evidence);
      if (!isFix(evidence)) {
        if (delivered.includes(earlier) && citations?.some(({ path }) => files.has(path)))
          overlaps.push({ earlier, later, undoesAll: false });
        continue;
      }
      // Fixes that started from one tree and merge cleanly have not touched each other's lines.
      if (change.from === later.result.change.from || !diff?.some(({ path }) => files.has(path))) continue;
      const [ours, theirs] = [await deltasOf(earlier), await deltasOf(later)];
      if (ours.some((one) => theirs.some((other) => changesLinesOf(one, other))))
        overlaps.push({ earlier, later, undoesAll: ours.every((one) => theirs.some((other) => undoes(one, other))) });
    }
  }
  return overlaps;
}

/** The later fix is the one that is held: it rests on the earlier one, which could not be left out from under it. */
export function contradicting(later: Result, earlier: Task, objection: string): Result {
  const message = `This fix changes the lines of the one for ${earlier.origin.url}. ${objection}`;
  return withObstacles(later, reason("fix_undone", message));
}

function undoes(earlier: DeltaText, { raw, before, after }: DeltaText): boolean {
  return raw === earlier.raw && isSameEntry(before, earlier.after) && isSameEntry(after, earlier.before);
}

/** Whether `later` removes a line that `earlier` added, or brings back one that it removed. */
function changesLinesOf(earlier: DeltaText, later: DeltaText): boolean {
  if (earlier.raw !== later.raw) return false;
  const changesMode = ({ before, after }: DeltaText): boolean => before?.mode !== after?.mode;
  if (!earlier.text || !later.text || (changesMode(earlier) && changesMode(later))) return true;
  const share = (ours: string[], theirs: string[]): boolean => !new Set(ours).isDisjointFrom(new Set(theirs));
  const [one, other] = [earlier.text, later.text];
  return (
    share(linesLost(one.after, one.before), linesLost(other.before, other.after)) ||
    share(linesLost(one.before, one.after), linesLost(other.after, other.before))
  );
}
