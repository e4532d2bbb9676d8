import { cut, oneLine, printable } from "../text.ts";
import { classify, type Verdict } from "../verdict/classify.ts";
import { type Attempt, type Evidence, lastAttempt } from "../verdict/evidence.ts";
import { ofCommand } from "../verdict/reasons.ts";
import { type Summary, summarise } from "../verdict/summary.ts";
import { adviceFor, cost, threeFacts, whatHappened } from "./wording.ts";

/** A runner obeys `::command` at a line's start and `##[command]` anywhere in it. */
export function logLine(text: string): string {
  return printable(text)
    .replace(/^(\s*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

/** A verdict, with what its last attempt said and what all of them cost. */
type Printable = Verdict &
  Pick<Attempt, "report" | "lastMessage"> & { attempts: Summary["attempts"]; agent: "codex" | "other" };

export function printableOf(evidence: Evidence): Printable {
  const { report, lastMessage, isOtherCommand } = lastAttempt(evidence);
  const { attempts } = summarise(evidence);
  return { ...classify(evidence), report, lastMessage, attempts, agent: isOtherCommand ? "other" : "codex" };
}

export function verdictText(evidence: Evidence): string {
  return textOf(printableOf(evidence));
}

export function textOf(verdict: Omit<Printable, "reasons"> & { reasons: { code: string; message: string }[] }): string {
  const { reasons, attempts, report, lastMessage, agent } = verdict;
  const named = (sentence: string): string => (agent === "codex" ? sentence : ofCommand(sentence));
  const claim = cut(oneLine(report?.summary ?? lastMessage), 600);
  const lines = [
    `${verdict.proceed ? "PROCEED" : "HELD"}  ${verdict.outcome}: ${named(whatHappened(verdict))}.`,
    ...reasons.map(({ code, message }) => `  - ${message} (${code})`),
    claim && `  ${named("Codex said")}: ${claim}`,
    `  ${named(threeFacts(verdict.facts))} · ${cost(attempts)}`,
    !verdict.proceed &&
      `  Next: ${adviceFor(
        verdict.outcome,
        reasons.map(({ code }) => code),
      )}`,
  ];
  return lines.filter(Boolean).join("\n");
}
