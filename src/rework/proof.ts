import { secondOpinionPrompt } from "../codex/prompts.ts";
import { checkCitation } from "../verdict/citations.ts";
import type { Attempt, CheckedCitation, SecondOpinion, Usage } from "../verdict/evidence.ts";
import { type Citation, Opinion } from "../verdict/report.ts";
import { checkSuggestion } from "../verdict/suggestion.ts";
import { readTexts } from "../worktree/trees.ts";
import { converse } from "./converse.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import type { Assignment, Job } from "./job.ts";
import { readingsOf } from "./paths.ts";

type Place = Pick<Assignment, "workshop" | "worktree">;

/** Quotes are looked up in git's tree, never on disk, where a link could lead anywhere. */
export async function checkCitations(
  { workshop, worktree }: Place,
  tree: string,
  citations: Citation[],
): Promise<CheckedCitation[]> {
  const trackedReadings = (written: string): string[] =>
    readingsOf(written, workshop.repository).filter((file) => !worktree.wasUntracked(file));
  const files = [...new Set(citations.flatMap(({ path }) => trackedReadings(path)))];
  const texts = await readTexts(worktree.git, tree, files);
  return citations.map((citation) => {
    const checked = trackedReadings(citation.path).map((path) =>
      checkCitation({ ...citation, path }, texts[files.indexOf(path)]),
    );
    return checked.find(({ found }) => found) ?? { ...citation, found: false };
  });
}

export async function suggestionIn(
  tree: string,
  { worktree, finding }: Pick<Assignment, "worktree" | "finding">,
): Promise<Attempt["suggestion"]> {
  const [content] = await readTexts(worktree.git, tree, finding.path ? [finding.path] : []);
  return checkSuggestion(finding, content);
}

/** A fresh thread that gets the finding and the citations, and none of the first thread's reasoning. */
export async function askSecondOpinion(
  job: Job,
  citations: Citation[],
  directory: EvidenceDirectory,
): Promise<{ secondOpinion: SecondOpinion; usage: Usage }> {
  const { workshop, finding, before } = job;
  workshop.host.log("Asking for a second opinion");
  const turn = await workshop.startTurn(await workshop.profileFor("review"), Opinion);
  const { ending, transcript } = await converse(job, turn, {
    prompt: secondOpinionPrompt(finding, citations),
    directory,
  });
  const opinion = transcript.answer(Opinion);
  const checked = await checkCitations(job, before.tree, opinion?.evidence ?? []);
  return {
    secondOpinion: { ending, opinion, commandsSucceeded: transcript.commandsSucceeded, citations: checked },
    usage: transcript.usage,
  };
}
