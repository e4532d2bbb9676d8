// How each check is made. Which one is due, and in what order, is in src/verdict/checks.ts.
import { withTexts } from "../git/blobs.ts";
import { GitError } from "../git/git.ts";
import { diffTrees, entriesAfter, treeWith } from "../git/trees.ts";
import type { CheckName } from "../verdict/checks.ts";
import { type Attempt, countedChanges, lastAttempt, totalUsage, withLastAttempt } from "../verdict/evidence.ts";
import { nextCheck } from "../verdict/next-step.ts";
import { suggestionsOf } from "../verdict/suggestion.ts";
import { recordChanges } from "./changes.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import { ignoredFilesInReach } from "./ignored-files.ts";
import { checkCitations, checkSuggestion } from "./quotes.ts";
import type { Place } from "./reported-paths.ts";
import type { Result, Rework } from "./result.ts";
import { runCommand } from "./run-command.ts";
import { secondOpinionOn } from "./second-opinion.ts";
import { proveByTest, type Verification, verifyChange } from "./verify.ts";

const LONGEST_OUTPUT = 4000;

/** `place` is where the attempt was made, which its paths refer to. `directory` is its folder in the evidence. */
type CheckRequest = { rework: Rework; result: Result; place: Place; directory: EvidenceDirectory };

const MAKE: Record<CheckName, (request: CheckRequest) => Promise<Result>> = {
  citations: async ({ rework, result, place }) => {
    const quotes = lastAttempt(result.evidence).report?.evidence ?? [];
    return learn(result, { citations: await checkCitations(rework.environment.checkout, place, rework.start, quotes) });
  },
  suggestion: async ({ rework: { environment, finding }, result }) => {
    const changes = countedChanges(lastAttempt(result.evidence));
    return learn(result, { suggestion: await checkSuggestion(environment.checkout, finding, result.change, changes) });
  },
  "prepare-command": prepare,
  "verify-command": async ({ rework, result, directory }) => {
    // Without a fix, nothing that Codex left in a generated path is kept.
    const isFix = countedChanges(lastAttempt(result.evidence)).length > 0;
    const change = isFix ? result.change : { from: rework.start, to: rework.start };
    return withVerification(result, await verifyChange(rework, change), directory);
  },
  "proof by test": async ({ rework, result }) =>
    learn(result, {
      proofByTest: await proveByTest(rework, result.change, countedChanges(lastAttempt(result.evidence))),
    }),
  "second opinion": async ({ rework, result, directory }) => {
    const { secondOpinion, usage } = await secondOpinionOn(rework, result, directory.folder("second-opinion"));
    return learn(result, {
      secondOpinion,
      usage: totalUsage([lastAttempt(result.evidence).usage, usage]),
    });
  },
};

/** How the evidence of a new attempt says which checks it has ahead of it. */
export function checksAhead({ finding, environment }: Rework): Pick<Attempt, "suggestion" | "prepare" | "verify"> {
  const { settings } = environment;
  return {
    suggestion: suggestionsOf(finding).length > 0 ? "not_checked" : "none",
    ...(settings["prepare-command"] && { prepare: "not_run" }),
    verify: settings["verify-command"] ? "not_run" : "not_set",
  };
}

/** Makes each check that the verdict waits for. */
export async function checkAttempt(
  rework: Rework,
  unchecked: Result,
  place: Place,
  directory: EvidenceDirectory,
): Promise<Result> {
  const startedAt = performance.now();
  const { cancel } = rework.environment;
  const deferred: CheckName[] = rework.defersVerify ? ["verify-command"] : [];
  let result = unchecked;
  try {
    for (
      let due = nextCheck(result.evidence, deferred);
      due && !cancel.aborted;
      due = nextCheck(result.evidence, deferred)
    )
      result = await MAKE[due]({ rework, result, place, directory });
  } catch (error) {
    // A tree that git cannot check out holds its own finding, and not the others of its review.
    if (!(error instanceof GitError)) throw error;
    rework.log(error.message);
    result = learn(result, { diff: null });
  }
  const { ending, durationMs } = lastAttempt(result.evidence);
  return learn(result, {
    ending: cancel.aborted ? { ...ending, stopped: "cancelled" } : ending,
    durationMs: durationMs + Math.round(performance.now() - startedAt),
  });
}

export function learn(result: Result, learned: Partial<Attempt>): Result {
  return { ...result, evidence: withLastAttempt(result.evidence, learned) };
}

export function withVerification(
  result: Result,
  { logs, output, ...learned }: Verification,
  directory: EvidenceDirectory,
): Result {
  for (const [name, log] of Object.entries(logs)) directory.write(name, log);
  // A diff is read from its beginning, and a failing test's output from its end.
  const commandOutput = learned.verify === "passed" ? output.slice(0, LONGEST_OUTPUT) : output.slice(-LONGEST_OUTPUT);
  return { ...learn(result, { verifyChanged: undefined, ...learned }), commandOutput };
}

/** What `prepare-command` changes becomes part of the fix. */
async function prepare({ rework, result, place, directory }: CheckRequest): Promise<Result> {
  const { environment, timeout, log } = rework;
  const { checkout, settings } = environment;
  const { store } = checkout;
  log("Running prepare-command");
  const { status, output, snapshot } = await timeout((signal) =>
    runCommand(environment, settings["prepare-command"] ?? "", result.change, signal),
  );
  directory.write("prepare.log", output);
  if (status !== "passed")
    return { ...learn(result, { prepare: "failed" }), commandOutput: output.slice(-LONGEST_OUTPUT) };

  const originals = await diffTrees(store.git, { from: result.change.to, to: snapshot.from });
  const change = { from: await treeWith(store, result.change.from, entriesAfter(originals)), to: snapshot.to };
  const deltas = await withTexts(store.git, await diffTrees(store.git, change));
  const ignoredFiles = ignoredFilesInReach(checkout, [], place);
  const { evidence, patch } = await recordChanges(
    environment,
    { change, deltas, repositories: snapshot.repositories, ignoredFiles },
    directory,
  );

  const { report, diff } = lastAttempt(result.evidence);
  const [before, after] = [new Set(diff?.map(({ path }) => path)), new Set(evidence.diff.map(({ path }) => path))];
  return {
    ...learn(result, {
      ...evidence,
      prepare: "passed",
      diff: evidence.diff.map((each) => (before.has(each.path) ? each : { ...each, excused: true })),
      // The report was true when it was written. A file that the formatter has put back is not held against it.
      report: report && { ...report, changed_files: report.changed_files.filter((file) => after.has(file)) },
    }),
    change,
    patch,
  };
}
