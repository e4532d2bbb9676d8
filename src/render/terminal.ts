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
  Pick<Attempt, "report" | "lastMessage"> & {
    attempts: Summary["attempts"];
    agent: "codex" | "other";
    claimedBy?: string | undefined;
  };

export function printableOf(evidence: Evidence): Printable {
  const { report, lastMessage, claim, isOtherCommand } = lastAttempt(evidence);
  const { attempts } = summarise(evidence);
  const agent = isOtherCommand ? "other" : "codex";
  return { ...classify(evidence), report, lastMessage, attempts, agent, ...(claim && { claimedBy: claim.by }) };
}

export function verdictText(evidence: Evidence): string {
  return textOf(printableOf(evidence));
}

export function textOf(verdict: Omit<Printable, "reasons"> & { reasons: { code: string; message: string }[] }): string {
  const { outcome, proceed, reasons, attempts, report, lastMessage, agent, claimedBy } = verdict;
  const head = `${proceed ? "PROCEED" : "HELD"}  ${outcome}:`;
  const why = reasons.map(({ code, message }) => `  - ${message} (${code})`);
  if (claimedBy)
    return [`${head} The claim by ${claimedBy} is ${proceed ? "confirmed" : "flagged"}.`, ...why].join("\n");

  const named = (sentence: string): string => (agent === "codex" ? sentence : ofCommand(sentence));
  const said = cut(oneLine(report?.summary ?? lastMessage), 600);
  const codes = reasons.map(({ code }) => code);
  const lines = [
    `${head} ${named(whatHappened(verdict))}.`,
    ...why,
    said && `  ${named("Codex said")}: ${said}`,
    `  ${named(threeFacts(verdict.facts))} · ${cost(attempts)}`,
    !proceed && `  Next: ${adviceFor(outcome, codes)}`,
  ];
  return lines.filter(Boolean).join("\n");
}
