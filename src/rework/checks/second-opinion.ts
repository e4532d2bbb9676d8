// A fresh thread in a fresh workspace, which gets none of the first thread's reasoning.
import path from "node:path";
import type { TreePair } from "../../git/trees.ts";
import { type Evidence, lastAttempt, type SecondOpinion, type Usage } from "../../verdict/evidence.ts";
import type { Finding } from "../../verdict/finding.ts";
import { isFix } from "../../verdict/next-step.ts";
import { Opinion } from "../../verdict/report.ts";
import { filesTakenBack } from "../../verdict/trace.ts";
import { inFreshWorkspace } from "../../workspace/fresh-workspace.ts";
import { askCodex } from "../environment/ask-codex.ts";
import { type Runner, workspaceRequestOf } from "../environment/runner.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import { previewOfFiles } from "../evidence/patch.ts";
import type { Result } from "../evidence/result.ts";
import { fixOpinionPrompt, noChangeOpinionPrompt } from "../prompts/second-opinion.ts";
import { checkCitations } from "./quotes.ts";

export type OpinionRequest = {
  finding: Finding;
  result: Result;
  /** It reads the tree `to`, and its quotes are checked there. */
  worktree: TreePair;
  /** The files that other fixes have changed in that tree. */
  otherFiles: string[];
};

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
  const { environment, checkout, log } = runner;
  const { worktree } = request;
  log("Asking for a second opinion");
  const prompt = await promptFor(runner, request);
  return inFreshWorkspace(workspaceRequestOf(runner), worktree, async (workspace) => {
    const { ending, transcript } = await askCodex(runner, {
      kind: "second opinion",
      workspace,
      home: path.join(workspace.folder, "codex"),
      // `danger-full-access` is often chosen because the sandbox cannot start. Where it can, checks still use it.
      hasSandbox: environment.sandbox.whyUnavailable === null,
      prompt,
      answer: Opinion,
      directory,
    });
    const opinion = transcript.answer(Opinion);
    const citations = await checkCitations(checkout, workspace, worktree.to, opinion?.evidence ?? []);
    const { commandsSucceeded, usage } = transcript;
    return {
      usage,
      secondOpinion: { ending, opinion, commandsSucceeded, citations, ...(ending.outage && { isOutage: true }) },
    };
  });
}

async function promptFor(
  { environment, checkout }: Runner,
  { finding, result, otherFiles }: OpinionRequest,
): Promise<string> {
  const { evidence, change, patch, abandoned } = result;
  const attempt = lastAttempt(evidence);
  if (!isFix(evidence)) return noChangeOpinionPrompt({ finding, attempt, otherFiles });
  const testsAndChecks = (attempt.diff ?? []).filter(({ role }) => role).map((each) => each.path);
  return fixOpinionPrompt({
    finding,
    attempt,
    otherFiles,
    diff: patch.preview,
    testsAndChecks: await previewOfFiles(checkout.store, change, testsAndChecks, environment.secrets),
    takenBack: { files: filesTakenBack(evidence.attempts), diff: abandoned.preview },
    objections: earlierObjections(evidence),
  });
}

function earlierObjections({ attempts }: Evidence): string[] {
  const opinions = attempts.flatMap(({ secondOpinion }) => secondOpinion?.opinion ?? []);
  return [...new Set(opinions.filter(({ verdict }) => verdict !== "agree").map(({ summary }) => summary))];
}
