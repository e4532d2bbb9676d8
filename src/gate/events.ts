import { plainSuggestionIn } from "../verdict/suggestion.ts";
import type { PostedCommand } from "./command.ts";
import { mayBeClaimed, whyOpeningIsIgnored, whyReplyIsIgnored } from "./hearing.ts";
import { type Loss, lossOf } from "./lost-fixes.ts";
import { isBot, isSamePerson } from "./people.ts";
import type { Post } from "./pull-request.ts";
import { type Meaning, requestId, sourceIdOf } from "./record.ts";
import { hasRecordedWaiver, type RecordedVerdict } from "./record-history.ts";
import { closuresOf, type FindingSource, type GateInput, isOrdinary, meaningOf, sortingOf } from "./source.ts";

/** Nothing but the word itself. Anything longer is for the sorting. */
const PLAIN_THANKS = /^(?:thanks|thank you|ありがとう(?:ございます)?)[.!。]*$/;

/** Someone said something. `id` is that of the finding if it is a request, and `meaning` is null until it is sorted. */
export type Said = {
  kind: "said";
  id: string;
  post: Post;
  isOpening: boolean;
  meaning: Meaning | null;
  whyIgnored: string | null;
  /** If it is a request, somebody's "fixed" is checked although it starts no rework. */
  mayBeClaimed?: boolean;
  /** A bot in another's thread is heard only to say that it is fixed. */
  isGuest?: boolean;
};

/**
 * What can happen to a source.
 * A command that `isForAll` was given in the conversation. A waiver that `isSpent` has its record or its answer.
 */
export type FindingEvent = { at: string } & (
  | Said
  | { kind: "command"; command: PostedCommand; isForAll: boolean; isSpent: boolean }
  | { kind: "verdict"; verdict: RecordedVerdict; isClosedSince: boolean }
  | Loss
  | { kind: "waived"; findings: string[] }
  | { kind: "withdrawn"; finding: string }
  | { kind: "applied"; finding: string; commit: string }
  | { kind: "undone"; finding: string }
  | { kind: "approval"; by: Post["author"] }
);

/** All that has happened to one source, in order of time. Ties keep the order in which they are listed here. */
export function eventsOf(source: FindingSource, input: GateInput): FindingEvent[] {
  const { id, kind, thread, review, opening } = source;
  const { conversation, history, people, commands } = input;
  const isHere = (finding: string): boolean => sourceIdOf(finding) === id;
  const verdicts = history.verdicts.filter((verdict) => isHere(verdict.id));
  const isSpent = ({ post }: PostedCommand): boolean =>
    hasRecordedWaiver(history, post) || history.answered.has(post.id);
  const commandsIn = (posts: Post[], isForAll: boolean): FindingEvent[] =>
    commands
      .filter(({ post }) => posts.includes(post))
      .map((command) => ({ kind: "command", at: command.post.at, command, isForAll, isSpent: isSpent(command) }));
  // A review's body speaks for its own threads, and for the others as the conversation does.
  const own = [
    ...(review ? [review] : []),
    ...(thread?.comments ?? []),
    ...(kind === "request" && opening ? [opening] : []),
  ];

  const events: FindingEvent[] = [
    ...(opening && !source.isSuperseded ? [openingEvent(opening, source, verdicts, input)] : []),
    ...(thread?.comments.slice(1) ?? []).flatMap((post) => replyEvent(post, source, verdicts, input) ?? []),
    ...commandsIn(own, false),
    ...verdicts.map((verdict): FindingEvent => {
      const isClosedSince =
        verdict.held &&
        closuresOf(source, verdict.reviewer, people).some((closure) => !verdict.closedAlready.includes(closure));
      return { kind: "verdict", at: verdict.at, verdict, isClosedSince };
    }),
    ...commandsIn(
      [...conversation.comments, ...conversation.reviews].filter((post) => !own.includes(post)),
      true,
    ),
    ...history.waivers.map(({ at, findings }): FindingEvent => ({ kind: "waived", at, findings })),
    ...history.withdrawn.map(({ at, finding }): FindingEvent => ({ kind: "withdrawn", at, finding })),
    ...history.applied.flatMap(({ at, findings, commit }) =>
      findings.filter(isHere).map((finding): FindingEvent => ({ kind: "applied", at, finding, commit })),
    ),
    ...verdicts.flatMap((verdict) => lossOf(verdict, source, input) ?? []),
    ...history.undone.flatMap(({ at, findings }) =>
      findings.filter(isHere).map((finding): FindingEvent => ({ kind: "undone", at, finding })),
    ),
    ...conversation.reviews
      .filter(({ state }) => state === "APPROVED")
      .map(({ at, author }): FindingEvent => ({ kind: "approval", at, by: author })),
  ];
  return events.toSorted((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
}

function openingEvent(post: Post, source: FindingSource, verdicts: RecordedVerdict[], input: GateInput): FindingEvent {
  const { id, kind, part } = source;
  const said = { kind: "said", at: post.at, id, post, isOpening: true } as const;
  // What has a verdict did start a rework, whatever has become of it since.
  if (verdicts.some((verdict) => verdict.id === id)) return { ...said, meaning: "request", whyIgnored: null };
  const whyIgnored = whyOpeningIsIgnored(source, input);
  if (part) return { ...said, meaning: "request", whyIgnored };
  if (kind === "thread")
    return {
      ...said,
      meaning: meaningInThread(post, input),
      whyIgnored,
      mayBeClaimed: mayBeClaimed(source, whyOpeningIsIgnored, input),
    };

  // A reaction says that a body is a request, and not how it is split.
  const meaning = meaningOf(post, input);
  return { ...said, meaning: meaning === "request" && !sortingOf(post, input) ? null : meaning, whyIgnored };
}

function replyEvent(
  post: Post,
  source: FindingSource,
  verdicts: RecordedVerdict[],
  input: GateInput,
): FindingEvent | null {
  const { author, at } = post;
  if (author === null || !isOrdinary(post) || !input.people.isHeard(post)) return null;

  const said = { kind: "said", at, id: requestId(source.id, post), post, isOpening: false } as const;
  if (verdicts.some(({ id }) => id === said.id)) return { ...said, meaning: "request", whyIgnored: null };
  const meaning = meaningInThread(post, input);
  // Bots answer each other, and people.
  if (isBot(author) && !isSamePerson(author, source.opening?.author))
    return { ...said, meaning, whyIgnored: null, isGuest: true };
  const earlier = verdicts.findLast((verdict) => verdict.at <= at);
  const whyNot = (open: FindingSource, given: GateInput): string | null =>
    whyReplyIsIgnored({ ...post, author }, open, earlier, given);
  return { ...said, meaning, whyIgnored: whyNot(source, input), mayBeClaimed: mayBeClaimed(source, whyNot, input) };
}

function meaningInThread(post: Post, input: GateInput): Meaning | null {
  if (isPlainThanks(post)) return "nothing";
  return plainSuggestionIn(post.body) ? "request" : meaningOf(post, input);
}

export function isPlainThanks({ body }: Post): boolean {
  const text = body.trim();
  return text === "" || (text.length < 40 && PLAIN_THANKS.test(text.normalize("NFKC").toLowerCase()));
}
