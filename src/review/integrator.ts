// Connects the scheduling and the integration of one review to Codex, `verify-command` and git.
import { hunksOf } from "../git/trees.ts";
import type { Environment } from "../rework/environment.ts";
import { checkCitations, checkSuggestion } from "../rework/quotes.ts";
import { saveResult, withObstacles } from "../rework/result.ts";
import { reworkFinding } from "../rework/rework.ts";
import { createTimeout } from "../rework/timeout.ts";
import { verifyChange } from "../rework/verify.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { type Finding, mapLines, overlapsLines } from "../verdict/finding.ts";
import { isFix, isReadyToIntegrate } from "../verdict/next-step.ts";
import { obstaclesToCommit } from "./base.ts";
import { createRechecker } from "./contradictions.ts";
import type { Integrator } from "./integrate.ts";
import { type Assignment, type Reworked, Scheduler } from "./schedule.ts";

export type ReviewLog = { log: (line: string) => void; group: (title: string, lines: string[]) => void };

export type Review = ReviewLog & {
  environment: Environment;
  /** The commit that the findings' lines refer to. */
  reviewed: string;
  filesUnderReview: string[];
  /** A lone finding has its `verify-command` run as it goes, and its log shown as it comes. */
  isLone: boolean;
  maxTokens: number | undefined;
};

export function createIntegrator(review: Review): {
  integrator: Integrator;
  scheduler: Scheduler;
} {
  const { environment, log } = review;
  const { checkout, settings, cancel } = environment;
  const scheduler = new Scheduler(environment, review.maxTokens, (assignment) => reworkOne(review, assignment));
  const integrator: Integrator = {
    store: checkout.store,
    maxAttempts: settings["max-attempts"],
    rework: (assignments) => scheduler.run(assignments),
    verify: settings["verify-command"]
      ? async (change) => {
          const verification = await verifyChange(
            { environment, log, timeout: createTimeout(settings["timeout-minutes"], cancel) },
            change,
          );
          cancel.throwIfAborted();
          return verification;
        }
      : undefined,
    isStillProven: async ({ finding, result }, tree) => {
      const citations = await checkCitations(
        checkout,
        checkout.repository,
        tree,
        lastAttempt(result.evidence).citations ?? [],
      );
      const suggestion = await checkSuggestion(
        checkout,
        await findingIn(review, tree, finding),
        { from: tree, to: tree },
        [],
      );
      return citations.every(({ found }) => found) && suggestion !== "not_applied";
    },
    recheck: createRechecker({
      environment,
      log,
      findingIn: (tree, finding) => findingIn(review, tree, finding),
      onOutage: (outage) => scheduler.noteOutage(outage),
    }),
  };
  return { integrator, scheduler };
}

/** The finding with its lines where `tree` has them, and whether they still read the same there. */
export async function findingIn(
  { environment, reviewed }: Review,
  tree: string,
  finding: Finding,
): Promise<Finding & { areLinesIntact: boolean }> {
  const { path, lines } = finding;
  if (path === null || lines === null) return { ...finding, areLinesIntact: false };
  const hunks = await hunksOf(environment.checkout.store.git, { from: reviewed, to: tree }, path);
  return {
    ...finding,
    lines: mapLines(lines, hunks),
    areLinesIntact: !hunks.some((hunk) => overlapsLines(hunk, lines)),
  };
}

async function reworkOne(review: Review, { task, start, redo }: Assignment): Promise<Reworked> {
  const { environment, filesUnderReview, isLone } = review;
  const { title, directory, origin } = task;
  review.log(`${redo ? "Going on with" : "Starting"} ${title}: ${origin.url}`);
  const lines: string[] = [];
  const log = isLone ? review.log : (line: string): void => void lines.push(line);
  try {
    const { areLinesIntact, ...finding } = await findingIn(review, start, task.finding);
    const input = { finding, start, areLinesIntact, filesUnderReview, defersVerify: !isLone, directory, log };
    const reworked = await reworkFinding(environment, input, redo);
    const isToBeCommitted = isFix(reworked.evidence) && isReadyToIntegrate(reworked.evidence);
    const result = withObstacles(
      reworked,
      ...(isToBeCommitted ? await obstaclesToCommit(environment.checkout, start, reworked) : []),
    );
    saveResult(result, directory);
    return { ...task, result };
  } finally {
    if (!isLone) review.group(title, lines);
  }
}
