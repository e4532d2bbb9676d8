// Where a later fix changes an earlier one's lines, the earlier finding is checked again.
import { type DeltaText, withTexts } from "../git/blobs.ts";
import { diffTrees, isSameEntry } from "../git/trees.ts";
import { learn } from "../rework/checks.ts";
import type { Environment } from "../rework/environment.ts";
import { recheckPrompt } from "../rework/opinion-prompts.ts";
import { askSecondOpinion, type Consulted } from "../rework/second-opinion.ts";
import { createTimeout } from "../rework/timeout.ts";
import { endingFaults } from "../verdict/ending.ts";
import { lastAttempt, type SecondOpinion, totalUsage } from "../verdict/evidence.ts";
import type { Finding } from "../verdict/finding.ts";
import { isFix } from "../verdict/next-step.ts";
import { type Reason, reason } from "../verdict/reasons.ts";
import { objectionsOf } from "../verdict/second-opinion.ts";
import { linesLost } from "../verdict/substance.ts";
import type { Integrator, Merged } from "./integrate.ts";

type RecheckRequest = {
  environment: Environment;
  findingIn: (tree: string, finding: Finding) => Promise<Finding>;
  log: (line: string) => void;
  onOutage: (outage: Reason | undefined) => void;
};

type Overlap = { earlier: Merged; later: Merged; undoesAll: boolean };

/** The later fix is the one that is held: it rests on the earlier one, which could not be left out from under it. */
export function createRechecker(request: RecheckRequest): Integrator["recheck"] {
  const opinions = new Map<string, SecondOpinion>();
  return async (unchecked) => {
    const merged = new Map(unchecked.map((each) => [each.origin, each]));
    for (const { earlier, later, undoesAll } of await overlapsIn(request.environment, unchecked)) {
      const key = [earlier, later]
        .map(({ origin, result }) => `${origin.id} ${lastAttempt(result.evidence).diffId}`)
        .join();
      if (!undoesAll && !opinions.has(key)) {
        const { secondOpinion, usage } = await askAgain(request, earlier, later, opinions.size + 1);
        const { result } = merged.get(later.origin) ?? later;
        opinions.set(key, secondOpinion);
        merged.set(later.origin, {
          ...later,
          result: learn(result, { usage: totalUsage([lastAttempt(result.evidence).usage, usage]) }),
        });
      }

      const opinion = opinions.get(key);
      const objection = opinion ? objectionsOf(opinion)[0]?.message : "Nothing of that one would be left.";
      if (objection === undefined) continue;
      if (opinion?.isOutage) request.onOutage(endingFaults(opinion.ending)[0]);
      const why = reason("fix_undone", `This fix changes the lines of the one for ${earlier.origin.url}. ${objection}`);
      const contradiction = { later: merged.get(later.origin) ?? later, reason: opinion?.isOutage ? undefined : why };
      return { merged: [...merged.values()], contradiction };
    }
    return { merged: [...merged.values()] };
  };
}

async function overlapsIn(
  {
    checkout: {
      store: { git },
    },
  }: Environment,
  merged: Merged[],
): Promise<Overlap[]> {
  const fixes = merged.filter(({ result }) => isFix(result.evidence));
  // Fixes that started from one tree and merge cleanly have not touched each other's lines.
  if (new Set(fixes.map(({ result }) => result.change.from)).size < 2) return [];
  const withDeltas: { fix: Merged; deltas: DeltaText[] }[] = [];
  for (const fix of fixes)
    withDeltas.push({ fix, deltas: await withTexts(git, await diffTrees(git, fix.result.change)) });

  return withDeltas.flatMap(({ fix: later, deltas: theirs }, index) =>
    withDeltas
      .slice(0, index)
      .filter(({ fix }) => fix.result.change.from !== later.result.change.from)
      .filter(({ deltas }) => deltas.some((one) => theirs.some((other) => changesLinesOf(one, other))))
      .map(({ fix: earlier, deltas }) => ({
        earlier,
        later,
        undoesAll: deltas.every((one) =>
          theirs.some(
            ({ raw, before, after }) =>
              raw === one.raw && isSameEntry(before, one.after) && isSameEntry(after, one.before),
          ),
        ),
      })),
  );
}

/** Whether `later` removes a line that `earlier` added, or brings back one that it removed. */
function changesLinesOf(earlier: DeltaText, later: DeltaText): boolean {
  if (earlier.raw !== later.raw) return false;
  const changesMode = ({ before, after }: DeltaText): boolean => before?.mode !== after?.mode;
  if (!earlier.text || !later.text || (changesMode(earlier) && changesMode(later))) return true;
  const share = (ours: string[], theirs: string[]): boolean => {
    const lines = new Set(ours);
    return theirs.some((line) => lines.has(line));
  };
  const [one, other] = [earlier.text, later.text];
  return (
    share(linesLost(one.after, one.before), linesLost(other.before, other.after)) ||
    share(linesLost(one.before, one.after), linesLost(other.after, other.before))
  );
}

async function askAgain(
  { environment, findingIn, log }: RecheckRequest,
  earlier: Merged,
  later: Merged,
  number: number,
): Promise<Consulted> {
  const { settings, cancel } = environment;
  log(`Checking ${earlier.title} again, because ${later.title} changes its lines`);
  const finding = await findingIn(later.step.to, earlier.finding);
  const prompt = recheckPrompt(finding, earlier.result.patch.preview, later.result.patch.preview);
  const runner = { environment, log, timeout: createTimeout(settings["timeout-minutes"], cancel) };
  return askSecondOpinion(runner, later.step, prompt, later.directory.folder(`recheck-${number}`));
}
