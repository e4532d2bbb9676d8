import { getsReply } from "../gate/gate.ts";
import { kindOf, type RecordedFinding, type RunRecord } from "../gate/record.ts";
import { blocks, byteLength, counted, cut } from "../text.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import type { PublicDetails } from "./details.ts";
import { commitLink, findingLink, findingReport, isOffer, markOf, resultOf } from "./finding-report.ts";
import { code, link, plain, table } from "./markdown.ts";
import { cost, isQuestion } from "./wording.ts";

export type Run = {
  record: RunRecord;
  details: Map<string, PublicDetails>;
  /** Reviewers with nothing outstanding, by whether GitHub lets review be requested from them. */
  reviewers: { requested: string[]; unreachable: string[] };
  /** Whether a reviewer's plain reply in a thread starts a rework. */
  takesReplies: boolean;
  /** Whether `/rework` has Codex edit. */
  makesFixes: boolean;
  runUrl: string | null;
  /** Whether the job is still at work on other findings. */
  isGoingOn?: boolean;
};

/** One of several comments on a run, and the findings that it lists. */
export type Part = { number: number; count: number; findings: RecordedFinding[] };

/** GitHub's limit on a comment and on a check's summary. */
export const LONGEST_BODY = 65_535;
const ROOMS = [16_000, 4000, 1000, 200];

/** The fullest telling that fits. It is rebuilt smaller, never cut, so no fence or fold is left open. */
export function fullestWithin(bytes: number, tell: (room: number) => string): string | undefined {
  for (const room of ROOMS) {
    const text = tell(room);
    if (byteLength(text) <= bytes) return text;
  }
  return undefined;
}

/** An overview of the run, with the whole report of those findings that are `toldInFull`. */
export function runReport(
  run: Run,
  bytes: number,
  toldInFull = run.record.findings,
  part?: Part,
  { hasOverview = true } = {},
): string {
  const pointer = "The details are too long for GitHub. They are in the evidence.";
  const head = title(run) + (part ? ` (${part.number} of ${part.count})` : "");
  const list =
    (hasOverview || run.record.findings.length === 1) && overview(run, part?.findings ?? run.record.findings);
  const foot = (!part || part.number === part.count) && closing(run, toldInFull);
  return (
    fullestWithin(bytes, (room) => blocks(head, list, ...sections(run, toldInFull, room), foot)) ??
    fullestWithin(bytes, () => blocks(head, list, pointer, foot)) ??
    blocks(head, pointer, foot)
  );
}

/** What happened to a run's findings, and whether a person must act. */
export function headline(run: Run): string {
  const { record, details } = run;
  const { findings, waiting, outage, stoppedBy } = record;
  const held = heldIn(run).length;
  const offered = findings.filter(({ proceed }) => !proceed).length - held;
  const [first] = findings;
  if (!first) {
    if (outage) return "Nothing was reworked: Codex is unavailable.";
    if (stoppedBy) return "Nothing was reworked: the run reached its limit of tokens.";
    return "Nothing was pushed: the pull request changed while Codex was working.";
  }
  if (!held && offered > 0 && findings.length > 1)
    return `${counted(findings.length, "finding")} reworked. A person must apply ${offered} of the fixes.`;
  if (!held && offered > 0) return `${resultOf(first, details.get(first.id))}.`;
  if (!held && waiting.length > 0)
    return `${counted(findings.length, "finding")} reworked, ${waiting.length} still waiting.`;
  if (findings.length > 1) {
    return held
      ? `Held: ${held} of ${findings.length} findings. A person must act.`
      : `All ${findings.length} findings are ${findings.some(({ claim }) => claim) ? "met" : "reworked"}. Ready for review.`;
  }
  const result = resultOf(first, details.get(first.id));
  if (isQuestion(first)) return `${result}. A person must answer.`;
  return held ? `Held: ${result}. A person must act.` : `${result}. Ready for review.`;
}

export function heldIn({ record, details }: Run): RecordedFinding[] {
  return record.findings.filter((entry) => !entry.proceed && !isOffer(entry, details.get(entry.id)));
}

function title(run: Run): string {
  const { findings, waiting } = run.record;
  const held = heldIn(run);
  const otherwise = findings.some(({ proceed }) => !proceed) ? "⏸️" : waiting.length > 0 ? "⏳" : "✅";
  const mark = held.length > 0 ? (held.every(isQuestion) ? "❓" : "🚩") : otherwise;
  return `### ${mark} ${headline(run)}`;
}

function heldFirst(findings: RecordedFinding[]): RecordedFinding[] {
  return findings.toSorted((a, b) => Number(a.proceed) - Number(b.proceed));
}

function overview({ details }: Run, findings: RecordedFinding[]): string {
  const [only] = findings;
  if (!only) return "";
  if (findings.length === 1) {
    const fixed = only.commit ? `The fix is${commitLink(only.commit)}.` : "";
    return `On ${findingLink(only, details.get(only.id))}, raised by ${code(only.reviewer)}. ${fixed}`.trim();
  }
  const hasSeveralReviewers = findings.some(({ reviewer }) => reviewer !== only.reviewer);
  const rows = heldFirst(findings).map((entry) => {
    const known = details.get(entry.id);
    const attempt = known && lastAttempt(known.evidence);
    const subject = entry.commit && !attempt?.isPlainSuggestion && plain(cut(attempt?.report?.subject ?? "", 100));
    return [
      markOf(entry, known),
      findingLink(entry, known),
      ...(hasSeveralReviewers ? [code(entry.reviewer)] : []),
      subject ? `Fixed${commitLink(entry.commit)}: ${subject}` : resultOf(entry, known) + commitLink(entry.commit),
    ];
  });
  return table(["", "Finding", ...(hasSeveralReviewers ? ["Reviewer"] : []), "Result"], rows);
}

function sections(
  { record, details, takesReplies, makesFixes, runUrl }: Run,
  findings: RecordedFinding[],
  room: number,
): string[] {
  return heldFirst(findings).map((entry) => {
    const known = details.get(entry.id);
    return blocks(
      record.findings.length > 1 &&
        `#### ${markOf(entry, known)} On ${findingLink(entry, known)}: ${resultOf(entry, known)}`,
      findingReport(entry, known, {
        room,
        runUrl,
        makesFixes,
        takesReplies: takesReplies && kindOf(entry) === "thread",
      }),
    );
  });
}

function closing(run: Run, toldInFull: RecordedFinding[]): string {
  const { record, details, reviewers, runUrl } = run;
  const { findings, codexVersion } = record;
  const names = (logins: string[]): string => logins.map(code).join(", ");
  const inThreads = findings.filter((entry) => !toldInFull.includes(entry) && getsReply(entry));
  const footnote = [
    findings.length > 0 && `${cost(findings.flatMap(({ attempts }) => attempts))} of work`,
    codexVersion && `Codex ${plain(codexVersion)}`,
    findings.length > 0 && details.size === 0 && "recovered from the pushed commits",
    runUrl && link("log and evidence", runUrl),
    "`/rework help` lists the commands",
  ];
  const replies = inThreads.length === 1 ? "The reply in the thread has" : "The replies in the threads have";
  return blocks(
    inThreads.length > 0 &&
      (inThreads.every(({ proceed }) => proceed)
        ? `${replies} the details.`
        : `${replies} the details, and how to go on. The reviewer can also lift a flag by resolving its thread.`),
    stillWaiting(run),
    reviewers.requested.length > 0 && `This goes back to ${names(reviewers.requested)} for review.`,
    reviewers.unreachable.length > 0 &&
      `Review cannot be re-requested from ${names(reviewers.unreachable)}: GitHub allows it neither for bots nor for the author.`,
    `<sub>${footnote.filter(Boolean).join(" · ")}</sub>`,
  );
}

function stillWaiting({ record: { waiting, outage, stoppedBy }, isGoingOn, makesFixes }: Run): string {
  if (waiting.length === 0) return "";
  const count = `⏳ Still waiting: ${counted(waiting.length, "finding")}.`;
  const wakeUp = makesFixes ? "`/rework`" : "anything";
  if (outage)
    return `${count} ${plain(cut(outage.message, 1000))}\n\nThat flags nothing. The next event goes on: comment ${wakeUp}, or re-run the job.`;
  if (isGoingOn) return `${count} Codex is still at work.`;
  return `${count}${stoppedBy ? " The run reached `max-tokens`." : ""} Comment ${wakeUp} to continue.`;
}
