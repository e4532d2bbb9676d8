import { awaitsApply } from "../verdict/reasons.ts";
import type { Conversation, Post } from "./pull-request.ts";
import {
  answerMarkerIn,
  type CommandCommit,
  kindOf,
  postIdOf,
  type RecordedFinding,
  type RunRecord,
  recordIn,
  replyMarkerIn,
  requestId,
  type Sorting,
  sourceIdOf,
  type Waiver,
} from "./record.ts";
import { type SavedRework, savedReworksIn } from "./saved-rework.ts";
import { recordsInCommits } from "./trailers.ts";

export type PostedRecord = { record: RunRecord; post: Post };

/** One verdict on one finding, as far as it can be trusted. */
export type RecordedVerdict = Pick<
  RecordedFinding,
  "id" | "kind" | "reviewer" | "reviewId" | "askedAt" | "readUpTo" | "closedAlready" | "reasons" | "commit" | "claim"
> & { held: boolean; at: string; url: string; head?: string; saved?: SavedRework | undefined };

export type RecordHistory = {
  /** Records that nobody has edited. */
  posted: PostedRecord[];
  /** Pushed, but never posted. */
  unpublished: RunRecord[];
  verdicts: RecordedVerdict[];
  waivers: Waiver[];
  applied: CommandCommit[];
  undone: CommandCommit[];
  /** Reworks that a command asked for, and whose thread was resolved while they ran. */
  withdrawn: { finding: string; at: string }[];
  /** The posts that the Action has answered. */
  answered: Set<string>;
  /** The posts whose `apply` or `undo` has been tried. */
  carriedOut: Set<string>;
  /** Sources that a run did not reach, and that have had no verdict since. */
  carriedOver: Set<string>;
  sortings: Sorting[];
};

const AFTER_EVERYTHING = "9999";

/** All that the Action has written down on a pull request. */
export function readRecordHistory(
  conversation: Conversation,
  trustsTrailer: (findingId: string) => boolean,
): RecordHistory {
  const comments = conversation.comments.filter(({ isOwn }) => isOwn);
  const replies = conversation.threads.flatMap((thread) => thread.comments).filter(({ isOwn }) => isOwn);
  const unedited = [...comments, ...replies].filter(({ editor }) => editor === undefined);

  const all = comments.flatMap((post): PostedRecord[] => {
    const record = recordIn(post.body);
    return record?.pullRequest === conversation.number ? [{ record, post }] : [];
  });
  const posted = all.filter(({ post }) => post.editor === undefined);
  // An edited record can flag, but never clear. So it is not believed on whose approval would clear the flag, either.
  const recorded = all.flatMap(({ record, post }) =>
    record.findings.map(
      (entry): RecordedVerdict =>
        post.editor === undefined
          ? {
              ...entry,
              ...claimAfter(entry, record),
              kind: kindOf(entry),
              held: !entry.proceed,
              at: post.at,
              url: post.url,
              head: record.head,
            }
          : bareFlag(entry.id, post, conversation),
    ),
  );
  // A reply keeps the flag when its record has been deleted or defaced.
  const replied = replies.flatMap((post) => {
    const marker = replyMarkerIn(post.body);
    return marker && !marker.proceed && !recorded.some(({ id }) => id === marker.finding)
      ? [bareFlag(marker.finding, post, conversation)]
      : [];
  });

  const judged = new Set([...recorded, ...replied].map(({ id }) => id));
  const unpublished = recordsInCommits(conversation)
    .map((record) => ({
      ...record,
      findings: record.findings.filter(({ id }) => !judged.has(id) && trustsTrailer(id)),
    }))
    .filter(({ findings }) => findings.length > 0);
  const pushed = unpublished.flatMap(({ findings }) =>
    findings.map((entry): RecordedVerdict => ({ ...entry, held: !entry.proceed, at: AFTER_EVERYTHING })),
  );

  const saved = new Map(unedited.flatMap(({ body }) => savedReworksIn(body)).map((rework) => [rework.finding, rework]));
  const verdicts = [...recorded, ...replied, ...pushed].map((verdict) => ({
    ...verdict,
    saved: saved.get(verdict.id),
  }));
  const records = posted.map(({ record }) => record);
  const applied = records.flatMap((record) => record.applied ?? []);
  const undone = records.flatMap((record) => record.undone ?? []);
  const answers = [...comments, ...replies].flatMap(({ body }) => answerMarkerIn(body) ?? []);
  return {
    posted,
    unpublished,
    verdicts,
    waivers: records.flatMap(({ waivers }) => waivers),
    applied,
    undone,
    withdrawn: unedited.flatMap(({ body, at }) => {
      const finding = answerMarkerIn(body)?.withdrawn;
      return finding ? [{ finding, at }] : [];
    }),
    answered: new Set(answers.map(({ to }) => to)),
    carriedOut: new Set([
      ...answers.flatMap(({ to, isFinal }) => (isFinal ? [to] : [])),
      ...[...applied, ...undone].map(({ commandId }) => commandId),
      // Release 1.0.0 gave these words to Codex as guidance.
      ...verdicts.flatMap(({ id, readUpTo }) => (readUpTo === undefined ? id.split("@").slice(1) : [])),
    ]),
    carriedOver: carriedOverBy([...records, ...unpublished]),
    sortings: [...records, ...unpublished].flatMap(({ sortings = [] }) => sortings),
  };
}

/** It stands like a flag, but keeps the gate pending. Without its patch it is one. */
export function isOffered(verdict: RecordedVerdict): boolean {
  return awaitsApply(verdict) && Boolean(verdict.saved?.patch);
}

export function hasRecordedWaiver({ waivers }: RecordHistory, post: Post): boolean {
  return waivers.some(({ commandId }) => commandId === post.id);
}

/** Whether a record shows that the post's command took effect. */
export function hasActedOn(history: RecordHistory, post: Post): boolean {
  return hasRecordedWaiver(history, post) || history.verdicts.some(({ id }) => id === requestId(sourceIdOf(id), post));
}

/** The run's own push is no reason to check its claims again. */
function claimAfter({ claim }: RecordedFinding, { base, head }: RunRecord): Pick<RecordedFinding, "claim"> {
  return claim?.head === base ? { claim: { ...claim, head } } : {};
}

function carriedOverBy(records: RunRecord[]): Set<string> {
  const sources = new Set<string>();
  for (const { findings, waiting } of records) {
    for (const { id } of findings) sources.delete(sourceIdOf(id));
    for (const id of waiting) sources.add(sourceIdOf(id));
  }
  return sources;
}

function bareFlag(id: string, { at, url }: Post, { threads, reviews }: Conversation): RecordedVerdict {
  const thread = threads.find((thread) => thread.id === sourceIdOf(id));
  const review = reviews.find((review) => review.id === (thread?.reviewId ?? postIdOf(id)));
  const reviewer = (thread?.comments[0] ?? review)?.author ?? "";
  const origin = { id, reviewer, reviewId: review?.id ?? null, askedAt: at, readUpTo: at, closedAlready: [] };
  return { ...origin, held: true, reasons: [], commit: null, at, url };
}
