import type { Result } from "../rework/evidence/result.ts";
import { retryPrompt } from "../rework/prompts/rework.ts";
import { blocks } from "../text.ts";

/** The user's own prompt will not have said what a report is. */
const HOW_TO_REPORT = `A report is a last message of nothing but JSON, with paths from the repository's root:
{"status": "completed" | "no_change_required" | "needs_input" | "incomplete", "summary": "…", "changed_files": ["…"], "evidence": [{"path": "…", "line": 1, "quote": "…"}]}`;

export function retryPromptForOwnThread({ evidence, commandOutput }: Result): string {
  return blocks(retryPrompt(evidence, commandOutput), HOW_TO_REPORT);
}
