import { fenced } from "../text.ts";
import type { Finding } from "../verdict/finding.ts";
import type { Reason } from "../verdict/reasons.ts";
import type { Citation } from "../verdict/report.ts";
import { suggestionsOf } from "../verdict/suggestion.ts";

export type Briefing = {
  finding: Finding;
  /** The repository's AGENTS.md files. Codex does not load them itself from a project marked untrusted. */
  agentNotes: { path: string; text: string }[];
  instructions: string | undefined;
  verifyCommand: string | undefined;
};

const PLACEMENTS: Record<NonNullable<Finding["placement"]>, string> = {
  whole_file: "the file as a whole",
  deleted_lines: "lines that the pull request deletes",
  outdated: "lines that have changed since; find the code as it is now",
};

function sections(...parts: (string | false | undefined)[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function whereIs({ path, lines, placement }: Finding): string | undefined {
  if (path === null) return undefined;
  const file = `File: ${JSON.stringify(path)}, from the repository's root`;
  if (lines === null) return placement ? `${file}. The finding is about ${PLACEMENTS[placement]}.` : file;
  if (lines.end < lines.start) return `${file}. An earlier fix removed its lines, which began at line ${lines.start}.`;
  return `${file}, ${lines.start === lines.end ? `line ${lines.start}` : `lines ${lines.start}-${lines.end}`}`;
}

function describeFinding(finding: Finding): string {
  const { messages, context, guidance, diffHunk } = finding;
  return sections(
    "# The finding",
    whereIs(finding),
    diffHunk && `The diff that the reviewer saw, ending at the commented line:\n${fenced(diffHunk, "diff")}`,
    ...messages.map(({ author, text }) => `${author ?? "The reviewer"} wrote:\n${fenced(text)}`),
    suggestionsOf(finding).length > 0 &&
      "A `suggestion` block is the exact text that the reviewer wants in place of the commented lines.",
    context &&
      `The review that this belongs to, for context only (its other findings are reworked separately):\n${fenced(context)}`,
    guidance && `Guidance for this rework:\n${fenced(guidance)}`,
  ).trimEnd();
}

export function reworkPrompt({ finding, agentNotes, instructions, verifyCommand }: Briefing): string {
  return sections(
    "A reviewer left a finding on this code. Resolve it, completely, in the worktree. Nobody can answer questions, so decide and act now.",
    describeFinding(finding),
    ...agentNotes.map(({ path, text }) => `# The repository's instructions (${path})\n\n${text.trim()}`),
    instructions && `# The maintainers' instructions\n\n${instructions}`,
    `# How to work

- Read the code first. List each thing that the finding asks for, and meet every one. Change nothing else.
- Experiment on a copy under the system's temporary directory. Every edit in the worktree is recorded, undone ones too.
- If you cannot finish, leave your work in place and report \`incomplete\`. Never revert it: a person will go on from it.
- Leave no logs, caches or scratch files. Do not commit, stash or switch branches: the fix is committed for you.`,
    verifyCommand && `Afterwards this must pass:\n${fenced(verifyCommand, "sh")}`,
    `# Your report

Your last message is the report. It is checked against git.

- \`completed\`: every demand is met by your edits. \`changed_files\` lists each file that you added, changed or deleted, by its path from the repository's root.
- \`incomplete\`: anything is left. Say what, and why.
- \`no_change_required\`: only if the code already met every demand, or the finding is praise or a question that asks for no change (answer it). Partly met is not met, and neither is "too hard". It takes more proof than a fix: read the code with a command, edit nothing, and for each demand put in \`evidence\` an exact quote (8 or more characters) from a tracked file. An independent reviewer then tries to refute it.

Write \`summary\` for the reviewer, in a few sentences, in the language of the finding.`,
  );
}

export function retryPrompt(reasons: Reason[], verifyOutput: string): string {
  return sections(
    "Your report was checked against git, and the rework is held:",
    reasons.map(({ message }) => `- ${message}`).join("\n"),
    verifyOutput && `The end of what \`verify-command\` printed:\n${fenced(verifyOutput)}`,
    "Whatever you left in the worktree is still there. Finish the finding now and report again, listing every file that differs from when you first began. " +
      "Once you have edited anything or the independent reviewer has objected, `no_change_required` is no longer accepted. " +
      "Do not make a change for appearance's sake: if you cannot resolve the finding, leave your work in place and report `incomplete`.",
  );
}

export function secondOpinionPrompt(finding: Finding, citations: Citation[]): string {
  return sections(
    "Someone claims that a reviewer's finding needs no change to this code. Try to refute that. You can only read.",
    describeFinding(finding),
    "# What they cite",
    ...citations.map(({ path, line, quote }) => `${JSON.stringify(path)}, line ${line}:\n${fenced(quote)}`),
    `# Your task

Split the finding into its separate demands. Read the code yourself, with commands, and look for one demand that is unmet or only partly met. A quote can be real and still be beside the point, and a comment in the code proves nothing.

- \`disagree\`: a demand is unmet. Name it.
- \`agree\`: you saw every demand met, or the finding is praise or a question that asks for no change.
- \`unsure\`: anything else.

In \`evidence\`, quote exactly (8 or more characters) the tracked code that decides it, with paths from the repository's root. Write \`summary\` in the language of the finding.`,
  );
}
