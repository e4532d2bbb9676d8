import { counted } from "../text.ts";
import type { Assessment } from "./assess.ts";
import { isBot, isSamePerson } from "./people.ts";
import type { Conversation, GateStatus, Post } from "./pull-request.ts";
import { type RecordedFinding, type RunRecord, replyMarkerIn, sourceIdOf } from "./record.ts";
import type { PostedRecord } from "./record-history.ts";

export const GATE_NAME = "rework-gate";
export const FORK_GATE: GateStatus = { state: "success", description: "Pull requests from forks are not reworked" };

export function gateOf({ flags, waiting, leftAlone, history }: Assessment): GateStatus {
  const waits = waiting.length + history.unpublished.flatMap(({ findings }) => findings).length;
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

export function latestRun({ history }: Assessment): PostedRecord | undefined {
  return history.posted.findLast(({ record }) => record.findings.length > 0);
}

/** Replies are published last, so one that is missing shows that the job ended early. */
export function missingReplies(
  { threads }: Conversation,
  { findings }: RunRecord,
): { entry: RecordedFinding; to: Post }[] {
  return findings.flatMap((entry) => {
    const comments = threads.find(({ id }) => id === sourceIdOf(entry.id))?.comments ?? [];
    const isAnswered = comments.some(({ isOwn, body }) => isOwn && replyMarkerIn(body)?.finding === entry.id);
    return comments[0] && !isAnswered ? [{ entry, to: comments[0] }] : [];
  });
}

/** How many findings need a job in `rework` mode: to be reworked, or to have their rework published. */
export function pendingCount(conversation: Conversation, assessment: Assessment): number {
  const run = latestRun(assessment);
  const unpublished = assessment.history.unpublished.flatMap(({ findings }) => findings);
  return assessment.waiting.length + unpublished.length + (run ? missingReplies(conversation, run.record).length : 0);
}

/** The reviewers who have something real to look at, and nothing flagged or waiting. */
export function reviewersDue({ findings }: RunRecord, { flags, waiting }: Assessment): string[] {
  // The record may not be posted yet, so it is laid over the assessment.
  const otherFlags = flags.filter(
    (flag) => !findings.some(({ id }) => id !== flag.id && sourceIdOf(id) === sourceIdOf(flag.id)),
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
