// Plays the five outcomes through dist/index.js, the real Codex CLI and real git.
import { usageLimit } from "../test/support/model.ts";
import { done, fix, gaveUp, noChange, read, unfix } from "../test/support/project.ts";
import { createWorld } from "../test/support/world.ts";

const EMPTY_CART = "`subtotal([])` throws. An empty cart should cost 0.";
const SCENES = [
  { outcome: "changed", story: "Codex fixes the finding.", finding: EMPTY_CART, work: [read, fix, done] },
  {
    outcome: "valid_zero_change",
    story: "The code is right already, and Codex proves it.",
    finding: "Reject input that is not a list.",
    work: [read, noChange()],
  },
  {
    outcome: "reverted_or_ambiguous",
    story: "Codex edits, reverts, and exits 0 with a clean worktree.",
    finding: EMPTY_CART,
    work: [read, fix, unfix, gaveUp],
  },
  {
    outcome: "no_change_unverified",
    story: "Codex reports an edit that it never made.",
    finding: EMPTY_CART,
    work: [done],
  },
  { outcome: "process_failed", story: "Codex runs into a usage limit.", finding: EMPTY_CART, work: [read, usageLimit] },
];

const withoutRecord = (body: string): string => body.replace(/^<!--.*-->\n/, "").replace(/\n+/g, "\n");
const indented = (text: string): string => text.replace(/^/gm, "    | ");

console.log("The model is scripted and GitHub is a stand-in, both on loopback. The Action, Codex and git are real.");
for (const { outcome, story, finding, work } of SCENES) {
  const { pull, github, wake, commitsSince, close } = await createWorld({ work });
  try {
    const [thread, start] = [pull.thread("reviewer", finding), pull.head];
    const { outputs, log } = await wake();
    if (outputs.outcome !== outcome) throw new Error(`Expected ${outcome}, but the Action said:\n${log}`);
    console.log(`
== ${outputs.outcome} (${outputs.proceed === "true" ? "proceeds" : "held"}) ==
  ${story}
  Finding:          ${finding}
  Commits pushed:   ${commitsSince(start).length}
  Check run:        ${github.checkRuns[0].conclusion}
  rework-gate:      ${pull.gate}
  Review requested: ${pull.requestedReviewers.join(", ") || "no"}
  Comment:
${indented(withoutRecord(pull.ownComments[0].body))}
  Reply in the thread:
${indented(withoutRecord(thread.comments[1].body))}`);
  } finally {
    close();
  }
}
console.log("\nThose were scripted situations. They say nothing about how often a real model fails.");
