// A fresh thread in a fresh workspace, which gets none of the first thread's reasoning.
import path from "node:path";
import type { TreePair } from "../../git/trees.ts";
import { type Evidence, lastAttempt, type SecondOpinion, type Usage } from "../../verdict/evidence.ts";
import type { Finding } from "../../verdict/finding.ts";
import { isFix } from "../../verdict/next-step.ts";
import { Opinion } from "../../verdict/report.ts";
import { objectionsOf } from "../../verdict/second-opinion.ts";
import { filesTakenBack } from "../../verdict/trace.ts";
import { inFreshWorkspace } from "../../workspace/fresh-workspace.ts";
import { askCodex } from "../environment/ask-codex.ts";
import { type Runner, workspaceRequestOf } from "../environment/runner.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import { previewOfFiles } from "../evidence/patch.ts";
import type { Result } from "../evidence/result.ts";
import {
  fixOpinionPrompt,
  noChangeOpinionPrompt,
  OPINION_INSTRUCTIONS,
  READ_FIRST,
} from "../prompts/second-opinion.ts";
import { checkCitations } from "./quotes.ts";

export type OpinionRequest = {
  finding: Finding;
  result: Result;
  /** It reads the tree `to`, and its quotes are checked there. */
  worktree: TreePair;
  /** The files that other fixes have changed in that tree. */
  otherFiles: string[];
};

type Asked = { secondOpinion: SecondOpinion; usage: Usage; threadId: string };

/** What was said of the same diff before. Asking until a model agrees would prove nothing. */
export function earlierOpinionOn(evidence: Evidence): SecondOpinion | null {
  const { diffId } = lastAttempt(evidence);
  const earlier = evidence.attempts.find((attempt) => attempt.secondOpinion && attempt.diffId === diffId);
  return (isFix(evidence) && earlier?.secondOpinion) || null;
}

export async function askSecondOpinion(
  runner: Runner,
  request: OpinionRequest,
  directory: EvidenceDirectory,
): Promise<{ secondOpinion: SecondOpinion; usage: Usage }> {
  return askOpinion(runner, { prompt: await promptFor(runner, request), worktree: request.worktree }, directory);
}

export function askOpinion(
  runner: Runner,
  { prompt, worktree }: { prompt: string; worktree: TreePair },
  directory: EvidenceDirectory,
): Promise<{ secondOpinion: SecondOpinion; usage: Usage }> {
  const { environment, checkout, log } = runner;
  log("Asking for a second opinion");
  return inFreshWorkspace(workspaceRequestOf(runner), worktree, async (workspace) => {
    const ask = async (
      question: { prompt: string; resume?: string; directory: EvidenceDirectory },
      commandsBefore = 0,
    ): Promise<Asked> => {
      const { ending, transcript } = await askCodex(runner, {
        ...question,
        kind: "second opinion",
        workspace,
        home: path.join(workspace.folder, "codex"),
        // `danger-full-access` is often chosen because the sandbox cannot start. Where it can, checks still use it.
        hasSandbox: environment.sandbox.whyUnavailable === null,
        instructions: OPINION_INSTRUCTIONS,
        answer: Opinion,
      });
      const opinion = transcript.answer(Opinion);
      const citations = await checkCitations(checkout, workspace, worktree.to, opinion?.evidence ?? []);
      const { threadId, usage } = transcript;
      const commandsSucceeded = commandsBefore + transcript.commandsSucceeded;
      const secondOpinion = { ending, opinion, commandsSucceeded, citations, ...(ending.outage && { isOutage: true }) };
      return { secondOpinion, usage, threadId };
    };

    const first = await ask({ prompt, directory });
    if (objectionsOf(first.secondOpinion)[0]?.code !== "second_opinion_unfounded") return first;
    log("The second opinion has not read and quoted the code. Asking it again");
    const question = { prompt: READ_FIRST, resume: first.threadId, directory: directory.folder("again") };
    const again = await ask(question, first.secondOpinion.commandsSucceeded);
    // Codex counts tokens from its thread's start, and gives none for a turn that fails.
    return again.usage.inputTokens > 0 ? again : { ...again, usage: first.usage };
  });
}

async function promptFor(
  { environment, checkout }: Runner,
  { finding, result, otherFiles }: OpinionRequest,
): Promise<string> {
  const { evidence, change, patch, abandoned } = result;
  const attempt = lastAttempt(evidence);
  const work = { finding, attempt, otherFiles, instructions: environment.settings.instructions };
  if (!isFix(evidence)) return noChangeOpinionPrompt(work);
  // Tests have a part of their own, so that no long diff pushes them out of sight.
  const [tests, others] = [true, false].map((hasRole) =>
    (attempt.diff ?? []).filter(({ role }) => Boolean(role) === hasRole).map((each) => each.path),
  ) as [string[], string[]];
  const previewOf = (files: string[]): Promise<string> =>
    previewOfFiles(checkout.store, change, files, environment.secrets);
  return fixOpinionPrompt({
    ...work,
    diff: tests.length === 0 ? patch.preview : await previewOf(others),
    testsAndChecks: await previewOf(tests),
    takenBack: { files: filesTakenBack(evidence.attempts), diff: abandoned.preview },
    objections: earlierObjections(evidence),
  });
}

function earlierObjections({ attempts }: Evidence): string[] {
  const opinions = attempts.flatMap(({ secondOpinion }) => secondOpinion?.opinion ?? []);
  return [...new Set(opinions.filter(({ verdict }) => verdict !== "agree").map(({ summary }) => summary))];
}
