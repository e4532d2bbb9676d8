import { type PostedCommand, parseCommands } from "./command.ts";
import { isAcknowledgement, isThanks } from "./courtesy.ts";
import { ownWords } from "./own-words.ts";
import { isSamePerson } from "./people.ts";
import { MOST_COMMITS_READ, type Post } from "./pull-request.ts";
import { isMarked, requestId, sourceIdOf } from "./record.ts";
import type { RecordedVerdict } from "./record-history.ts";
import {
  closuresOf,
  type FindingSource,
  type GateInput,
  isDiscussion,
  whyOnlyCommandsCount,
  whyOpeningIsIgnored,
} from "./source.ts";
import { commitFor } from "./trailers.ts";

/** What can happen to a source. A command that `isForAll` was given in the conversation. */
export type FindingEvent = { at: string } & (
  | { kind: "opened"; reviewer: string | null; whyIgnored: string | null }
  | { kind: "reply"; id: string; whyIgnored: string | null }
  | { kind: "discussion" }
  | { kind: "command"; command: PostedCommand; isForAll: boolean }
  | { kind: "verdict"; verdict: RecordedVerdict; isClosedSince: boolean }
  | { kind: "dropped"; commit: string }
  | { kind: "waived"; findings: string[] }
  | { kind: "withdrawn"; finding: string }
  | { kind: "applied"; finding: string; commit: string }
  | { kind: "undone"; finding: string }
  | { kind: "approval"; by: Post["author"] }
);

/** All that has happened to one source, in order of time. Ties keep the order in which they are listed here. */
export function eventsOf(source: FindingSource, commands: PostedCommand[], input: GateInput): FindingEvent[] {
  const { id, thread, review, opening } = source;
  const { conversation, history, people } = input;
  const isHere = (finding: string): boolean => sourceIdOf(finding) === id;
  const verdicts = history.verdicts.filter((verdict) => isHere(verdict.id));
  const commandsIn = (posts: Post[], isForAll: boolean): FindingEvent[] =>
    commands
      .filter(({ post }) => posts.includes(post))
      .map((command) => ({ kind: "command", at: command.post.at, command, isForAll }));
  // What has a verdict did start a rework, whatever has become of its thread since.
  const whyIgnored = verdicts.some((verdict) => verdict.id === id) ? null : whyOpeningIsIgnored(source, input);

  const events: FindingEvent[] = [
    ...(opening ? [{ kind: "opened", at: opening.at, reviewer: opening.author, whyIgnored } as const] : []),
    ...(thread?.comments.slice(1) ?? []).flatMap((post) => replyEvent(post, source, verdicts, input) ?? []),
    // A review's body speaks for its own threads, and for the others as the conversation does.
    ...commandsIn([...(review ? [review] : []), ...(thread?.comments ?? [])], false),
    ...verdicts.map((verdict): FindingEvent => {
      const isClosedSince =
        verdict.held &&
        closuresOf(source, verdict.reviewer, people).some((closure) => !verdict.closedAlready.includes(closure));
      return { kind: "verdict", at: verdict.at, verdict, isClosedSince };
    }),
    ...verdicts.flatMap((verdict) => droppedEvent(verdict, source, input) ?? []),
    ...commandsIn([...conversation.comments, ...conversation.reviews.filter((other) => other !== review)], true),
    ...history.waivers.map(({ at, findings }): FindingEvent => ({ kind: "waived", at, findings })),
    ...history.withdrawn.map(({ at, finding }): FindingEvent => ({ kind: "withdrawn", at, finding })),
    ...history.applied.flatMap(({ at, findings, commit }) =>
      findings.filter(isHere).map((finding): FindingEvent => ({ kind: "applied", at, finding, commit })),
    ),
    ...history.undone.flatMap(({ at, findings }) =>
      findings.filter(isHere).map((finding): FindingEvent => ({ kind: "undone", at, finding })),
    ),
    ...conversation.reviews
      .filter(({ state }) => state === "APPROVED")
      .map(({ at, author }): FindingEvent => ({ kind: "approval", at, by: author })),
  ];
  return events.toSorted((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
}

/** A force-push has taken the fix off the branch, and the thread's lines read as they did before it. */
function droppedEvent(
  { id, commit, held, at }: RecordedVerdict,
  { thread }: FindingSource,
  { conversation, history }: GateInput,
): FindingEvent | null {
  const { commits } = conversation;
  const head = commits.at(-1)?.sha;
  if (!commit || held || !thread || thread.isOutdated || thread.resolvedBy !== undefined) return null;
  // A head that a run started from is a read that lags behind its push, or a reset that somebody meant.
  const isKnown =
    head &&
    commits.length < MOST_COMMITS_READ &&
    !history.posted.some(({ record }) => record.base === head && record.head !== head);
  const isOnBranch = commits.some(({ sha }) => sha === commit) || commitFor(id, conversation) !== null;
  return isKnown && !isOnBranch ? { kind: "dropped", at, commit } : null;
}

function replyEvent(
  post: Post,
  source: FindingSource,
  verdicts: RecordedVerdict[],
  input: GateInput,
): FindingEvent | null {
  const { author, body, at } = post;
  const { people } = input;
  const earlier = verdicts.findLast((verdict) => verdict.at <= at);
  const isReviewer = isSamePerson(author, source.opening?.author) || isSamePerson(author, earlier?.reviewer);
  if (!isReviewer) return isDiscussion(post, people) ? { kind: "discussion", at } : null;

  const words = ownWords(body);
  const saysNothing = earlier?.reasons.includes("needs_input") ? isThanks : isAcknowledgement;
  if (author === null || isMarked(body) || parseCommands(body).length > 0 || words === "" || saysNothing(words))
    return null;
  if (!people.mayReview(author) || !people.isUntampered(post)) return null;
  const id = requestId(source.id, post);
  const whyIgnored = verdicts.some((verdict) => verdict.id === id) ? null : whyOnlyCommandsCount(source, author, input);
  return { kind: "reply", at, id, whyIgnored };
}
