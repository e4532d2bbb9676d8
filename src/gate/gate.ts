import { counted } from "../text.ts";
import type { Assessment } from "./assess.ts";
import type { Posted } from "./ledger.ts";
import { isBot, isSamePerson } from "./people.ts";
import type { Conversation, Post, Status } from "./pull-request.ts";
import { type Entry, type RunRecord, receiptIn, subjectOf } from "./record.ts";

export const GATE_NAME = "rework-gate";
export const FORK_GATE: Status = { state: "success", description: "Pull requests from forks are not reworked" };

export function gateOf({ flags, waiting, leftAlone, ledger }: Assessment): Status {
  const waits = waiting.length + ledger.unpublished.flatMap(({ findings }) => findings).length;
  const parts = [
    flags.length > 0 && `${counted(flags.length, "finding")} flagged: a person must act`,
    waits > 0 && `${counted(waits, "finding")} waiting for rework`,
    flags.length + waits === 0 && "Nothing is flagged or waiting",
    leftAlone.length > 0 && `${leftAlone.length} left alone`,
  ];
  return {
    state: flags.length > 0 ? "failure" : waits > 0 ? "pending" : "success",
    description: parts.filter(Boolean).join("; "),
  };
}

export function latestRun({ ledger }: Assessment): Posted | undefined {
  return ledger.posted.findLast(({ record }) => record.findings.length > 0);
}

/** Replies are published last, so one that is missing shows that the job ended early. */
export function missingReplies({ threads }: Conversation, { findings }: RunRecord): { entry: Entry; to: Post }[] {
  return findings.flatMap((entry) => {
    const comments = threads.find(({ id }) => id === subjectOf(entry.id))?.comments ?? [];
    const isAnswered = comments.some(({ isOwn, body }) => isOwn && receiptIn(body)?.finding === entry.id);
    return comments[0] && !isAnswered ? [{ entry, to: comments[0] }] : [];
  });
}

/** How many findings need a job in `rework` mode: to be reworked, or to have their rework published. */
export function pendingCount(conversation: Conversation, assessment: Assessment): number {
  const run = latestRun(assessment);
  const unpublished = assessment.ledger.unpublished.flatMap(({ findings }) => findings);
  return assessment.waiting.length + unpublished.length + (run ? missingReplies(conversation, run.record).length : 0);
}

/** The reviewers who have something real to look at, and nothing flagged or waiting. */
export function reviewersDue({ findings }: RunRecord, { flags, waiting }: Assessment): string[] {
  // The record may not be posted yet, so it is laid over the assessment.
  const otherFlags = flags.filter(
    (flag) => !findings.some(({ id }) => id !== flag.id && subjectOf(id) === subjectOf(flag.id)),
  );
  const stillWaiting = waiting
    .map(({ origin }) => origin)
    .filter((origin) => !findings.some(({ id }) => id === origin.id));
  const outstanding = [...otherFlags, ...stillWaiting, ...findings.filter(({ proceed }) => !proceed)];
  const reviewers = new Set(findings.map(({ reviewer }) => reviewer));
  return [...reviewers].filter((login) => !outstanding.some(({ reviewer }) => isSamePerson(reviewer, login)));
}

export function canBeRequested(login: string, { author }: Conversation): boolean {
  return !isBot(login) && !isSamePerson(login, author);
}
