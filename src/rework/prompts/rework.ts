// What the reworking thread is told. No wording here may make a token edit the easiest way through.
import { blocks, cut, fenced } from "../../text.ts";
import { classify } from "../../verdict/classify.ts";
import { type Evidence, lastAttempt } from "../../verdict/evidence.ts";
import type { Finding } from "../../verdict/finding.ts";
import { mayStillProveNoChange } from "../../verdict/next-step.ts";
import type { Result } from "../evidence/result.ts";
import type { AgentNotes } from "./agent-notes.ts";
import { describeFinding, describeOtherFindings, describePullRequest, excerptOf, whereIs } from "./describe-finding.ts";

export type PromptInput = {
  finding: Finding;
  /** The finding's file. */
  content: string | undefined;
  filesUnderReview: string[];
  agentNotes: AgentNotes;
  settings: Partial<Record<"instructions" | "prepare-command" | "verify-command" | "sandbox", string>>;
  /** What has been tried without this thread. */
  earlier: string | undefined;
};

const IN_SANDBOX =
  "Run the tests that matter, as far as the sandbox allows. You cannot get out of it, so do not ask to. Each command has a localhost of its own and reaches no other host: nothing can be downloaded, and a server is reachable only within the command that starts it. Unix sockets fail with EPERM, which stops tools such as tsx, Playwright, PostgreSQL and Python's multiprocessing. Do not work around that.";

export function reworkPrompt({
  finding,
  content,
  filesUnderReview,
  agentNotes,
  settings,
  earlier,
}: PromptInput): string {
  const { instructions, "prepare-command": prepare, "verify-command": verify } = settings;
  const subjects = finding.background?.commitSubjects.slice(-8) ?? [];
  return blocks(
    "A reviewer left a finding on this code. Resolve it, completely, in the worktree. Nobody is there to talk to while you work.",
    describeFinding(finding),
    excerptOf(finding, content),
    earlier,
    describePullRequest(finding.background, filesUnderReview),
    describeOtherFindings(finding),
    ...agentNotes.map(({ path, text }) => `# The repository's instructions (${path})\n\n${text.trim()}`),
    instructions && `# The maintainers' instructions\n\n${instructions}`,
    `# How to work

- List each thing that the finding asks for, check that it is right about the code, and meet every one. Change nothing else.
- Never weaken, skip or delete a test or a check to make it pass. Remove one only where the finding asks for that.
- Experiment on a copy under the temporary directory. Every edit in the worktree is recorded, undone ones too.
- If you cannot finish, leave your work in place and say so. Never revert it: a person will go on from it.
- ${settings.sandbox === "danger-full-access" ? "Run the tests that matter." : IN_SANDBOX}
- Only what git would commit is kept: nothing that is ignored or outside the worktree.
- Leave no logs or scratch files. Do not commit, stash or switch branches: the fix is committed for you.`,
    prepare && `This is run on your fix, and what it changes is kept:\n${fenced(prepare, "sh")}`,
    verify &&
      `Afterwards the gate runs this, with the network and the machine's services, and tells you if it fails. So what the sandbox keeps you from running is no reason to report \`incomplete\`:\n${fenced(verify, "sh")}`,
    `# Your report

Your last message is the report. It is checked against git, and an independent reviewer reads the result. A TODO, a comment or half a fix does not pass as the fix. An honest \`needs_input\` or \`incomplete\` is always better than a change that you do not believe in.

- \`completed\`: every demand is met by your edits. \`changed_files\` lists each file that you added, changed or deleted, by its path from the repository's root. \`subject\` says in at most 70 characters what the commit changes${subjects.length > 0 ? `, in the convention of these: ${subjects.map((subject) => JSON.stringify(subject)).join(", ")}` : ""}.
- \`no_change_required\`: the code already meets every demand; or the code shows the finding to be mistaken; or the reviewer's own words make it optional, put it off or withdraw it; or it is praise or a question (answer it). Partly met is not met, and neither is "too hard". It takes proof: read the code with a command, edit nothing, and for each point put in \`evidence\` an exact quote (8 or more characters) from a tracked file.
- \`needs_input\`: you disagree on a matter of judgement, or lack something that only a person has. \`summary\` is your question.
- \`incomplete\`: anything else is left. Say what, and why.

Write \`summary\` to the reviewer, in a few sentences, in the language of the finding.`,
  );
}

export function retryPrompt(evidence: Evidence, commandOutput: string): string {
  return blocks(
    whyHeld(evidence, commandOutput),
    "Whatever you left in the worktree is still there. Put right what you can, then report again, listing every file that differs from when you first began.",
    mayStillProveNoChange(evidence)
      ? "If no change is required, prove it: read the code with a command, and quote it exactly."
      : "`no_change_required` is no longer accepted, because you have edited or the independent reviewer has objected.",
    "Make no change for appearance's sake, and weaken no test. If you hold the finding or an objection to be wrong, report `needs_input` and say why. If you cannot resolve it, leave your work in place and report `incomplete`.",
  );
}

export type RedoPromptInput = {
  earlier: Result;
  /** It was held, and did not merely collide. */
  isRetry: boolean;
  finding: Finding;
  /** The finding's file. */
  content: string | undefined;
  /** Whether the worktree holds other changes than it did, and whether it holds any of the earlier edits. */
  hasOtherChanges: boolean;
  hasItsEdits: boolean;
  /** The earlier edits of the files that collide. */
  collision: string;
};

/** For a result that has to be made again on other code, or a suggestion that did not work as it was written. */
export function redoPrompt(input: RedoPromptInput): string {
  const { earlier, isRetry, hasOtherChanges, hasItsEdits, collision } = input;
  const { evidence, commandOutput } = earlier;
  if (lastAttempt(evidence).isPlainSuggestion) {
    return isRetry
      ? blocks("The suggestion was applied as it is written, and taken out again.", whyHeld(evidence, commandOutput))
      : "The suggestion collides with other changes to these lines, which must stand too.";
  }
  if (isRetry) {
    return blocks(
      hasOtherChanges && "The worktree now holds other fixes too. They are not yours to report or undo.",
      collision && describeCollision(input),
      retryPrompt(evidence, commandOutput),
    );
  }
  return blocks(
    describeCollision(input),
    hasItsEdits
      ? "Make only the edits that collided again, keep what the other changes were for, and report `completed` once the finding is met as a whole."
      : "Resolve the same finding on this code, keep what the other changes were for, and report again. If the code meets the finding by now, edit nothing and prove it with `no_change_required`.",
    "If the finding contradicts the other changes, report `needs_input`.",
  );
}

function describeCollision({ finding, content, hasItsEdits, collision }: RedoPromptInput): string {
  const edits = hasItsEdits ? "all of your edits but those on the lines that collide" : "none of your edits";
  return blocks(
    `The code has changed under your work, through other fixes or somebody's push, and the two collide. The worktree now holds the new code and ${edits}.`,
    whereIs(finding),
    excerptOf(finding, content),
    collision && `What you had done in the files that collide:\n${fenced(cut(collision, 16_000), "diff")}`,
  );
}

function whyHeld(evidence: Evidence, commandOutput: string): string {
  const { reasons } = classify(evidence);
  const { verify, secondOpinion } = lastAttempt(evidence);
  const isVetoed = reasons.some(({ code }) => code === "second_opinion_vetoed");
  return blocks(
    "The rework was checked, and is held:",
    reasons.map(({ message }) => `- ${message}`).join("\n"),
    isVetoed && secondOpinion?.opinion && `The objection in full:\n${fenced(cut(secondOpinion.opinion.summary, 4000))}`,
    commandOutput &&
      `${verify === "passed" ? "What `verify-command` changed" : "The end of what the command printed"}:\n${fenced(commandOutput)}`,
    verify === "failed" && "It ran on a fresh copy, with only what git would commit.",
    verify === "failed_before" &&
      "Mend that only if it is what the finding is about. If it is not, change nothing more and report `needs_input`.",
  );
}
