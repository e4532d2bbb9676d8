import { counted, cut, oneLine } from "../text.ts";
import type { Assessment } from "./assess.ts";
import { BOT_ROUNDS } from "./bot-rounds.ts";
import { isBot, isSamePerson } from "./people.ts";
import type { Conversation, GateStatus, Post } from "./pull-request.ts";
import { isClaimId, type RecordedFinding, type RunRecord, replyMarkerIn, sourceIdOf } from "./record.ts";
import type { PostedRecord } from "./record-history.ts";
import type { WaitingFinding } from "./waiting.ts";

export const GATE_NAME = "rework-gate";
export const FORK_GATE: GateStatus = { state: "success", description: "Pull requests from forks are not reworked" };

const LONGEST_DESCRIPTION = 140;

export function gateOf(assessment: Assessment): GateStatus {
  const { flags, offered, waiting, toUndo, leftAlone, isStopped, history } = assessment;
  const capped = assessment.capped.flatMap(({ urls }) => urls).length;
  const waits = waiting.length + history.unpublished.flatMap(({ findings }) => findings).length;
  const interrupted = interruptedRun(assessment);
  const unsorted = unsortedOnly(assessment).length;
  const open = waits + unsorted + capped + offered.length + toUndo.length;
  const parts = [
    flags.length > 0 && `${counted(flags.length, "finding")} flagged: a person must act`,
    waits > 0 && `${counted(waits, "finding")} waiting for rework`,
    unsorted > 0 && `${counted(unsorted, "post")} waiting to be sorted`,
    capped > 0 && `${counted(capped, "finding")} past a bot's ${BOT_ROUNDS} rounds: comment /rework or waive`,
    offered.length > 0 && `${counted(offered.length, "patch", "patches")} waiting for /rework apply`,
    toUndo.length > 0 && `${counted(toUndo.length, "commit")} to undo`,
    flags.length + open === 0 && "Nothing is flagged or waiting",
    isStopped && "reworks are stopped",
    leftAlone.length > 0 && `${leftAlone.length} left alone`,
    interrupted && (interrupted.outage?.message ?? "the last run reached max-tokens"),
  ];
  // GitHub refuses a description with a character of four bytes.
  const description = oneLine(parts.filter(Boolean).join("; ")).replace(/[\u{10000}-\u{10ffff}]/gu, "");
  return {
    state: flags.length > 0 ? "failure" : open > 0 ? "pending" : "success",
    description: cut(description, LONGEST_DESCRIPTION),
  };
}

/** Such a post may be a claim. */
function unsortedOnly({ unsorted, waiting }: Assessment): Assessment["unsorted"] {
  return unsorted.filter(({ id }) => !waiting.some(({ origin }) => sourceIdOf(origin.id) === id));
}

/** The latest run, if an outage or `max-tokens` ended it and something that it left is waiting still. */
function interruptedRun({ history, waiting }: Assessment): RunRecord | undefined {
  const record = history.posted.findLast(({ record }) => record.findings.length + record.waiting.length > 0)?.record;
  const left = new Set(record?.waiting.map(sourceIdOf));
  const isWaiting = waiting.some(({ origin }) => left.has(sourceIdOf(origin.id)));
  return isWaiting && (record?.outage || record?.stoppedBy) ? record : undefined;
}

/** Whether a run has anything to say that the pull request has not heard. */
export function isNews({ findings, waiting, outage, stoppedBy }: RunRecord, assessment: Assessment): boolean {
  // Only a record keeps a finding waiting once a push has made its thread outdated.
  if (findings.length > 0 || assessment.outdated.some(({ origin }) => waiting.includes(origin.id))) return true;
  const told = interruptedRun(assessment);
  return outage ? outage.code !== told?.outage?.code : stoppedBy !== undefined && stoppedBy !== told?.stoppedBy;
}

/** A finding as it was when its rework began. */
export type StartedFinding = Pick<WaitingFinding, "isResolved" | "digests"> & { origin: { id: string } };

/**
 * The finding as it waits now, if the result of its rework may be delivered.
 * Neither a push that makes its thread outdated nor the sorting takes back what has started. An edit of its words does.
 */
export function stillWanted(started: StartedFinding, assessment: Assessment): WaitingFinding | undefined {
  const { waiting, outdated, setAside, history } = assessment;
  const { id } = started.origin;
  const now = [...waiting, ...outdated, ...setAside].find(
    ({ origin }) => sourceIdOf(origin.id) === sourceIdOf(id) && isClaimId(origin.id) === isClaimId(id),
  );
  const isAnswered = now?.origin.id !== id && history.verdicts.some((verdict) => verdict.id === id);
  const isEdited = started.digests.some((digest) => !now?.digests.includes(digest));
  return now && !isAnswered && !isEdited && (started.isResolved || !now.isResolved) ? now : undefined;
}

/** Pull requests with one head show one status. The worst stands, or any of them could turn the others green. */
export function sharedGate(own: GateStatus, others: { number: number; gate: GateStatus }[]): GateStatus {
  const severity = ({ state }: GateStatus): number => ["success", "pending", "failure"].indexOf(state);
  const [worst] = others.toSorted((a, b) => severity(b.gate) - severity(a.gate));
  if (!worst || severity(worst.gate) <= severity(own)) return own;
  const what = worst.gate.state === "failure" ? "flagged" : "waiting";
  return {
    state: worst.gate.state,
    description: `Pull request ${worst.number} has the same head, and a finding there is ${what}`,
  };
}

export function latestRun({ history }: Assessment): PostedRecord | undefined {
  return history.posted.findLast(({ record }) => record.findings.length > 0);
}

/** A confirmed claim needs none. Nor does one that is flagged once more for what its thread has been told already. */
export function getsReply({ claim, proceed }: RecordedFinding): boolean {
  return !claim || !(proceed || claim.isRepeat);
}

/** Replies are published last, so one that is missing shows that the job ended early. */
export function missingReplies(
  { threads }: Conversation,
  { findings }: RunRecord,
): { entry: RecordedFinding; to: Post }[] {
  return findings.filter(getsReply).flatMap((entry) => {
    const comments = threads.find(({ id }) => id === sourceIdOf(entry.id))?.comments ?? [];
    const isAnswered = comments.some(({ isOwn, body }) => isOwn && replyMarkerIn(body)?.finding === entry.id);
    return comments[0] && !isAnswered ? [{ entry, to: comments[0] }] : [];
  });
}

/** How many findings need a job in `rework` mode: to be sorted, reworked, applied or undone, or to have that published. */
export function pendingCount(conversation: Conversation, assessment: Assessment): number {
  const { waiting, toApply, toUndo, history } = assessment;
  const run = latestRun(assessment);
  const unpublished = history.unpublished.flatMap(({ findings }) => findings);
  const unanswered = run ? missingReplies(conversation, run.record) : [];
  return [waiting, unsortedOnly(assessment), toApply, toUndo, unpublished, unanswered].flat().length;
}

/** The reviewers who have something real to look at, have nothing flagged or waiting, and have not approved. */
export function reviewersDue(
  findings: Pick<RecordedFinding, "id" | "reviewer" | "proceed" | "claim">[],
  { reviews }: Conversation,
  { flags, offered, waiting }: Assessment,
): string[] {
  // The findings may not be posted yet, so they are laid over the assessment.
  const otherFlags = [...flags, ...offered].filter(
    (flag) => !findings.some(({ id }) => id !== flag.id && sourceIdOf(id) === sourceIdOf(flag.id)),
  );
  const stillWaiting = waiting
    .map(({ origin }) => origin)
    .filter((origin) => !findings.some(({ id }) => id === origin.id));
  const outstanding = [...otherFlags, ...stillWaiting, ...findings.filter(({ proceed }) => !proceed)];
  const hasApproved = (login: string): boolean =>
    reviews.findLast(({ author, state }) => isSamePerson(author, login) && state !== "COMMENTED")?.state === "APPROVED";
  return [...new Set(findings.flatMap(({ reviewer, claim }) => (claim?.isRepeat ? [] : reviewer)))].filter(
    (login) => !hasApproved(login) && !outstanding.some(({ reviewer }) => isSamePerson(reviewer, login)),
  );
}

export function canBeRequested(login: string, { author }: Conversation): boolean {
  return !isBot(login) && !isSamePerson(login, author);
}
