import type { Conversation, Post } from "./pull-request.ts";
import { type RecordedFinding, type RunRecord, recordIn, replyMarkerIn, sourceIdOf, type Waiver } from "./record.ts";
import { recordsInCommits } from "./trailers.ts";

export type PostedRecord = { record: RunRecord; post: Post };

/** One verdict on one finding, as far as it can be trusted. */
export type RecordedVerdict = Pick<RecordedFinding, "id" | "reviewer" | "reviewId" | "askedAt" | "closedAlready"> & {
  held: boolean;
  at: string;
  url: string;
};

export type RecordHistory = {
  /** Records that nobody has edited. */
  posted: PostedRecord[];
  /** Pushed, but never posted. */
  unpublished: RunRecord[];
  results: RecordedVerdict[];
  waivers: Waiver[];
  /** Sources that a run did not reach. */
  carriedOver: Set<string>;
};

const AFTER_EVERYTHING = "9999";

/** All that the Action has written down on a pull request. */
export function readRecordHistory(
  conversation: Conversation,
  believesTrailer: (findingId: string) => boolean,
): RecordHistory {
  const all = conversation.comments.flatMap((post): PostedRecord[] => {
    const record = post.isOwn ? recordIn(post.body) : null;
    return record?.pullRequest === conversation.number ? [{ record, post }] : [];
  });
  const posted = all.filter(({ post }) => post.editor === undefined);
  // An edited record can flag, but never clear. So it is not believed on whose approval would clear the flag, either.
  const results = all.flatMap(({ record, post }) =>
    record.findings.map(
      (entry): RecordedVerdict =>
        post.editor === undefined
          ? { ...entry, held: !entry.proceed, at: post.at, url: post.url }
          : bareFlag(entry.id, post, conversation),
    ),
  );
  const recorded = new Set(results.map(({ id }) => id));

  // A reply keeps the flag when its record has been deleted or defaced.
  const replied = conversation.threads
    .flatMap(({ comments }) => comments)
    .flatMap((post) => {
      const marker = post.isOwn ? replyMarkerIn(post.body) : null;
      return marker && !marker.proceed && !recorded.has(marker.finding)
        ? [bareFlag(marker.finding, post, conversation)]
        : [];
    });

  const judged = new Set([...recorded, ...replied.map(({ id }) => id)]);
  const unpublished = recordsInCommits(conversation)
    .map((record) => ({
      ...record,
      findings: record.findings.filter(({ id }) => !judged.has(id) && believesTrailer(id)),
    }))
    .filter(({ findings }) => findings.length > 0);
  const pushed = unpublished.flatMap(({ findings }) =>
    findings.map((entry): RecordedVerdict => ({ ...entry, held: !entry.proceed, at: AFTER_EVERYTHING })),
  );

  return {
    posted,
    unpublished,
    results: [...results, ...replied, ...pushed],
    waivers: posted.flatMap(({ record }) => record.waivers),
    carriedOver: new Set(
      [...posted.map(({ record }) => record), ...unpublished].flatMap(({ waiting }) => waiting.map(sourceIdOf)),
    ),
  };
}

function bareFlag(id: string, { at, url }: Post, { threads, reviews }: Conversation): RecordedVerdict {
  const thread = threads.find((thread) => thread.id === sourceIdOf(id));
  const review = reviews.find((review) => review.id === (thread?.reviewId ?? sourceIdOf(id)));
  const reviewer = (thread?.comments[0] ?? review)?.author ?? "";
  return { id, reviewer, reviewId: review?.id ?? null, askedAt: at, closedAlready: [], held: true, at, url };
}
