import type { Conversation, Post } from "./pull-request.ts";
import { type Entry, type RunRecord, receiptIn, recordIn, subjectOf, type Waiver } from "./record.ts";
import { recordsInCommits } from "./trailers.ts";

export type Posted = { record: RunRecord; post: Post };

/** One verdict on one finding, as far as it can be trusted. */
export type Result = Pick<Entry, "id" | "reviewer" | "reviewId" | "askedAt" | "closedAlready"> & {
  held: boolean;
  at: string;
  url: string;
};

export type Ledger = {
  /** Records that nobody has edited. */
  posted: Posted[];
  /** Pushed, but never posted. */
  unpublished: RunRecord[];
  results: Result[];
  waivers: Waiver[];
  /** Subjects that a run did not reach. */
  carriedOver: Set<string>;
};

const AFTER_EVERYTHING = "9999";

/** All that the Action has written down on a pull request. */
export function readLedger(conversation: Conversation, believesTrailer: (findingId: string) => boolean): Ledger {
  const all = conversation.comments.flatMap((post): Posted[] => {
    const record = post.isOwn ? recordIn(post.body) : null;
    return record?.pullRequest === conversation.number ? [{ record, post }] : [];
  });
  const posted = all.filter(({ post }) => post.editor === undefined);
  // An edited record can flag, but never clear. So it is not believed on whose approval would clear the flag, either.
  const results = all.flatMap(({ record, post }) =>
    record.findings.map(
      (entry): Result =>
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
      const receipt = post.isOwn ? receiptIn(post.body) : null;
      return receipt && !receipt.proceed && !recorded.has(receipt.finding)
        ? [bareFlag(receipt.finding, post, conversation)]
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
    findings.map((entry): Result => ({ ...entry, held: !entry.proceed, at: AFTER_EVERYTHING })),
  );

  return {
    posted,
    unpublished,
    results: [...results, ...replied, ...pushed],
    waivers: posted.flatMap(({ record }) => record.waivers),
    carriedOver: new Set(
      [...posted.map(({ record }) => record), ...unpublished].flatMap(({ waiting }) => waiting.map(subjectOf)),
    ),
  };
}

function bareFlag(id: string, { at, url }: Post, { threads, reviews }: Conversation): Result {
  const thread = threads.find((thread) => thread.id === subjectOf(id));
  const review = reviews.find((review) => review.id === (thread?.reviewId ?? subjectOf(id)));
  const reviewer = (thread?.comments[0] ?? review)?.author ?? "";
  return { id, reviewer, reviewId: review?.id ?? null, askedAt: at, closedAlready: [], held: true, at, url };
}
