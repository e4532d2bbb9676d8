// Results to one tree that has been checked as a whole, and the findings that are held.
import { mergeOnto } from "../git/merge.ts";
import type { ObjectStore } from "../git/object-store.ts";
import type { TreePair } from "../git/trees.ts";
import { withVerification } from "../rework/checks.ts";
import { withObstacles } from "../rework/result.ts";
import type { Verification } from "../rework/verify.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { isFix, isReadyToIntegrate, isWorthResuming } from "../verdict/next-step.ts";
import { type Reason, reason } from "../verdict/reasons.ts";
import { findFault, type Verify } from "./find-fault.ts";
import type { Assignment, Reworked, Task } from "./schedule.ts";

const MOST_REDOS = 4;

/** A finding that proceeds, and the combined tree before and after it. */
export type Merged = Reworked & { step: TreePair };
export type Integration = { merged: Merged[]; held: Reworked[] };

/** A later fix that takes back what an earlier one was for. Without a `reason`, an outage kept that from being found out. */
export type Contradiction = { later: Merged; reason: Reason | undefined };

export type Integrator = {
  store: ObjectStore;
  maxAttempts: number;
  /** Reworks side by side. What it leaves out goes on waiting. */
  rework: (assignments: Assignment[]) => Promise<Reworked[]>;
  /** Undefined where no `verify-command` is set. */
  verify: Verify | undefined;
  /** Whether a proof of "no change required" holds in another tree too. */
  isStillProven: (reworked: Reworked, tree: string) => Promise<boolean>;
  /** Checks earlier fixes whose lines a later one changes. Gives the findings with what that has cost. */
  recheck: (merged: Merged[]) => Promise<{ merged: Merged[]; contradiction?: Contradiction }>;
};

/** Merges `results` onto `base`, oldest first. The tasks in `last` are reworked on top of all the others. */
export async function integrate(
  integrator: Integrator,
  base: string,
  results: Reworked[],
  last: Task[] = [],
): Promise<Integration> {
  const held: Reworked[] = [];
  const readyAmong = (some: Reworked[]): Reworked[] => {
    held.push(...some.filter(({ result }) => !isReadyToIntegrate(result.evidence)));
    return some.filter(({ result }) => isReadyToIntegrate(result.evidence));
  };
  let [candidates, untouched, failing] = [readyAmong(results), last, [] as Reworked[]];

  // Each round merges afresh, and ends at the first thing that it has to put right.
  for (;;) {
    const { clean, collided } = await mergeAll(integrator, base, candidates);
    const tree = clean.at(-1)?.step.to ?? base;

    if (collided.length > 0) {
      const { now, later, never } = planRedos(collided);
      held.push(...never);
      candidates = [
        ...clean,
        ...readyAmong(await integrator.rework(now.map((each) => redoOn(tree, each, null)))),
        ...later,
      ];
      continue;
    }
    if (untouched.length > 0) {
      candidates = [...clean, ...readyAmong(await integrator.rework(untouched.map((task) => ({ task, start: tree }))))];
      untouched = [];
      continue;
    }

    const { merged, contradiction } = await integrator.recheck(clean);
    const without = (...some: Reworked[]): Reworked[] =>
      merged.filter(({ origin }) => !some.some((other) => other.origin === origin));
    if (contradiction) {
      const { later, reason: why } = contradiction;
      if (why) held.push({ ...later, result: withObstacles(later.result, why) });
      candidates = without(later);
      continue;
    }

    const { verify, store } = integrator;
    const fault = verify && merged.length > 0 ? await findFault(store, verify, base, merged) : undefined;
    if (fault?.kind === "mended_by") {
      candidates = [fault.fix, ...without(fault.fix)];
      continue;
    }
    if (fault?.kind === "failed") {
      failing = [...failing, ...fault.culprits.map(({ reworked, verification }) => verified(reworked, verification))];
      candidates = without(...failing);
      continue;
    }
    if (failing.length === 0)
      return { merged: merged.map((each) => (fault ? verified(each, fault.verification) : each)), held };

    // The rest pass, so those at fault get their retry on top of the rest.
    const retries = failing.filter((each) => mayRetry(each, integrator.maxAttempts));
    held.push(...failing.filter((each) => !retries.includes(each)));
    candidates = [
      ...merged,
      ...readyAmong(await integrator.rework(await Promise.all(retries.map((each) => retryOn(store, tree, each))))),
    ];
    failing = [];
  }
}

async function mergeAll(
  { store, isStillProven }: Integrator,
  base: string,
  candidates: Reworked[],
): Promise<{ clean: Merged[]; collided: Reworked[] }> {
  const merged: Merged[] = [];
  const collided = new Set<Reworked["origin"]>();
  for (const candidate of candidates) {
    const from = merged.at(-1)?.step.to ?? base;
    const { evidence, change } = candidate.result;
    const to = isFix(evidence) ? (await mergeOnto(store, from, change)).tree : from;
    if (to === null) collided.add(candidate.origin);
    else merged.push({ ...candidate, step: { from, to } });
  }
  // A proof that cites code which a fix has changed collides with that fix.
  const tree = merged.at(-1)?.step.to ?? base;
  for (const each of merged.filter(({ result }) => !isFix(result.evidence))) {
    if (!(await isStillProven(each, tree))) collided.add(each.origin);
  }
  return {
    clean: merged.filter(({ origin }) => !collided.has(origin)),
    collided: candidates.filter(({ origin }) => collided.has(origin)),
  };
}

/** Those that have collided before are redone one by one: side by side, all but one would collide again. */
function planRedos(collided: Reworked[]): Record<"now" | "later" | "never", Reworked[]> {
  const [next, ...later] = collided.filter(({ redos }) => redos > 0 && redos < MOST_REDOS);
  const never = collided
    .filter(({ redos }) => redos >= MOST_REDOS)
    .map((each) => {
      const obstacle = isFix(each.result.evidence)
        ? reason("merge_conflict", "The fix collided with other changes each time that it was made.")
        : reason("citation_outdated", "The code that Codex cited is not in the branch as this run leaves it.");
      return { ...each, result: withObstacles(each.result, obstacle) };
    });
  return { now: collided.filter((each) => each.redos === 0 || each === next), later, never };
}

function redoOn(start: string, { result, ...task }: Reworked, tree: string | null): Assignment {
  return { task: { ...task, redos: task.redos + 1 }, start, redo: { earlier: result, tree } };
}

function mayRetry({ result: { evidence }, redos }: Reworked, maxAttempts: number): boolean {
  const hasAttemptsLeft = lastAttempt(evidence).isPlainSuggestion || evidence.attempts.length < maxAttempts;
  return hasAttemptsLeft && isWorthResuming(evidence) && redos < MOST_REDOS + maxAttempts;
}

async function retryOn(store: ObjectStore, tree: string, reworked: Reworked): Promise<Assignment> {
  const { evidence, change } = reworked.result;
  if (lastAttempt(evidence).isPlainSuggestion) return redoOn(tree, reworked, null);
  return redoOn(tree, reworked, isFix(evidence) ? (await mergeOnto(store, tree, change)).tree : tree);
}

function verified<Some extends Reworked>(reworked: Some, verification: Verification): Some {
  const { result, directory } = reworked;
  const { attempts, superseded = [] } = result.evidence;
  const last = directory.attempt(attempts.length + superseded.length);
  return { ...reworked, result: withVerification(result, verification, last) };
}
