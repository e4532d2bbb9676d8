import { type FindingKind, kindOf, type RecordedFinding } from "../gate/record.ts";
import { blocks, cut, fenced } from "../text.ts";
import { classify } from "../verdict/classify.ts";
import { type Attempt, lastAttempt } from "../verdict/evidence.ts";
import { awaitsApply, type ReasonCode } from "../verdict/reasons.ts";
import { filesTakenBack, newFilesRemoved } from "../verdict/trace.ts";
import type { PublicDetails } from "./details.ts";
import { bullets, code, folded, foldedCode, link, plain } from "./markdown.ts";
import { quotedProse } from "./prose.ts";
import { changedFiles, leftByVerify, pathList, whatWasChecked } from "./what-was-checked.ts";
import { adviceFor, isQuestion, threeFacts, whatHappened } from "./wording.ts";

const LONGEST_ANSWER = 8000;
const MOST_QUOTES = 10;

const PLACES: Record<FindingKind, string> = {
  thread: "the thread",
  body: "the review",
  comment: "the comment",
  request: "the request",
};

/** The common reasons for which a change is held, as a reader would tell them apart in the overview. */
const HELD_CHANGES = new Map<string, string>([
  ["reported_incomplete", "Codex did not finish its change"],
  ["verify_failed", "Codex's change fails verification"],
  ["second_opinion_vetoed", "A second opinion did not accept Codex's change"],
  ["fix_undone", "The fix contradicts another one"],
  ["protected_path", "The fix changes a protected path, and no post can keep its patch"],
  ["fix_offered", "No post can keep the patch of the fix"],
  ["push_refused", "The fix could not be pushed"],
] satisfies [ReasonCode, string][]);

/** `room` is the most bytes that one quoted text or diff may take. `takesReplies`: a plain reply starts a rework. */
export type ReportOptions = { room: number; takesReplies: boolean; makesFixes: boolean; runUrl: string | null };

/** Without its patch there is nothing to apply, and it is flagged. */
export function isOffer(entry: RecordedFinding, details: PublicDetails | undefined): boolean {
  return awaitsApply(entry) && details?.isPatchSaved === true;
}

export function markOf(entry: RecordedFinding, details: PublicDetails | undefined): string {
  if (isOffer(entry, details)) return "⏸️";
  return entry.proceed ? "✅" : isQuestion(entry) ? "❓" : "🚩";
}

export function findingLink(entry: RecordedFinding, details: PublicDetails | undefined): string {
  const { path, url } = entry;
  const line = details?.lines ? `:${details.lines.start}` : "";
  return link(path === null ? PLACES[kindOf(entry)] : code(cut(path, 200) + line), url);
}

/** GitHub links a bare commit id by itself. */
export function commitLink(commit: string | null): string {
  return commit !== null && /^[0-9a-f]+$/.test(commit) ? ` in ${commit}` : "";
}

export function resultOf(entry: RecordedFinding, details: PublicDetails | undefined): string {
  const isPlain = entry.proceed && details && lastAttempt(details.evidence).isPlainSuggestion;
  if (entry.claim) return claimResult(entry);
  if (entry.outcome === "valid_zero_change" && details && lastAttempt(details.evidence).report?.is_answer)
    return "Codex answered";
  if (isOffer(entry, details)) return "A fix is ready, and waits for a person to apply it";
  if (isPlain) return "The suggestion was applied";
  return (entry.outcome === "changed" && HELD_CHANGES.get(entry.reasons[0] ?? "")) || whatHappened(entry);
}

function claimResult({ claim, proceed, outcome }: RecordedFinding): string {
  const who = `${code(claim?.by ?? "")}'s`;
  if (proceed) return `${who} fix is confirmed`;
  if (outcome === "reverted_or_ambiguous") return `${who} fix was taken back`;
  return outcome === "no_change_unverified" ? `${who} fix is not on the branch` : `${who} fix is not confirmed`;
}

/** All that there is to say of one finding, below its result. */
export function findingReport(
  entry: RecordedFinding,
  details: PublicDetails | undefined,
  options: ReportOptions,
): string {
  if (!details) {
    return blocks(
      "The job ended before it could post Codex's answer.",
      !entry.proceed && `Held for ${entry.reasons.map(code).join(", ")}.`,
      !entry.proceed && nextSteps(entry, false, options),
    );
  }
  const attempt = lastAttempt(details.evidence);
  if (entry.claim)
    return entry.proceed
      ? whatWasChecked(attempt, true)
      : blocks(whyHeld(details, options), nextSteps(entry, false, options));
  const said = attempt.isPlainSuggestion ? "" : (attempt.report?.summary ?? attempt.lastMessage);
  const answer = quotedProse(cut(said, Math.min(options.room, LONGEST_ANSWER)));
  const unseen =
    details.hasImage && "⚠️ Codex did not see the image in this finding. If it matters, say in words what it shows.";
  if (isOffer(entry, details)) {
    return blocks(
      answer,
      unseen,
      plain(classify(details.evidence).reasons[0]?.message ?? ""),
      fenced(cut(details.patch, options.room), "diff"),
      ...aboutFix(details, options.room),
      "**Next:** Read the patch. `/rework apply` pushes it, `/rework <guidance>` has it changed, and `/rework waive <reason>` drops it.",
    );
  }
  if (!entry.proceed) {
    return blocks(
      isQuestion(entry) && answer,
      whyHeld(details, options),
      !isQuestion(entry) && answer && `Codex said:\n\n${answer}`,
      unseen,
      heldEdits(details, options.room),
      !isQuestion(entry) && `<sub>${code(entry.outcome)} · ${threeFacts(classify(details.evidence).facts)}</sub>`,
      nextSteps(entry, details.isPatchSaved, options),
    );
  }
  if (entry.outcome === "changed") return blocks(answer, unseen, ...aboutFix(details, options.room));
  return blocks(
    answer,
    unseen,
    !attempt.report?.is_answer && citedCode(attempt),
    rewritten([...attempt.trace.touched, ...newFilesRemoved(attempt)]),
    leftByVerify(attempt),
    whatWasChecked(attempt, false),
  );
}

function aboutFix({ evidence, abandoned }: PublicDetails, room: number): (string | false)[] {
  const attempt = lastAttempt(evidence);
  const takenBack = filesTakenBack(evidence.attempts);
  return [
    changedFiles(attempt),
    takenBack.length > 0 && `⚠️ Codex also made an edit to ${pathList(takenBack)}, and took it back.`,
    takenBack.length > 0 && foldedCode("The edit that was taken back", abandoned, "diff", Math.min(room, 4000)),
    rewritten(attempt.trace.touched),
    leftByVerify(attempt),
    whatWasChecked(attempt, true),
  ];
}

function citedCode({ citations }: Attempt): string {
  const quotes = (citations ?? [])
    .slice(0, MOST_QUOTES)
    .map(({ path, line, quote }) => `${code(cut(`${path}:${line}`, 200))} has ${code(cut(quote, 200))}`);
  return quotes.length > 3
    ? folded("The code that it cites", bullets(quotes))
    : blocks("The code that it cites:", bullets(quotes));
}

function rewritten(paths: string[]): string {
  return paths.length > 0 ? `Rewritten with the same content, or temporary: ${pathList(paths)}.` : "";
}

function whyHeld({ evidence }: PublicDetails, { runUrl }: ReportOptions): string {
  const attempt = lastAttempt(evidence);
  // A question says for itself why it is held.
  const reasons = classify(evidence).reasons.filter((reason) => reason.code !== "needs_input");
  const hasFailed = attempt.prepare === "failed" || ["failed", "failed_before", "timed_out"].includes(attempt.verify);
  const jobLog = runUrl ? link("the job's log", runUrl) : "the job's log";
  return blocks(
    reasons.length > 0 && "**Why it is held:**",
    bullets(reasons.map((reason) => `${plain(reason.message)} (${code(reason.code)})`)),
    (hasFailed || attempt.ending.error !== "") && `What it printed is in ${jobLog}.`,
  );
}

function heldEdits({ evidence, abandoned, patch }: PublicDetails, room: number): string {
  const attempt = lastAttempt(evidence);
  return blocks(
    leftByVerify(attempt),
    rewritten(attempt.trace.touched),
    foldedCode("The abandoned attempt", abandoned, "diff", room),
    foldedCode("The edits that were held back", patch, "diff", room, changedFiles(attempt)),
  );
}

function nextSteps(entry: RecordedFinding, isPatchSaved: boolean, { takesReplies, makesFixes }: ReportOptions): string {
  const waive = "`/rework waive <reason>` lifts the flag.";
  if (entry.claim)
    return blocks(
      "**Next:** Push the fix. This is checked again after each push.",
      bullets([...(makesFixes ? ["`/rework` has Codex finish it."] : []), waive]),
    );
  const [what, effect] = isQuestion(entry) ? ["answer", "go on"] : ["guidance", "try again"];
  return blocks(
    `**Next:** ${adviceFor(entry.outcome, isQuestion(entry) ? ["needs_input"] : entry.reasons)}`,
    bullets([
      `\`/rework <${what}>\` has Codex ${effect}.${takesReplies ? ` From ${code(entry.reviewer)}, a plain reply will do.` : ""}`,
      ...(isPatchSaved ? ["`/rework apply` pushes the held edits as they are, with no further check."] : []),
      waive,
    ]),
  );
}
