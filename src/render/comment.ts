import { hideRecord, hideReplyMarker, type RecordedFinding, type RunRecord, sourceIdOf } from "../gate/record.ts";
import { byteLength, counted } from "../text.ts";
import { commitLink, type Details, findingBody, findingLink } from "./finding-report.ts";
import { blocks, bullets, code, folded, link, plain, table } from "./markdown.ts";
import { cost, headline, whatHappened } from "./wording.ts";

/** GitHub's limit on a comment and on a check's summary. */
export const LONGEST_BODY = 65_535;

export type Run = {
  record: RunRecord;
  details: Map<string, Details>;
  /** Reviewers with nothing outstanding, by whether GitHub lets review be requested from them. */
  reviewers: { requested: string[]; unreachable: string[] };
  runUrl: string | null;
};

const markOf = ({ proceed }: { proceed: boolean }): string => (proceed ? "✅" : "🚩");

export function runComment(run: Run): string {
  const hidden = `${hideRecord(run.record)}\n`;
  return hidden + runReport(run, LONGEST_BODY - byteLength(hidden));
}

/** The fullest telling that fits. It is rebuilt smaller, never cut, so no fence or fold is left open. */
export function runReport(run: Run, bytes: number): string {
  const { findings } = run.record;
  const title = `### ${markOf({ proceed: findings.every(({ proceed }) => proceed) })} ${headline(findings)}`;
  for (const room of [16_000, 4000, 1000, 200]) {
    const report = blocks(title, overview(run), ...sections(run, room), closing(run));
    if (byteLength(report) <= bytes) return report;
  }
  const pointer = "The details are too long for GitHub. They are in the evidence.";
  const brief = blocks(title, overview(run), pointer, closing(run));
  return byteLength(brief) <= bytes ? brief : blocks(title, pointer, closing(run));
}

function overview({ record: { findings }, details }: Run): string {
  const rows = findings.map((entry) => [
    markOf(entry),
    findingLink(entry, details.get(entry.id)),
    code(entry.reviewer),
    whatHappened(entry) + commitLink(entry.commit),
  ]);
  const [only] = rows;
  return only && rows.length === 1
    ? `On ${only[1]}, raised by ${only[2]}.`
    : table(["", "Finding", "Reviewer", "Result"], rows);
}

function sections({ record: { findings }, details }: Run, room: number): string[] {
  const body = (entry: RecordedFinding): string => findingBody(entry, details.get(entry.id), room);
  if (findings.length === 1) return findings.map(body);
  const titled = (entry: RecordedFinding): string =>
    blocks(`#### ${markOf(entry)} ${findingLink(entry, details.get(entry.id))}: ${whatHappened(entry)}`, body(entry));
  const ready = findings.filter(({ proceed }) => proceed);
  return [
    ...findings.filter(({ proceed }) => !proceed).map(titled),
    ready.length > 0
      ? folded(`${counted(ready.length, "finding")} ready for review`, blocks(...ready.map(titled)))
      : "",
  ];
}

function closing({ record, details, reviewers, runUrl }: Run): string {
  const names = (logins: string[]): string => logins.map(code).join(", ");
  const footnote = [
    cost(record.findings.flatMap(({ attempts }) => attempts)),
    record.codexVersion && `Codex ${plain(record.codexVersion)}`,
    details.size === 0 && "recovered from the pushed commits",
    runUrl && link("log and evidence", runUrl),
  ];
  return blocks(
    record.findings.some(({ proceed }) => !proceed) &&
      "**To go on,** reply `/rework <guidance>` to try again, or `/rework waive <reason>` to lift the flag. It also lifts when the reviewer resolves the thread or approves.",
    record.waiting.length > 0 &&
      `⏳ Still waiting: ${counted(record.waiting.length, "finding")}. Comment \`/rework\` to continue.`,
    reviewers.requested.length > 0 && `This goes back to ${names(reviewers.requested)} for review.`,
    reviewers.unreachable.length > 0 &&
      `Review cannot be re-requested from ${names(reviewers.unreachable)}: GitHub allows it neither for bots nor for the author.`,
    `<sub>${footnote.filter(Boolean).join(" · ")}</sub>`,
  );
}

export function threadReply(record: RunRecord, entry: RecordedFinding, commentUrl: string): string {
  const marker = hideReplyMarker({ record: record.id, finding: entry.id, proceed: entry.proceed });
  const next = entry.proceed ? "" : " Reply `/rework <guidance>` or `/rework waive <reason>`.";
  return `${marker}\n${markOf(entry)} ${entry.proceed ? "" : "Held: "}${whatHappened(entry)}${commitLink(entry.commit)}. ${link("Details", commentUrl)}.${next}`;
}

export function waiverComment(record: RunRecord): string {
  const lines = record.waivers.map(({ by, url, reason, findings }) => {
    return `${code(by)} ${link("waived", url)} ${counted(new Set(findings.map(sourceIdOf)).size, "finding")}: ${plain(reason)}`;
  });
  return `${hideRecord(record)}\n${blocks("### ☑️ Waiver recorded. Nothing more to do for it.", bullets(lines))}`;
}
