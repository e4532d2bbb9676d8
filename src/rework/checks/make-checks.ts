// How each check is made. Which one is due, and in what order, is in src/verdict/checks.ts.
import { isFileError } from "../../git/git.ts";
import type { TreePair } from "../../git/trees.ts";
import type { CheckName } from "../../verdict/checks.ts";
import { type Attempt, countedChanges, lastAttempt } from "../../verdict/evidence.ts";
import { isFix, nextCheck } from "../../verdict/next-step.ts";
import { suggestionsOf } from "../../verdict/suggestion.ts";
import type { Rework } from "../environment/runner.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import type { WorkingDirectory } from "../evidence/reported-paths.ts";
import { directoryOfLastAttempt, learn, type Result, withCost } from "../evidence/result.ts";
import { prepare } from "./prepare.ts";
import { checkCitations, checkSuggestion } from "./quotes.ts";
import { askSecondOpinion, earlierOpinionOn } from "./second-opinion.ts";
import { proveByTest, verifyChange, withVerification } from "./verify.ts";

/** The attempt's paths refer to `workingDirectory`. `directory` is its folder in the evidence. */
type CheckRequest = {
  rework: Rework;
  result: Result;
  workingDirectory: WorkingDirectory;
  directory: EvidenceDirectory;
};

const MAKE: Record<CheckName, (request: CheckRequest) => Promise<Result>> = {
  citations: async ({ rework: { checkout, start }, result, workingDirectory }) => {
    const quotes = lastAttempt(result.evidence).report?.evidence ?? [];
    return learn(result, { citations: await checkCitations(checkout, workingDirectory, start, quotes) });
  },
  suggestion: async ({ rework: { checkout, finding }, result }) => {
    const changes = countedChanges(lastAttempt(result.evidence));
    return learn(result, { suggestion: await checkSuggestion(checkout, finding, result.change, changes) });
  },
  "prepare-command": ({ rework, result, directory }) => prepare(rework, result, directory),
  "verify-command": async ({ rework, result, directory }) =>
    withVerification(result, await verifyChange(rework, keptChange(rework, result)), directory),
  "proof by test": async ({ rework, result }) =>
    learn(result, {
      proofByTest: await proveByTest(rework, result.change, countedChanges(lastAttempt(result.evidence))),
    }),
  "second opinion": async ({ rework, result, directory }) => {
    const earlier = earlierOpinionOn(result.evidence);
    if (earlier) return learn(result, { secondOpinion: earlier });
    const request = { finding: rework.finding, result, worktree: keptChange(rework, result), otherFiles: [] };
    const { secondOpinion, usage } = await askSecondOpinion(rework, request, directory.folder("second-opinion"));
    return withCost(learn(result, { secondOpinion }), { usage, durationMs: 0 });
  },
};

/** Without a fix, nothing that Codex left in a generated path is kept. */
function keptChange({ start }: Rework, { evidence, change }: Result): TreePair {
  return isFix(evidence) ? change : { from: start, to: start };
}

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
  workingDirectory: WorkingDirectory,
): Promise<Result> {
  const startedAt = performance.now();
  const { environment, deferred } = rework;
  const { cancel } = environment;
  const directory = directoryOfLastAttempt(unchecked, rework.directory);
  let result = unchecked;
  try {
    for (
      let due = nextCheck(result.evidence, deferred);
      due && !cancel.aborted;
      due = nextCheck(result.evidence, deferred)
    )
      result = await MAKE[due]({ rework, result, workingDirectory, directory });
  } catch (error) {
    if (!isFileError(error)) throw error;
    rework.log(error.message);
    result = learn(result, { diff: null });
  }
  const { ending, durationMs } = lastAttempt(result.evidence);
  return learn(result, {
    ending: cancel.aborted ? { ...ending, stopped: "cancelled" } : ending,
    durationMs: durationMs + Math.round(performance.now() - startedAt),
  });
}
