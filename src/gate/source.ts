import { mentionsCommand, parseCommands } from "./command.ts";
import { isAcknowledgement, isPointer, isPraise } from "./courtesy.ts";
import { ownWords } from "./own-words.ts";
import { isBot, isSamePerson, type People } from "./people.ts";
import type { Conversation, Post, Review, Thread } from "./pull-request.ts";
import { isMarked, runIdOf, sourceIdOf } from "./record.ts";
import type { RecordHistory } from "./record-history.ts";

export const TRIGGERS = ["command", "changes-requested", "review-comments"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** A bot that reviews every push and a Codex that answers every review would never stop. */
const BOT_ROUNDS = 3;

/** What a finding can come from: a thread, or a review's body. With neither, it has been deleted. */
export type FindingSource = {
  id: string;
  thread: Thread | undefined;
  review: Review | undefined;
  opening: Post | undefined;
};

/** What a source is judged by. */
export type GateInput = { conversation: Conversation; history: RecordHistory; trigger: Trigger; people: People };

export function sourcesOf(conversation: Conversation, history: RecordHistory): FindingSource[] {
  const { threads, reviews } = conversation;
  const reviewWith = (id: string | null): Review | undefined => reviews.find((review) => review.id === id);
  const sources: FindingSource[] = [
    ...threads.map((thread) => ({
      id: thread.id,
      thread,
      review: reviewWith(thread.reviewId),
      opening: thread.comments[0],
    })),
    ...reviews
      .filter((review) => isBodyAFinding(review, conversation, history))
      .map((review) => ({ id: review.id, thread: undefined, review, opening: review })),
  ];
  for (const { id, reviewId } of history.verdicts) {
    if (!sources.some((source) => source.id === sourceIdOf(id))) {
      sources.push({ id: sourceIdOf(id), thread: undefined, review: reviewWith(reviewId), opening: undefined });
    }
  }
  return sources;
}

function isBodyAFinding({ id, state, body }: Review, { threads }: Conversation, { verdicts }: RecordHistory): boolean {
  if (body.trim() === "") return false;
  const command = parseCommands(body).find(({ kind }) => kind === "rework");
  if (!threads.some(({ reviewId }) => reviewId === id)) return state === "CHANGES_REQUESTED" || command !== undefined;

  const words = command?.text ?? ownWords(body);
  // Release 1.0.0 took such a body for context only. A review that it has answered stays answered.
  const isAnswered = verdicts.some(({ reviewId, readUpTo }) => reviewId === id && readUpTo === undefined);
  return state === "CHANGES_REQUESTED" && words !== "" && !isPointer(words) && !isAnswered;
}

/** Why the source's first comment starts no rework; null when it does. */
export function whyOpeningIsIgnored(source: FindingSource, input: GateInput): string | null {
  const { id, thread, review, opening } = source;
  const { trigger, people, history } = input;
  if (!opening?.author || isMarked(opening.body)) return "Its first comment, or its author's account, is gone.";
  if (parseCommands(opening.body).length > 0) return "Its command does not start a rework.";
  const whyNot = whyOnlyCommandsCount(source, opening.author, input);
  if (whyNot) return whyNot;

  if (review?.state === "DISMISSED") return "Its review was dismissed.";
  if (review?.state === "APPROVED") return "Its reviewer has approved.";
  if (trigger === "changes-requested" && review?.state !== "CHANGES_REQUESTED")
    return "Its review does not request changes.";
  if (thread?.isOutdated && !history.carriedOver.has(id)) return "It is outdated.";
  const said = (thread?.comments ?? [opening]).filter(({ author }) => isSamePerson(author, opening.author));
  if (said.every(({ body }) => isPraise(ownWords(body)))) return "It asks for nothing.";
  if (!people.mayReview(opening.author)) {
    return people.isAuthor(opening.author)
      ? "It is by the pull request's author."
      : "Its author has no write access and is on no allow-list.";
  }
  return people.isUntampered(opening) ? null : "Someone unauthorised edited it.";
}

/** Why nothing that `author` says here starts a rework without a command; null when it can. */
export function whyOnlyCommandsCount(
  { id, thread }: FindingSource,
  author: string,
  { conversation, history, trigger }: GateInput,
): string | null {
  if (trigger === "command") return "`trigger` is `command`.";
  if (conversation.isDraft) return "The pull request is a draft.";
  if (thread?.resolvedBy !== undefined) return "It is resolved.";
  if (!isBot(author) || history.carriedOver.has(id)) return null;
  const records = history.posted.filter(({ record }) => record.findings.some(({ reviewer }) => isBot(reviewer)));
  return new Set(records.map(({ record }) => runIdOf(record))).size >= BOT_ROUNDS
    ? `Bots have had their ${BOT_ROUNDS} rounds.`
    : null;
}

/** Whether a reply by someone other than the reviewer makes the thread a matter for people. */
export function isDiscussion({ author, body }: Post, people: People): boolean {
  const words = ownWords(body);
  if (isMarked(body) || words === "" || mentionsCommand(body) || isAcknowledgement(words)) return false;
  // A passer-by's reply is no discussion, or anyone could turn the gate green.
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
