// Where a later fix changes an earlier one's lines, the earlier finding is checked again.
import { type DeltaText, withTexts } from "../git/blobs.ts";
import { diffTrees, isSameEntry } from "../git/trees.ts";
import type { Environment } from "../rework/environment.ts";
import { recheckPrompt } from "../rework/opinion-prompts.ts";
import { askSecondOpinion } from "../rework/second-opinion.ts";
import { createTimeout } from "../rework/timeout.ts";
import { lastAttempt, type SecondOpinion } from "../verdict/evidence.ts";
import type { Finding } from "../verdict/finding.ts";
import { isFix } from "../verdict/next-step.ts";
import { reason } from "../verdict/reasons.ts";
import { objectionsOf } from "../verdict/second-opinion.ts";
import { linesLost } from "../verdict/substance.ts";
import type { Integrator, Merged } from "./integrate.ts";

type Rechecker = {
  environment: Environment;
  findingIn: (tree: string, finding: Finding) => Promise<Finding>;
  log: (line: string) => void;
  /** Is told of each second opinion that was paid for. */
  onAsked: (later: Merged, asked: Awaited<ReturnType<typeof askSecondOpinion>>) => void;
};

/** The later fix is the one that is held: it rests on the earlier one, which could not be left out from under it. */
export function contradictionFinder(rechecker: Rechecker): Integrator["findContradiction"] {
  const { git } = rechecker.environment.checkout.store;
  const opinions = new Map<string, SecondOpinion>();
  const deltasOf = async ({ result }: Merged): Promise<DeltaText[]> =>
    withTexts(git, await diffTrees(git, result.change));

  return async (merged) => {
    const fixes = merged.filter(({ result }) => isFix(result.evidence));
    for (const [index, later] of fixes.entries()) {
      // Fixes that started from one tree and merge cleanly have not touched each other's lines.
      const below = fixes.slice(0, index).filter(({ result }) => result.change.from !== later.result.change.from);
      const theirs = below.length > 0 ? await deltasOf(later) : [];
      for (const earlier of below.filter(({ result }) =>
        lastAttempt(result.evidence).diff?.some(({ path }) => theirs.some((delta) => delta.path === path)),
      )) {
        const ours = await deltasOf(earlier);
        if (!ours.some((one) => theirs.some((other) => overlaps(one, other)))) continue;
        const held = (why: string): Awaited<ReturnType<Integrator["findContradiction"]>> => ({
          later,
          reason: reason("fix_undone", `This fix would undo the one for ${earlier.title}. ${why}`),
        });
        if (ours.every((one) => theirs.some((other) => other.raw === one.raw && isSameEntry(other.after, one.before))))
          return held("Nothing of it would be left.");

        const key = [earlier, later]
          .map(({ origin, result }) => `${origin.id} ${lastAttempt(result.evidence).diffId}`)
          .join();
        const opinion = opinions.get(key) ?? (await recheck(rechecker, earlier, later, opinions.size + 1));
        opinions.set(key, opinion);
        if (opinion.isOutage) return { later, reason: undefined };
        const [objection] = objectionsOf(opinion);
        if (objection) return held(objection.message);
      }
    }
    return undefined;
  };
}

/** Whether `later` removes a line that `earlier` added, or brings back one that it removed. */
function overlaps(earlier: DeltaText, later: DeltaText): boolean {
  if (earlier.raw !== later.raw) return false;
  if (
    !earlier.text ||
    !later.text ||
    (earlier.before?.mode !== earlier.after?.mode && later.before?.mode !== later.after?.mode)
  )
    return true;
  const shares = (ours: string[], theirs: string[]): boolean => {
    const lines = new Set(ours);
    return theirs.some((line) => lines.has(line));
  };
  const [one, other] = [earlier.text, later.text];
  return (
    shares(linesLost(one.after, one.before), linesLost(other.before, other.after)) ||
    shares(linesLost(one.before, one.after), linesLost(other.after, other.before))
  );
}

async function recheck(
  { environment, findingIn, log, onAsked }: Rechecker,
  earlier: Merged,
  later: Merged,
  number: number,
): Promise<SecondOpinion> {
  const { settings, cancel } = environment;
  log(`Checking ${earlier.title} again, because ${later.title} changes its lines`);
  const prompt = recheckPrompt(
    await findingIn(later.step.to, earlier.finding),
    earlier.result.patch.preview,
    later.result.patch.preview,
  );
  const asker = { environment, log, timeout: createTimeout(settings["timeout-minutes"], cancel) };
  const asked = await askSecondOpinion(asker, later.step, prompt, later.directory.folder(`recheck-${number}`));
  onAsked(later, asked);
  return asked.secondOpinion;
}
