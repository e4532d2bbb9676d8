import { cut, oneLine, printable } from "../text.ts";
import { classify } from "../verdict/classify.ts";
import { type Evidence, lastAttempt } from "../verdict/evidence.ts";
import { summarise } from "../verdict/summary.ts";
import { adviceFor, cost, threeFacts, whatHappened } from "./wording.ts";

/** A runner obeys `::command` at a line's start and `##[command]` anywhere in it. */
export function logLine(text: string): string {
  return printable(text)
    .replace(/^(\s*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

export function verdictText(evidence: Evidence): string {
  const verdict = classify(evidence);
  const { reasons, attempts } = summarise(evidence);
  const { report, lastMessage } = lastAttempt(evidence);
  const claim = cut(oneLine(report?.summary ?? lastMessage), 600);
  const lines = [
    `${verdict.proceed ? "PROCEED" : "HELD"}  ${verdict.outcome}: ${whatHappened(verdict)}.`,
    ...verdict.reasons.map(({ code, message }) => `  - ${message} (${code})`),
    claim && `  Codex said: ${claim}`,
    `  ${threeFacts(verdict.facts)} · ${cost(attempts)}`,
    !verdict.proceed && `  Next: ${adviceFor(reasons)}`,
  ];
  return lines.filter(Boolean).join("\n");
}
