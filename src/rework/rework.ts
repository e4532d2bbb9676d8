// One finding to its result. The checkout is not touched.
import fs from "node:fs";
import path from "node:path";
import { readTexts } from "../git/blobs.ts";
import { rawPath } from "../git/raw-path.ts";
import type { TreePair } from "../git/trees.ts";
import { classify, verdictAfterAttempt } from "../verdict/classify.ts";
import { type Attempt, totalUsage, unobservedAttempt } from "../verdict/evidence.ts";
import { isReadyToIntegrate, isWorthResuming } from "../verdict/next-step.ts";
import { isCache } from "../workspace/caches.ts";
import { Watcher } from "../workspace/watcher.ts";
import { inWorkspace, type Workspace } from "../workspace/workspace.ts";
import { readAgentNotes } from "./agent-notes.ts";
import { runAttempt } from "./attempt.ts";
import { checkAttempt } from "./checks.ts";
import type { Environment } from "./environment.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import { applyPlainSuggestion } from "./plain-suggestion.ts";
import { redoPrompt, retryPrompt, reworkPrompt } from "./prompts.ts";
import { NO_PATCH, type Result, type Rework, type ReworkInput, reviewedFiles } from "./result.ts";
import { createTimeout } from "./timeout.ts";

/** An earlier result to go on from. With a `tree`, it failed and its edits are there to be mended. Without, it collided. */
export type Redo = { earlier: Result; tree: string | null };

export type History = Pick<Result, "thread" | "abandoned"> & { attempts: Attempt[]; superseded: Attempt[] };

export async function reworkFinding(environment: Environment, input: ReworkInput, redo?: Redo): Promise<Result> {
  const { settings, cancel, failure, hasFullAccess, checkout } = environment;
  const rework: Rework = { ...input, environment, timeout: createTimeout(settings["timeout-minutes"], cancel) };
  const history = historyOf(redo);

  if (failure !== null && !hasFullAccess) {
    const stopped = cancel.aborted ? "cancelled" : "sandbox";
    return resultOf(
      rework,
      history,
      unobservedAttempt({ exitCode: null, signal: null, stopped, turn: null, error: failure }),
    );
  }

  const suggested = redo ? undefined : await applyPlainSuggestion(rework, () => directoryAfter(rework, history));
  if (suggested) {
    const { attempt, ...trees } = suggested;
    const unchecked = { ...resultOf(rework, history, attempt), ...trees };
    const result = await checkAttempt(rework, unchecked, checkout.repository, directoryAfter(rework, history));
    const needsCodex = !isReadyToIntegrate(result.evidence) && isWorthResuming(result.evidence);
    return needsCodex ? reworkFinding(environment, input, { earlier: result, tree: null }) : result;
  }

  const made = { from: input.start, to: redo?.tree ?? input.start };
  const prompt = await firstPrompt(rework, history, redo);
  const frozen = environment.isCheckoutShared ? reviewedFiles(input).map(rawPath) : [];
  return inWorkspace(environment, { ...made, frozen }, (workspace) =>
    attemptUntilSettled(rework, { workspace, made, prompt }, history),
  );
}

async function attemptUntilSettled(
  rework: Rework,
  { workspace, made, prompt: first }: { workspace: Workspace; made: TreePair; prompt: string },
  earlier: History,
): Promise<Result> {
  const { settings, checkout, layout } = rework.environment;
  const home = (): string => fs.mkdtempSync(path.join(layout.scratch.path, "codex-"));
  const watcher = new Watcher(
    workspace.upper,
    (folder) => checkout.ignored.has(rawPath(`${folder}/`)) || isCache(`${folder}/`),
  );
  let history = earlier;
  let request = {
    prompt: first,
    commands: [] as string[],
    thread: earlier.thread ?? { id: "", home: home(), usage: totalUsage([]) },
  };
  try {
    for (;;) {
      rework.log(`Attempt ${history.attempts.length + 1} of ${settings["max-attempts"]}`);
      const directory = directoryAfter(rework, history);
      const { attempt, commands, ...left } = await runAttempt(rework, {
        ...request,
        workspace,
        made,
        watcher,
        directory,
      });
      const abandoned = left.abandoned.preview ? left.abandoned : history.abandoned;
      const result = await checkAttempt(
        rework,
        { ...resultOf(rework, history, attempt), ...left, abandoned },
        workspace,
        directory,
      );

      const { evidence, commandOutput } = result;
      const verdict = classify(evidence);
      directory.writeJson("verdict.json", verdict);
      const hasAttemptsLeft = evidence.attempts.length < settings["max-attempts"];
      if (!hasAttemptsLeft || !left.thread.id || !isWorthResuming(evidence)) return result;

      for (const { message } of verdict.reasons) rework.log(`  held: ${message}`);
      history = { ...history, attempts: evidence.attempts, abandoned };
      request = { prompt: retryPrompt(evidence, commandOutput), commands, thread: left.thread };
    }
  } finally {
    watcher.close();
  }
}

/** After a collision the fix is made afresh, but an attempt that was held still counts against "no change required". */
function historyOf(redo: Redo | undefined): History {
  if (!redo) return { attempts: [], superseded: [], thread: null, abandoned: NO_PATCH };
  const { evidence, thread, abandoned } = redo.earlier;
  const counts = (attempt: Attempt, index: number): boolean =>
    !attempt.isPlainSuggestion &&
    (redo.tree !== null || verdictAfterAttempt(evidence, index).outcome === "reverted_or_ambiguous");
  return {
    attempts: evidence.attempts.filter(counts),
    superseded: [
      ...(evidence.superseded ?? []),
      ...evidence.attempts.filter((attempt, index) => !counts(attempt, index)),
    ],
    thread,
    abandoned,
  };
}

async function firstPrompt(rework: Rework, { thread }: History, redo: Redo | undefined): Promise<string> {
  const {
    environment: { checkout, settings },
    finding,
    start,
    filesUnderReview,
  } = rework;
  const [[content], agentNotes] = await Promise.all([
    readTexts(checkout.store.git, start, finding.path !== null && finding.lines ? [finding.path] : []),
    readAgentNotes(checkout, start, finding),
  ]);
  const again = redo && redoPrompt(redo.earlier, { finding, content, hasItsEdits: redo.tree !== null });
  if (again && thread) return again;
  return reworkPrompt({ finding, content, filesUnderReview, agentNotes, settings, earlier: again });
}

export function resultOf({ environment, finding, start }: Rework, history: History, attempt: Attempt): Result {
  const [first = attempt, ...later] = [...history.attempts, attempt];
  return {
    evidence: {
      version: 2,
      startedAt: new Date(Date.now() - attempt.durationMs).toISOString(),
      path: finding.path,
      model: environment.model,
      codexVersion: environment.codexVersion,
      secondOpinionOnFixes: environment.settings["second-opinion"],
      attempts: [first, ...later],
      superseded: history.superseded,
      obstacles: [],
    },
    change: { from: start, to: start },
    patch: NO_PATCH,
    abandoned: history.abandoned,
    commandOutput: "",
    thread: history.thread,
  };
}

function directoryAfter({ directory }: Rework, { attempts, superseded }: History): EvidenceDirectory {
  return directory.attempt(attempts.length + superseded.length + 1);
}
