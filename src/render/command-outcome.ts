import type { CommandKind } from "../gate/command.ts";
import { blocks, cut } from "../text.ts";
import { commitLink } from "./finding-report.ts";
import { plain } from "./markdown.ts";
import { pathList } from "./what-was-checked.ts";

/** What came of one commit that `/rework apply` or `/rework undo` asked for. */
export type CommandOutcome =
  | { kind: "pushed"; commit: string }
  | { kind: "empty" }
  | { kind: "conflict"; paths: string[] }
  | { kind: "refused"; why: string };

export function outcomesText(command: CommandKind, outcomes: CommandOutcome[]): string {
  return blocks(...new Set(outcomes.map(command === "apply" ? ofApply : ofUndo)));
}

function ofApply(outcome: CommandOutcome): string {
  switch (outcome.kind) {
    case "pushed":
      return `☑️ Applied${commitLink(outcome.commit)}, with no further check. The flag is lifted.`;
    case "empty":
      return "The branch has that change already, so nothing was pushed. `/rework waive <reason>` lifts the flag.";
    case "conflict":
      return `Not applied: the patch ${collides(outcome.paths)}. \`/rework\` has Codex make the fix again.`;
    case "refused":
      return `Not applied. ${plain(cut(outcome.why, 600))}\n\nOnce that is mended, write \`/rework apply\` again.`;
  }
}

function ofUndo(outcome: CommandOutcome): string {
  switch (outcome.kind) {
    case "pushed":
      return `↩️ Undone${commitLink(outcome.commit)}. This thread is left to people until the next \`/rework\`.`;
    case "empty":
      return "That fix is no longer in the branch, so nothing was pushed.";
    case "conflict":
      return `Not undone: the revert ${collides(outcome.paths)}. Revert it by hand.`;
    case "refused":
      return `Not undone. ${plain(cut(outcome.why, 600))}\n\nOnce that is mended, write \`/rework undo\` again.`;
  }
}

function collides(paths: string[]): string {
  return paths.length > 0 ? `collides with later changes to ${pathList(paths)}` : "no longer fits the branch";
}
