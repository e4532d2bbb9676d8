// Results to one tree that has been checked as a whole, and the findings that are held.
import { mergeOnto } from "../git/merge.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { pathsChanged } from "../git/trees.ts";
import { type Verification, withVerification } from "../rework/checks/verify.ts";
import { directoryOfLastAttempt, withObstacles } from "../rework/evidence/result.ts";
import { isFix, isReadyToMerge } from "../verdict/next-step.ts";
import type { Reason } from "../verdict/reasons.ts";
import { findFault, type Verify } from "./find-fault.ts";
import { contradicting, type Overlap, overlapsIn } from "./overlaps.ts";
import { mayRetry, planRedos, redoOn } from "./redos.ts";
import { type Assignment, type Merged, type Reworked, type Task, without } from "./task.ts";
import { objectionTo, toDropAmong, withOpinion } from "./vetoes.ts";

/** Claims are among the `held` whatever their verdict: they are about the branch as it was, and have nothing to merge. */
export type Integration = { merged: Merged[]; held: Reworked[] };

/** Whatever a step leaves out is no part of this batch: it goes on waiting, or ends in time for a later one. */
export type Integrator = {
  store: ObjectStore;
  maxAttempts: number;
  /** Why a fix to these files is not pushed until a person applies it. Empty if it is. */
  whyOnlyOffered: (files: string[]) => Reason[];
  rework: (assignments: Assignment[]) => Promise<Reworked[]>;
  hasLateWork: () => boolean;
  postpone: (findings: Reworked[]) => void;
  /** Gives a `verify-command` that remembers no failure. Undefined where none is set. */
  createVerify: (() => Verify) | undefined;
  /** Whether what a proof of "no change required" quotes is in the tree. */
  areQuotesIn: (tree: string, proof: Reworked) => Promise<boolean>;
  /** Gives all back, each merged one with a second opinion that holds for the merged tree. Null if none is lacking. */
  askOpinions: (integration: Integration, overlaps: Overlap[]) => Promise<Reworked[] | null>;
};

export type IntegrationInput = {
  base: string;
  /** What earlier batches have put into `base`. */
  delivered: Merged[];
  results: Reworked[];
  /** To be reworked on top of all the others. */
  last: Task[];
};

/** Fixes that are only offered are checked with the others. Those are then checked without them. */
export async function integrate(integrator: Integrator, input: IntegrationInput): Promise<Integration> {
  const { merged, held } = await mergeAndCheck(integrator, input);
  const offered: Reworked[] = [];
  for (const each of merged.filter(({ result }) => isFix(result.evidence))) {
    // Merging can carry an edit into a file that another fix has renamed.
    const files = await Promise.all(
      [each.result.change, each.step].map((change) => pathsChanged(integrator.store.git, change)),
    );
    const obstacles = integrator.whyOnlyOffered(files.flat());
    if (obstacles.length > 0) offered.push({ ...each, result: withObstacles(each.result, ...obstacles) });
  }
  if (offered.length === 0) return { merged, held };
  const rest = await integrate(integrator, { ...input, results: without(merged, offered), last: [] });
  return { merged: rest.merged, held: [...held, ...offered, ...rest.held] };
}

/** Each round merges afresh, oldest first, and ends at the first thing that it has to put right. */
async function mergeAndCheck(integrator: Integrator, input: IntegrationInput): Promise<Integration> {
  const { store, maxAttempts } = integrator;
  const { base, delivered } = input;
  let held: Reworked[] = [];
  const readyAmong = (some: Reworked[]): Reworked[] => {
    const ready = some.filter(({ finding, result }) => !finding.claim && isReadyToMerge(result.evidence));
    held.push(...without(some, ready));
    return ready;
  };
  const redo = async (tree: string, some: Reworked[], isRetry: boolean): Promise<Reworked[]> =>
    integrator.rework(await Promise.all(some.map((each) => redoOn(store, tree, each, { isRetry }))));

  let candidates = readyAmong(input.results);
  let untouched = input.last;
  let verify = integrator.createVerify?.();
  let [failing, vetoed]: [Reworked[], Reworked[]] = [[], []];
  /** Fixes that are left out, to see whether the earlier finding is met without them. */
  let suspects: (Overlap & { objection: string })[] = [];

  for (;;) {
    const { clean, collided } = await mergeAll(integrator, base, candidates);
    const tree = clean.at(-1)?.step.to ?? base;
    const retry = async (some: Reworked[]): Promise<Reworked[]> => {
      const retries = some.filter((each) => mayRetry(each, maxAttempts));
      held.push(...without(some, retries));
      if (retries.length > 0) verify = integrator.createVerify?.();
      return [...clean, ...readyAmong(await redo(tree, retries, true))];
    };

    // Get everything onto one tree.
    if (collided.length > 0) {
      const { now, later, never } = planRedos(collided, integrator.hasLateWork());
      const redone = await redo(tree, now, false);
      const isLate = integrator.hasLateWork();
      held.push(...never);
      if (isLate) integrator.postpone(later);
      candidates = [...clean, ...readyAmong(redone), ...(isLate ? [] : later)];
      continue;
    }
    if (untouched.length > 0) {
      const reworked = await integrator.rework(untouched.map((task) => ({ task, start: tree })));
      [candidates, untouched] = [[...clean, ...readyAmong(reworked)], []];
      continue;
    }
    if (vetoed.length > 0) {
      [candidates, vetoed] = [await retry(vetoed), []];
      continue;
    }
    const overlaps = await overlapsIn(store.git, delivered, clean);
    const undoing = overlaps.find(({ undoesAll }) => undoesAll);
    if (undoing) {
      held.push(contradiction({ ...undoing, objection: "Nothing of that one would be left." }));
      candidates = without(clean, [undoing.later]);
      continue;
    }

    // Verify it. Those at fault get their retry once the rest pass.
    const fault = verify && clean.length > 0 ? await findFault(store, verify, base, clean) : undefined;
    if (fault?.kind === "mended_by") {
      candidates = [fault.fix, ...without(clean, [fault.fix])];
      continue;
    }
    if (fault?.kind === "failed") {
      failing = [...failing, ...fault.culprits.map(({ reworked, verification }) => verified(reworked, verification))];
      candidates = without(clean, failing);
      continue;
    }
    if (failing.length > 0) {
      [candidates, failing] = [await retry(failing), []];
      continue;
    }
    const merged = clean.map((each) => (fault ? verified(each, fault.verification) : each));

    // Have it read, once for each finding.
    const judged = await integrator.askOpinions({ merged, held }, overlaps);
    if (judged) {
      held = [];
      candidates = readyAmong(judged);
      continue;
    }
    const overwritten = overlaps.find(({ earlier }) => clean.includes(earlier) && objectionTo(earlier));
    if (overwritten) {
      suspects = [...suspects, { ...overwritten, objection: objectionTo(overwritten.earlier) ?? "" }];
      candidates = without(merged, [overwritten.later]);
      continue;
    }
    vetoed = (await toDropAmong(store, base, merged)).map(withOpinion);
    const cleared = suspects.filter(
      ({ earlier }) => !merged.some(({ result }) => result.change === earlier.result.change),
    );
    if (vetoed.length + cleared.length === 0)
      return { merged: merged.map(withOpinion), held: [...held, ...suspects.map(contradiction)] };
    suspects = suspects.filter((suspect) => !cleared.includes(suspect));
    candidates = [...without(merged, vetoed), ...cleared.map(({ later }) => later)];
  }
}

async function mergeAll(
  { store, areQuotesIn }: Integrator,
  base: string,
  candidates: Reworked[],
): Promise<{ clean: Merged[]; collided: Reworked[] }> {
  const merged: Merged[] = [];
  // A fix may have been made on one that comes after it here, so those that collide are tried until no more merge.
  for (let before = -1; merged.length > before;) {
    before = merged.length;
    for (const candidate of without(candidates, merged)) {
      const from = merged.at(-1)?.step.to ?? base;
      const { evidence, change } = candidate.result;
      const to = isFix(evidence) ? (await mergeOnto(store, from, change)).tree : from;
      if (to !== null) merged.push({ ...candidate, step: { from, to } });
    }
  }
  // A proof that quotes code which a fix has changed collides with that fix.
  const tree = merged.at(-1)?.step.to ?? base;
  const clean: Merged[] = [];
  for (const each of merged) if (isFix(each.result.evidence) || (await areQuotesIn(tree, each))) clean.push(each);
  return { clean, collided: without(candidates, clean) };
}

function verified(merged: Merged, verification: Verification): Merged {
  const { result, directory } = merged;
  return { ...merged, result: withVerification(result, verification, directoryOfLastAttempt(result, directory)) };
}

function contradiction({ earlier, later, objection }: Overlap & { objection: string }): Reworked {
  return { ...later, result: contradicting(later.result, earlier, objection) };
}
