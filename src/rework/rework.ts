// One finding to its result. The checkout is not touched.
import fs from "node:fs";
import path from "node:path";
import { readTexts } from "../git/blobs.ts";
import { rawPath } from "../git/raw-path.ts";
import type { TreePair } from "../git/trees.ts";
import { classify } from "../verdict/classify.ts";
import { type Attempt, type Ending, totalUsage, unobservedAttempt } from "../verdict/evidence.ts";
import { isWorthResuming } from "../verdict/next-step.ts";
import { withStraysRemoved } from "../verdict/trace.ts";
import { isCache } from "../workspace/caches.ts";
import { Watcher } from "../workspace/watcher.ts";
import { inWorkspace, type Workspace } from "../workspace/workspace.ts";
import { runAttempt } from "./attempt.ts";
import { checkAttempt } from "./checks/make-checks.ts";
import { whyCodexCannotRun } from "./environment/environment.ts";
import { type Rework, reviewedFiles, workspaceRequestOf } from "./environment/runner.ts";
import { previewOfFiles } from "./evidence/patch.ts";
import { NO_PATCH, type Result } from "./evidence/result.ts";
import { applyPlainSuggestion } from "./plain-suggestion.ts";
import { readAgentNotes } from "./prompts/agent-notes.ts";
import { redoPrompt, retryPrompt, reworkPrompt } from "./prompts/rework.ts";
import { type History, historyOf, NO_HISTORY, type Redo, withCarriedEdits } from "./redo.ts";

export async function reworkFinding(rework: Rework, redo?: Redo): Promise<Result> {
  const { environment, checkout, start } = rework;
  const noSandbox = whyCodexCannotRun(environment);
  if (noSandbox !== null) return stoppedResult(rework, environment.cancel.aborted ? "cancelled" : "sandbox", noSandbox);

  const suggested = redo ? undefined : await applyPlainSuggestion(rework, rework.directory.attempt(1));
  if (suggested) {
    const { attempt, ...trees } = suggested;
    const unchecked = { ...resultOf(rework, NO_HISTORY, attempt), ...trees };
    const earlier = await checkAttempt(rework, unchecked, checkout.repository);
    if (!isWorthResuming(earlier.evidence)) return earlier;
    return reworkFinding(rework, { earlier, isRetry: true, tree: start, conflicts: [] });
  }

  const made = { from: start, to: redo?.tree ?? start };
  const prompt = await firstPrompt(rework, redo);
  const frozen = checkout.isShared ? reviewedFiles(rework).map(rawPath) : [];
  return inWorkspace(workspaceRequestOf(rework), { ...made, frozen }, (workspace) =>
    attemptUntilSettled(rework, { workspace, made, prompt }, redo),
  );
}

async function attemptUntilSettled(
  rework: Rework,
  { workspace, made, prompt }: { workspace: Workspace; made: TreePair; prompt: string },
  redo: Redo | undefined,
): Promise<Result> {
  const { environment, checkout } = rework;
  const maxAttempts = environment.settings["max-attempts"];
  const home = (): string => fs.mkdtempSync(path.join(environment.sandbox.layout.scratch.path, "codex-"));
  using watcher = new Watcher(
    workspace.upper,
    (folder) => checkout.ignored.has(rawPath(`${folder}/`)) || isCache(`${folder}/`),
  );
  let history = historyOf(redo);
  let next = {
    prompt,
    commands: [] as string[],
    thread: history.thread ?? { id: "", home: home(), usage: totalUsage([]) },
  };
  for (;;) {
    rework.log(`Attempt ${history.attempts.length + 1} of ${maxAttempts}`);
    const directory = rework.directory.attempt(history.attempts.length + history.superseded.length + 1);
    const { attempt, commands, ...left } = await runAttempt(rework, { ...next, workspace, made, watcher, directory });
    const known = redo && made.from !== made.to ? withCarriedEdits(attempt, left.change, redo) : attempt;
    const abandoned = left.abandoned.preview ? left.abandoned : history.abandoned;
    const result = await checkAttempt(rework, { ...resultOf(rework, history, known), ...left, abandoned }, workspace);

    const { evidence, commandOutput } = result;
    if (evidence.attempts.length >= maxAttempts || !left.thread.id || !isWorthResuming(evidence)) return result;

    const verdict = classify(evidence);
    directory.writeJson("verdict.json", verdict);
    for (const { message } of verdict.reasons) rework.log(`  held: ${message}`);
    history = { ...history, attempts: evidence.attempts, abandoned };
    next = { prompt: retryPrompt(evidence, commandOutput), commands, thread: left.thread };
  }
}

async function firstPrompt(rework: Rework, redo: Redo | undefined): Promise<string> {
  const { environment, checkout, finding, start, filesUnderReview } = rework;
  const { settings, secrets } = environment;
  const [[content], agentNotes] = await Promise.all([
    readTexts(checkout.store.git, start, finding.path === null ? [] : [finding.path]),
    readAgentNotes(checkout, start, finding),
  ]);
  const again =
    redo &&
    redoPrompt({
      earlier: redo.earlier,
      isRetry: redo.isRetry,
      finding,
      content,
      hasOtherChanges: start !== redo.earlier.change.from,
      hasItsEdits: redo.tree !== start,
      collision: await previewOfFiles(checkout.store, redo.earlier.change, redo.conflicts, secrets),
    });
  if (again && redo?.earlier.thread) return again;
  return reworkPrompt({ finding, content, filesUnderReview, agentNotes, settings, earlier: again });
}

/** For a rework that the gate ended before anything could be seen of it. */
export function stoppedResult(rework: Rework, stopped: Ending["stopped"], error: string): Result {
  return resultOf(rework, NO_HISTORY, unobservedAttempt({ exitCode: null, signal: null, stopped, turn: null, error }));
}

export function resultOf({ environment, finding, start }: Rework, history: History, attempt: Attempt): Result {
  const [first = attempt, ...later] = [...history.attempts, withStraysRemoved(attempt, history.attempts)];
  return {
    evidence: {
      version: 2,
      startedAt: new Date(Date.now() - attempt.durationMs).toISOString(),
      path: finding.path,
      model: environment.codex.model(),
      codexVersion: environment.codex.version,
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
