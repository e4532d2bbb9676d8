import { parseCommand } from "./command.ts";
import { isBot, isSamePerson, type People } from "./people.ts";
import type { Conversation, Post, Review, Thread } from "./pull-request.ts";
import { isMarked, sourceIdOf } from "./record.ts";
import type { RecordHistory } from "./record-history.ts";

export const TRIGGERS = ["command", "changes-requested", "review-comments"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** A bot that reviews every push and a Codex that answers every review would never stop. */
const BOT_ROUNDS = 3;

/** What a finding can come from: a thread, or a review without threads. With neither, it has been deleted. */
export type FindingSource = {
  id: string;
  thread: Thread | undefined;
  review: Review | undefined;
  opening: Post | undefined;
};

export function sourcesOf({ threads, reviews }: Conversation, { results }: RecordHistory): FindingSource[] {
  const reviewWith = (id: string | null): Review | undefined => reviews.find((review) => review.id === id);
  const sources: FindingSource[] = [
    ...threads.map((thread) => ({
      id: thread.id,
      thread,
      review: reviewWith(thread.reviewId),
      opening: thread.comments[0],
    })),
    ...reviews
      .filter(({ id, body }) => body.trim() !== "" && !threads.some(({ reviewId }) => reviewId === id))
      .filter(({ state, body }) => state === "CHANGES_REQUESTED" || parseCommand(body)?.kind === "rework")
      .map((review) => ({ id: review.id, thread: undefined, review, opening: review })),
  ];
  for (const { id, reviewId } of results) {
    if (!sources.some((source) => source.id === sourceIdOf(id))) {
      sources.push({ id: sourceIdOf(id), thread: undefined, review: reviewWith(reviewId), opening: undefined });
    }
  }
  return sources;
}

/** Why the source starts no rework without a command; null when it does. */
export function whyLeftAlone(
  { id, thread, review, opening }: FindingSource,
  trigger: Trigger,
  people: People,
  history: RecordHistory,
): string | null {
  if (!opening?.author || isMarked(opening.body)) return "Its first comment, or its author's account, is gone.";
  if (parseCommand(opening.body)) return "Its command does not start a rework.";
  if (trigger === "command") return "`trigger` is `command`.";
  if (review?.state === "DISMISSED") return "Its review was dismissed.";
  if (trigger === "changes-requested" && review?.state !== "CHANGES_REQUESTED")
    return "Its review does not request changes.";
  if (thread?.resolvedBy !== undefined) return "It is resolved.";

  const isCarriedOver = history.carriedOver.has(id);
  if (thread?.isOutdated && !isCarriedOver) return "It is outdated.";
  if (!people.mayReview(opening.author)) {
    return people.isAuthor(opening.author)
      ? "It is by the pull request's author."
      : "Its author has no write access and is on no allow-list.";
  }
  if (!people.isUntampered(opening)) return "Someone unauthorised edited it.";
  if (thread?.comments.some((reply) => isDiscussion(reply, opening, people))) return "It is under discussion.";

  const botRounds = history.posted.filter(({ record }) =>
    record.findings.some(({ reviewer }) => isBot(reviewer)),
  ).length;
  return isBot(opening.author) && botRounds >= BOT_ROUNDS && !isCarriedOver
    ? `Bots have had their ${BOT_ROUNDS} rounds.`
    : null;
}

// A passer-by's reply is no discussion, or anyone could turn the gate green.
function isDiscussion({ author, body }: Post, opening: Post, people: People): boolean {
  if (isSamePerson(author, opening.author) || isMarked(body) || parseCommand(body)) return false;
  return people.isAuthor(author) || people.mayReview(author);
}

/** The ways in which the source stands closed now. GitHub keeps no time for them. */
export function closuresOf({ thread, review }: FindingSource, reviewer: string, people: People): string[] {
  const by = thread?.resolvedBy;
  const isResolved =
    by &&
    (isSamePerson(by, reviewer) ||
      isSamePerson(`${by}[bot]`, reviewer) ||
      (!people.isAuthor(by) && people.isWriter(by)));
  return [...(isResolved ? [`resolved by ${by}`] : []), ...(review?.state === "DISMISSED" ? ["dismissed"] : [])];
}
