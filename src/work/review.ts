// What the steps of the work half share.
import type { Checkout } from "../git/checkout.ts";
import { hunksOf } from "../git/trees.ts";
import { explain, isSystemError, messageOf } from "../problem.ts";
import type { Environment } from "../rework/environment/environment.ts";
import type { Runner } from "../rework/environment/runner.ts";
import { learn, type Result, saveResult } from "../rework/evidence/result.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { type Finding, mapLines, overlapsLines } from "../verdict/finding.ts";
import type { Reworked, Task } from "./task.ts";

export type Review = {
  environment: Environment;
  /** It is at the commit that the findings' lines refer to. */
  checkout: Checkout;
  filesUnderReview: string[];
  log: (line: string) => void;
};

/** Findings run side by side, so each line of the log begins with its finding's number. */
export function runnerFor({ environment, checkout, log }: Review, { number, timeout }: Task): Runner {
  return { environment, checkout, timeout, log: (line) => log(`[${number}] ${line}`) };
}

/** The finding with its lines where `tree` has them, and whether they still read the same there. */
export async function findingIn(
  { store, head }: Checkout,
  tree: string,
  finding: Finding,
): Promise<{ finding: Finding; areLinesIntact: boolean }> {
  const { path, lines } = finding;
  if (path === null || lines === null) return { finding, areLinesIntact: false };
  const hunks = await hunksOf(store.git, { from: head ?? tree, to: tree }, path);
  return {
    finding: { ...finding, lines: mapLines(lines, hunks) },
    areLinesIntact: !hunks.some((hunk) => overlapsLines(hunk, lines)),
  };
}

/** An error in the work on one finding holds that finding, and no other. */
export function heldForError({ environment, log }: Runner, result: Result, error: unknown): Result {
  log(explain(error));
  const stopped = environment.cancel.aborted ? "cancelled" : "error";
  return learn(result, { ending: { ...lastAttempt(result.evidence).ending, stopped, error: messageOf(error) } });
}

/** Evidence that cannot be written is no reason to lose the work. */
export function save({ log }: Review, { result, directory }: Reworked): void {
  try {
    saveResult(result, directory);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    log(`The evidence is incomplete: ${explain(error)}`);
  }
}
