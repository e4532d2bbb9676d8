// A fresh thread in a fresh workspace, which gets none of the first thread's reasoning.
import path from "node:path";
import { diffTrees, entriesAfter, type TreePair, treeWith } from "../git/trees.ts";
import {
  type Attempt,
  type Evidence,
  lastAttempt,
  type SecondOpinion,
  totalUsage,
  type Usage,
} from "../verdict/evidence.ts";
import { isFix } from "../verdict/next-step.ts";
import { Opinion } from "../verdict/report.ts";
import { askCodex } from "./ask-codex.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import { inFreshWorkspace } from "./fresh-workspace.ts";
import { fixOpinionPrompt, noChangeOpinionPrompt } from "./opinion-prompts.ts";
import { previewOf } from "./patch.ts";
import { checkCitations } from "./quotes.ts";
import type { Result, Rework, Runner } from "./result.ts";

export type Consulted = { secondOpinion: SecondOpinion; usage: Usage };

export async function secondOpinionOn(
  rework: Rework,
  result: Result,
  directory: EvidenceDirectory,
): Promise<Consulted> {
  const { evidence, change, patch, abandoned } = result;
  const attempt = lastAttempt(evidence);
  if (!isFix(evidence)) {
    const prompt = noChangeOpinionPrompt(rework.finding, attempt);
    return askSecondOpinion(rework, { from: change.from, to: change.from }, prompt, directory);
  }

  // Asking until a model agrees would prove nothing.
  const earlier = evidence.attempts.find(({ diffId, secondOpinion }) => secondOpinion && diffId === attempt.diffId);
  if (earlier?.secondOpinion) return { secondOpinion: earlier.secondOpinion, usage: totalUsage([]) };
  const prompt = fixOpinionPrompt({
    finding: rework.finding,
    attempt,
    diff: patch.preview,
    testsAndChecks: await diffOfTestsAndChecks(rework, change, attempt),
    takenBack: abandoned.preview,
    objections: earlierObjections(evidence),
  });
  return askSecondOpinion(rework, change, prompt, directory);
}

/** Its quotes are checked in the tree that it reads. */
export async function askSecondOpinion(
  runner: Runner,
  change: TreePair,
  prompt: string,
  directory: EvidenceDirectory,
): Promise<Consulted> {
  const { environment, log } = runner;
  log("Asking for a second opinion");
  return inFreshWorkspace(environment, change, async (workspace) => {
    const home = path.join(workspace.folder, "codex");
    // `danger-full-access` is often chosen because the sandbox cannot start. Where it can, checks still use it.
    const hasSandbox = environment.failure === null;
    const { ending, transcript } = await askCodex(runner, {
      workspace,
      home,
      hasSandbox,
      prompt,
      answer: Opinion,
      directory,
    });
    const opinion = transcript.answer(Opinion);
    const citations = await checkCitations(environment.checkout, workspace, change.to, opinion?.evidence ?? []);
    const { commandsSucceeded, usage } = transcript;
    return {
      usage,
      secondOpinion: { ending, opinion, commandsSucceeded, citations, ...(ending.outage && { isOutage: true }) },
    };
  });
}

async function diffOfTestsAndChecks(
  {
    environment: {
      checkout: { store },
      secrets,
    },
  }: Rework,
  change: TreePair,
  { diff }: Attempt,
): Promise<string> {
  const paths = new Set(diff?.filter(({ role }) => role).map((each) => each.path));
  if (paths.size === 0) return "";
  const deltas = (await diffTrees(store.git, change)).filter((delta) => paths.has(delta.path));
  return previewOf(
    store.git,
    { from: change.from, to: await treeWith(store, change.from, entriesAfter(deltas)) },
    secrets,
  );
}

function earlierObjections({ attempts }: Evidence): string[] {
  const opinions = attempts.flatMap(({ secondOpinion }) => secondOpinion?.opinion ?? []);
  return [...new Set(opinions.filter(({ verdict }) => verdict !== "agree").map(({ summary }) => summary))];
}
