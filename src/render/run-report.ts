import type { RecordedFinding, RunRecord } from "../gate/record.ts";
import { blocks, byteLength, counted, cut } from "../text.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import type { PublicDetails } from "./details.ts";
import { commitLink, findingLink, findingReport, markOf, resultOf } from "./finding-report.ts";
import { code, link, plain, table } from "./markdown.ts";
import { cost, isQuestion } from "./wording.ts";

export type Run = {
  record: RunRecord;
  details: Map<string, PublicDetails>;
  /** Reviewers with nothing outstanding, by whether GitHub lets review be requested from them. */
  reviewers: { requested: string[]; unreachable: string[] };
  /** Whether a reviewer's plain reply in a thread starts a rework. */
  takesReplies: boolean;
  runUrl: string | null;
};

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
export function runReport(run: Run, bytes: number, toldInFull: RecordedFinding[] = run.record.findings): string {
  const pointer = "The details are too long for GitHub. They are in the evidence.";
  const full = (room: number): string =>
    blocks(title(run), overview(run), ...sections(run, toldInFull, room), closing(run, toldInFull));
  return (
    fullestWithin(bytes, full) ??
    fullestWithin(bytes, () => blocks(title(run), overview(run), pointer, closing(run, toldInFull))) ??
    blocks(title(run), pointer, closing(run, toldInFull))
  );
}

/** What happened to a run's findings, and whether a person must act. */
export function headline({ record: { findings, waiting, outage }, details }: Run): string {
  const held = findings.filter(({ proceed }) => !proceed).length;
  const [first] = findings;
  if (!first)
    return `Nothing was reworked: ${outage ? "Codex is unavailable" : "the run reached its limit of tokens"}.`;
  if (!held && waiting.length > 0)
    return `${counted(findings.length, "finding")} reworked, ${waiting.length} still waiting.`;
  if (findings.length > 1) {
    return held
      ? `Held: ${held} of ${findings.length} findings. A person must act.`
      : `All ${findings.length} findings are reworked. Ready for review.`;
  }
  const result = resultOf(first, details.get(first.id));
  if (isQuestion(first)) return `${result}. A person must answer.`;
  return held ? `Held: ${result}. A person must act.` : `${result}. Ready for review.`;
}

function title(run: Run): string {
  const { findings, waiting } = run.record;
  const held = findings.filter(({ proceed }) => !proceed);
  const mark = held.length > 0 ? (held.every(isQuestion) ? "❓" : "🚩") : waiting.length > 0 ? "⏳" : "✅";
  return `### ${mark} ${headline(run)}`;
}

function heldFirst(findings: RecordedFinding[]): RecordedFinding[] {
  return findings.toSorted((a, b) => Number(a.proceed) - Number(b.proceed));
}

function overview({ record: { findings }, details }: Run): string {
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
      markOf(entry),
      findingLink(entry, known),
      ...(hasSeveralReviewers ? [code(entry.reviewer)] : []),
      subject ? `Fixed${commitLink(entry.commit)}: ${subject}` : resultOf(entry, known) + commitLink(entry.commit),
    ];
  });
  return table(["", "Finding", ...(hasSeveralReviewers ? ["Reviewer"] : []), "Result"], rows);
}

function sections({ record, details, takesReplies }: Run, findings: RecordedFinding[], room: number): string[] {
  return heldFirst(findings).map((entry) => {
    const known = details.get(entry.id);
    return blocks(
      record.findings.length > 1 && `#### ${markOf(entry)} On ${findingLink(entry, known)}: ${resultOf(entry, known)}`,
      findingReport(entry, known, { room, takesReplies: takesReplies && entry.path !== null }),
    );
  });
}

function closing({ record, details, reviewers, runUrl }: Run, toldInFull: RecordedFinding[]): string {
  const { findings, codexVersion } = record;
  const names = (logins: string[]): string => logins.map(code).join(", ");
  const inThreads = findings.filter((entry) => !toldInFull.includes(entry));
  const footnote = [
    findings.length > 0 && `${cost(findings.flatMap(({ attempts }) => attempts))} of work`,
    codexVersion && `Codex ${plain(codexVersion)}`,
    findings.length > 0 && details.size === 0 && "recovered from the pushed commits",
    runUrl && link("log and evidence", runUrl),
    "`/rework help` lists the commands",
  ];
  const threads = findings.length === 1 ? "The thread has" : "Each thread has";
  return blocks(
    inThreads.length > 0 &&
      (inThreads.every(({ proceed }) => proceed)
        ? `${threads} the answer.`
        : `${threads} the answer, and how to go on. The reviewer can also lift a flag by resolving its thread.`),
    stillWaiting(record),
    reviewers.requested.length > 0 && `This goes back to ${names(reviewers.requested)} for review.`,
    reviewers.unreachable.length > 0 &&
      `Review cannot be re-requested from ${names(reviewers.unreachable)}: GitHub allows it neither for bots nor for the author.`,
    `<sub>${footnote.filter(Boolean).join(" · ")}</sub>`,
  );
}

function stillWaiting({ waiting, outage, stoppedBy }: RunRecord): string {
  if (waiting.length === 0) return "";
  const count = `⏳ Still waiting: ${counted(waiting.length, "finding")}.`;
  if (outage)
    return `${count} ${plain(cut(outage.message, 1000))}\n\nThat flags nothing. The next event goes on, as does \`/rework\` or a re-run of the job.`;
  return `${count}${stoppedBy ? " The run reached `max-tokens`." : ""} Comment \`/rework\` to continue.`;
}
