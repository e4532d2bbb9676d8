// The Action's posts. Each begins with hidden lines that say to a later job what it says to people.
import { BOT_ROUNDS, type Capped } from "../gate/bot-rounds.ts";
import {
  type AnswerMarker,
  type CommandCommit,
  hideAnswerMarker,
  hideRecord,
  hideReplyMarker,
  kindOf,
  type RecordedFinding,
  type RunRecord,
  sourceIdOf,
  type Waiver,
} from "../gate/record.ts";
import type { RecordedVerdict } from "../gate/record-history.ts";
import { blocks, byteLength, counted, firstFew } from "../text.ts";
import { commitLink, findingReport, isOffer, markOf, resultOf } from "./finding-report.ts";
import { bullets, code, link, plain } from "./markdown.ts";
import { fullestWithin, LONGEST_BODY, type Run, runReport } from "./run-report.ts";
import { isQuestion } from "./wording.ts";

/** What a post keeps for what people read, however large the patch that it saves. */
const ROOM_FOR_WORDS = 15_000;

/** A longer record would leave too little of its comment for words and saved patches. */
const LONGEST_RECORD = 40_000;

/** The record as one that fits into a comment, or as several. Only the last says what is left, and why. */
export function partsOf(record: RunRecord): RunRecord[] {
  const sizeOf = (findings: RecordedFinding[]): number => byteLength(hideRecord({ ...record, findings }));
  const groups: RecordedFinding[][] = [];
  for (const finding of record.findings) {
    const last = groups.at(-1);
    if (last && sizeOf([...last, finding]) <= LONGEST_RECORD) last.push(finding);
    else groups.push([finding]);
  }
  const { outage: _outage, stoppedBy: _stoppedBy, sortings: _sortings, sortingUsage: _usage, ...bare } = record;
  const earlier = groups.slice(0, -1).map((findings) => ({ ...bare, findings, waiting: [] }));
  return [...earlier, { ...record, findings: groups.at(-1) ?? [] }];
}

/** These have no thread to answer in. */
function answeredInComment({ findings }: RunRecord): RecordedFinding[] {
  return findings.filter((finding) => kindOf(finding) !== "thread");
}

/** How long a finding's hidden line may be, in the post that will answer it. */
export function roomToSave(entry: RecordedFinding, record: RunRecord): number {
  const room = LONGEST_BODY - ROOM_FOR_WORDS;
  const sharing = answeredInComment(record);
  return sharing.includes(entry) ? (room - byteLength(hideRecord(record))) / sharing.length : room;
}

function hiddenLines(...lines: (string | undefined)[]): string {
  return `${lines.filter(Boolean).join("\n")}\n`;
}

export function runComment(run: Run, parts = [run.record], part = run.record): string {
  const answered = answeredInComment(part);
  const hidden = hiddenLines(hideRecord(part), ...answered.map(({ id }) => run.details.get(id)?.hidden));
  const place = { number: parts.indexOf(part) + 1, count: parts.length, findings: part.findings };
  return hidden + runReport(run, LONGEST_BODY - byteLength(hidden), answered, parts.length > 1 ? place : undefined);
}

export function threadReply(
  { record, details, takesReplies, makesFixes, runUrl }: Run,
  entry: RecordedFinding,
  commentUrl: string,
): string {
  const known = details.get(entry.id);
  const marker = hideReplyMarker({ record: record.id, finding: entry.id, proceed: entry.proceed });
  const held = entry.proceed || isQuestion(entry) || isOffer(entry, known) ? "" : "Held: ";
  const head = `${hiddenLines(marker, known?.hidden)}${markOf(entry, known)} **${held}${resultOf(entry, known)}**${commitLink(entry.commit)}`;
  const foot = `<sub>${link("Overview of this run", commentUrl)}</sub>`;
  const full = (room: number): string =>
    blocks(head, findingReport(entry, known, { room, takesReplies, makesFixes, runUrl }), foot);
  return fullestWithin(LONGEST_BODY, full) ?? blocks(head, "The details are too long for GitHub.", foot);
}

/** `commandUrl` is for an answer in the conversation, which may stand far from its command. */
export function commandAnswer(marker: AnswerMarker, text: string, commandUrl: string | null): string {
  return `${hideAnswerMarker(marker)}\n${blocks(text, commandUrl && `<sub>In answer to ${link("this command", commandUrl)}</sub>`)}`;
}

export function capNotice({ bot, notice, urls }: Capped): string {
  const links = firstFew([...new Set(urls)], 20, (url) => link("finding", url));
  return `${hideAnswerMarker({ to: notice })}\n${blocks(
    `### ⏳ ${code(bot)} has had its ${BOT_ROUNDS} rounds. A person must decide.`,
    `Its new findings are not reworked, and keep the status pending: ${links}.`,
    bullets([
      "`/rework` has Codex rework them.",
      "`/rework waive <reason>` leaves them as they are, and lifts any flag too.",
    ]),
  )}`;
}

export function dropNotice(notice: string, { url }: RecordedVerdict): string {
  return `${hideAnswerMarker({ to: notice })}\n${blocks(
    "### 🚩 A force-push has dropped a fix again. A person must act.",
    `${link("That fix", url)} was made twice, and is not made a third time.`,
    bullets(["`/rework` has Codex make it once more.", "`/rework waive <reason>` lifts the flag."]),
  )}`;
}

/** The record of commands that need no model. */
export function commandComment(record: RunRecord): string {
  const { waivers, applied = [], undone = [] } = record;
  const line = (verb: string, what: string, { by, url, reason }: Waiver): string =>
    `${code(by)} ${link(verb, url)} ${what}${reason ? `: ${plain(reason)}` : "."}`;
  const findingsOf = ({ findings }: Waiver): string => counted(new Set(findings.map(sourceIdOf)).size, "finding");
  const pushed = (verb: string, what: string) => (each: CommandCommit) =>
    line(verb, what + commitLink(each.commit), each);
  const title =
    applied.length > 0
      ? "☑️ Applied as it was shown, with no further check"
      : undone.length > 0
        ? "↩️ Undone, and left to people"
        : "☑️ Waiver recorded. Nothing more to do for it.";
  const lines = [
    ...waivers.map((waiver) => line("waived", findingsOf(waiver), waiver)),
    ...applied.map(pushed("applied", "a patch")),
    ...undone.map(pushed("undid", "a fix")),
  ];
  return `${hideRecord(record)}\n${blocks(`### ${title}`, bullets(lines))}`;
}
