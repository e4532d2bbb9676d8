// What findings can come from.
import { type PostedCommand, parseCommands } from "./command.ts";
import { startOf } from "./parts.ts";
import { isBot, isSamePerson, type People } from "./people.ts";
import { type Conversation, type Post, type Review, type Thread, versionOf } from "./pull-request.ts";
import { meaningInReactions } from "./reactions.ts";
import {
  type FindingKind,
  isMarked,
  type Meaning,
  type Part,
  partIdOf,
  postIdOf,
  type Sorting,
  sourceIdOf,
} from "./record.ts";
import type { RecordHistory } from "./record-history.ts";
import type { Words } from "./words.ts";

export const TRIGGERS = ["command", "changes-requested", "review-comments"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** What becomes of a finding: its fix is pushed, or only shown, or left to somebody else. */
export const FIXES = ["push", "offer", "none"] as const;
export type Fixes = (typeof FIXES)[number];

/** A thread, a body, one part of a body, or a request in the conversation. Without an `opening`, it has been deleted. */
export type FindingSource = {
  id: string;
  kind: FindingKind;
  thread?: Thread | undefined;
  review?: Review | undefined;
  opening?: Post | undefined;
  part?: Part & { text: string };
  /** Its words are gone or have been split, so it is here only for its verdicts and commands. */
  isSuperseded?: boolean;
};

/** What a source is judged by. */
export type GateInput = {
  conversation: Conversation;
  history: RecordHistory;
  trigger: Trigger;
  fixes: Fixes;
  people: People;
  words: Words;
  commands: PostedCommand[];
};

/** All but requests in the conversation, which depend on how these stand. */
export function sourcesOf(input: GateInput): FindingSource[] {
  const { conversation, history, people } = input;
  const { threads, reviews, comments } = conversation;
  const reviewWith = (id: string | null): Review | undefined => reviews.find((review) => review.id === id);
  const botComments = comments.filter(
    (post) => post.author !== null && isBot(post.author) && people.mayReview(post.author) && isOrdinary(post),
  );
  const sources: FindingSource[] = [
    ...threads.map(
      (thread): FindingSource => ({
        id: thread.id,
        kind: "thread",
        thread,
        review: reviewWith(thread.reviewId),
        opening: thread.comments[0],
      }),
    ),
    ...reviews
      .filter((review) => isBodyASource(review, input))
      .flatMap((review) => withParts({ id: review.id, kind: "body", review, opening: review }, input)),
    ...botComments.flatMap((post) => withParts({ id: post.id, kind: "comment", opening: post }, input)),
  ];

  const ids = new Set(sources.map(({ id }) => id));
  for (const { id, kind = "thread", reviewId } of history.verdicts) {
    const opening = [...reviews, ...comments].find((post) => post.id === postIdOf(id));
    if (ids.has(sourceIdOf(id)) || (kind === "request" && input.commands.some(({ post }) => post === opening)))
      continue;
    ids.add(sourceIdOf(id));
    sources.push({ id: sourceIdOf(id), kind, review: reviewWith(reviewId), opening, isSuperseded: true });
  }
  return sources;
}

/** Neither the Action's own post nor a command. */
export function isOrdinary(post: Post): boolean {
  return !isMarked(post.body) && parseCommands(post).length === 0;
}

function isBodyASource(review: Review, { conversation, history }: GateInput): boolean {
  const { id, state, body } = review;
  if (body.trim() === "" || isMarked(body)) return false;
  const commands = parseCommands(review);
  const guidance = commands.find(({ kind }) => kind === "rework")?.text;
  if (!conversation.threads.some(({ reviewId }) => reviewId === id))
    return commands.length === 0 || guidance !== undefined;
  // Release 1.0.0 took such a body for context only. A review that it has answered stays answered.
  if (history.verdicts.some(({ reviewId, readUpTo }) => reviewId === id && readUpTo === undefined)) return false;
  // Beside threads, what follows `/rework` is guidance for them.
  return commands.length === 0 || (state === "CHANGES_REQUESTED" && Boolean(guidance));
}

/** The body, and each part that a sorting has found in it and that it still has. */
function withParts(body: FindingSource & { opening: Post }, input: GateInput): FindingSource[] {
  const { opening } = body;
  const parts = partsIn(opening, input).map(({ part, start }) => ({
    ...body,
    id: partIdOf(opening, part),
    part: { ...part, text: input.words.of(opening).slice(start, start + part.length) },
  }));
  return [{ ...body, isSuperseded: sortingOf(opening, input)?.parts !== undefined }, ...parts];
}

/** A body that is edited is split again. What it had before is the same finding, however it is split now. */
function partsIn(post: Post, input: GateInput): { part: Part; start: number }[] {
  const found: { part: Part; start: number }[] = [];
  for (const part of sortingsOf(post, input).flatMap(({ parts = [] }) => parts)) {
    const start = startOf(part, input.words.of(post));
    const isKnown = found.some(
      (other) => other.start <= start && start + part.length <= other.start + other.part.length,
    );
    if (start >= 0 && !isKnown) found.push({ part, start });
  }
  return found;
}

function sortingsOf(post: Post, { history, conversation }: GateInput): Sorting[] {
  return [...history.sortings, ...(conversation.sortings ?? [])].filter((sorting) => sorting.post === post.id);
}

/** From a record or from this run. Only these say how a body is split. */
export function sortingOf(post: Post, input: GateInput): Sorting | undefined {
  return sortingsOf(post, input).find(({ version }) => version === versionOf(post));
}

/** Null until it has been sorted. */
export function meaningOf(post: Post, input: GateInput): Meaning | null {
  return sortingOf(post, input)?.meaning ?? meaningInReactions(post);
}

/** The ways in which the source stands closed now. GitHub keeps no time for them. */
export function closuresOf(
  { kind, thread, review, opening }: FindingSource,
  reviewer: string,
  people: People,
): string[] {
  const by = thread?.resolvedBy;
  const isResolved =
    by &&
    (isSamePerson(by, reviewer) ||
      isSamePerson(`${by}[bot]`, reviewer) ||
      (!people.isAuthor(by) && people.isWriter(by)));
  // Linters delete a comment once it no longer applies. The replies stay, and the first of them then opens the thread.
  const isGone = thread ? opening !== undefined && isMarked(opening.body) : kind !== "body" && !opening;
  return [
    ...(isResolved ? [`resolved by ${by}`] : []),
    ...(review?.state === "DISMISSED" ? ["dismissed"] : []),
    ...(isGone && isBot(reviewer) ? ["deleted"] : []),
  ];
}

export const RESOLVED = "resolved by the author";
export const OUTDATED = "outdated";

/** What would be a claim if it came after a verdict. GitHub keeps no time for these, so the record lists them. */
export function signsOfClaim({ thread }: FindingSource, { people }: GateInput): string[] {
  return [
    ...(people.isAuthor(thread?.resolvedBy ?? null) ? [RESOLVED] : []),
    ...(thread?.isOutdated ? [OUTDATED] : []),
  ];
}
