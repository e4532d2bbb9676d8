import { cut, oneLine } from "../text.ts";
import { commandIn, type PostedCommand } from "./command.ts";
import { type AllowLists, People } from "./people.ts";
import type { Conversation, Post } from "./pull-request.ts";
import { sourceIdOf, type Waiver } from "./record.ts";
import { type RecordedVerdict, type RecordHistory, readRecordHistory } from "./record-history.ts";
import { closuresOf, type FindingSource, sourcesOf, type Trigger, whyLeftAlone } from "./source.ts";
import { type FindingEvent, type FindingState, stateAfter } from "./state.ts";
import { type WaitingFinding, waitingFinding } from "./waiting.ts";

export type Policy = { trigger: Trigger; allowed: AllowLists };
export type Note = { url: string; why: string };

export type Assessment = {
  history: RecordHistory;
  /** Oldest first. */
  waiting: WaitingFinding[];
  flags: RecordedVerdict[];
  leftAlone: Note[];
  ignoredCommands: Note[];
  unrecordedWaivers: Waiver[];
};

/** What waits and what is flagged. It depends on the pull request as it is, never on which event came. */
export function assess(
  conversation: Conversation,
  policy: Policy,
  hasWriteAccess: (login: string) => boolean,
): Assessment {
  const people = new People(conversation.author, policy.allowed, hasWriteAccess);
  const assessTrusting = (believes: (findingId: string) => boolean): Assessment =>
    assessBy(readRecordHistory(conversation, believes), conversation, policy.trigger, people);
  const trusting = assessTrusting(() => true);
  if (trusting.history.unpublished.length === 0) return trusting;

  // Anyone who can push can write a trailer, so on a flagged finding it speaks only for a rework that was asked for.
  const { flags, waiting } = assessTrusting(() => false);
  return assessTrusting(
    (id) =>
      waiting.some(({ origin }) => origin.id === id) || !flags.some((flag) => sourceIdOf(flag.id) === sourceIdOf(id)),
  );
}

function assessBy(history: RecordHistory, conversation: Conversation, trigger: Trigger, people: People): Assessment {
  const posts = [
    ...conversation.comments,
    ...conversation.reviews,
    ...conversation.threads.flatMap(({ comments }) => comments),
  ];
  const given = posts.flatMap((post) => commandIn(post, people) ?? []);
  const commands = new Map(
    given.flatMap((command): [Post, PostedCommand][] => ("refusal" in command ? [] : [[command.post, command]])),
  );

  const waiting: WaitingFinding[] = [];
  const flags: RecordedVerdict[] = [];
  const leftAlone: Note[] = [];
  const effects: FindingState["effects"] = [];
  for (const source of sourcesOf(conversation, history)) {
    const isJudged = history.results.some(({ id }) => sourceIdOf(id) === source.id);
    const whyNot = whyLeftAlone(source, trigger, people, history);
    const state = stateAfter(source.id, eventsOf(source, whyNot === null, { conversation, history, people, commands }));
    const finding = state.waiting && waitingFinding(source, state.waiting, people);
    if (finding) waiting.push(finding);
    if (state.flag) flags.push(state.flag);
    effects.push(...state.effects);

    const url = source.opening?.url;
    if (!url || finding) continue;
    if (state.waiting)
      leftAlone.push({ url, why: "No authorised person says what is wanted. Write it after `/rework`." });
    else if (!isJudged && (whyNot || state.isApproved))
      leftAlone.push({ url, why: whyNot ?? "Its reviewer has approved." });
  }

  const findingsUnder = (command: PostedCommand): string[] =>
    effects.filter((effect) => effect.command === command).flatMap(({ findings }) => findings);
  const idle = [...commands.values()].filter((command) => !effects.some((effect) => effect.command === command));
  return {
    history,
    waiting: waiting.toSorted((a, b) => a.origin.askedAt.localeCompare(b.origin.askedAt)),
    flags,
    leftAlone,
    ignoredCommands: [
      ...given.flatMap((command) => ("refusal" in command ? [{ url: command.post.url, why: command.refusal }] : [])),
      ...idle.map(({ post }) => ({
        url: post.url,
        why: "Nothing was flagged or waiting. To rework a thread, write `/rework` in it.",
      })),
    ],
    unrecordedWaivers: [...commands.values()]
      .filter(
        (command) =>
          command.kind === "waive" &&
          !idle.includes(command) &&
          !history.waivers.some(({ commandId }) => commandId === command.post.id),
      )
      .map((command) => {
        const { id, url, author, at } = command.post;
        return {
          commandId: id,
          url,
          by: author ?? "",
          at,
          reason: cut(oneLine(command.text), 500),
          findings: findingsUnder(command),
        };
      }),
  };
}

type EventInput = {
  conversation: Conversation;
  history: RecordHistory;
  people: People;
  commands: Map<Post, PostedCommand>;
};

function eventsOf(
  source: FindingSource,
  startsRework: boolean,
  { conversation, history, people, commands }: EventInput,
): FindingEvent[] {
  const { id, thread, review, opening } = source;
  const commandsIn = (posts: Post[], general: boolean): FindingEvent[] =>
    posts.flatMap((post) => {
      const command = commands.get(post);
      return command ? [{ kind: "command", at: post.at, command, general }] : [];
    });
  const results = history.results
    .filter((result) => sourceIdOf(result.id) === id)
    .map((result): FindingEvent => {
      const isClosedSince =
        result.held &&
        closuresOf(source, result.reviewer, people).some((closure) => !result.closedAlready.includes(closure));
      return { kind: "result", at: result.at, result, isClosedSince };
    });
  return [
    ...(opening ? [{ kind: "opened", at: opening.at, startsRework, reviewer: opening.author } as const] : []),
    // A review's body speaks for its own threads, and for the others as the conversation does.
    ...commandsIn([...(review ? [review] : []), ...(thread?.comments ?? [])], false),
    ...results,
    ...commandsIn([...conversation.comments, ...conversation.reviews.filter((other) => other !== review)], true),
    ...history.waivers.map(({ at, findings }): FindingEvent => ({ kind: "recorded waiver", at, findings })),
    ...conversation.reviews
      .filter(({ state }) => state === "APPROVED")
      .map(({ at, author }): FindingEvent => ({ kind: "approval", at, by: author })),
  ];
}
