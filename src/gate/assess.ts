import { cut, oneLine } from "../text.ts";
import { type Commanded, commandIn } from "./command.ts";
import { type Waiting, waitingFinding } from "./finding.ts";
import { type Ledger, type Result, readLedger } from "./ledger.ts";
import { type AllowLists, People } from "./people.ts";
import type { Conversation, Post } from "./pull-request.ts";
import { subjectOf, type Waiver } from "./record.ts";
import { type Happening, type Standing, standingAfter } from "./standing.ts";
import { closuresOf, type Subject, subjectsOf, type Trigger, whyLeftAlone } from "./subject.ts";

export type Policy = { trigger: Trigger; allowed: AllowLists };
export type Note = { url: string; why: string };

export type Assessment = {
  ledger: Ledger;
  /** Oldest first. */
  waiting: Waiting[];
  flags: Result[];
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
  const believing = (believes: (findingId: string) => boolean): Assessment =>
    assessBy(readLedger(conversation, believes), conversation, policy.trigger, people);
  const credulous = believing(() => true);
  if (credulous.ledger.unpublished.length === 0) return credulous;

  // Anyone who can push can write a trailer, so on a flagged finding it speaks only for a rework that was asked for.
  const { flags, waiting } = believing(() => false);
  return believing(
    (id) =>
      waiting.some(({ origin }) => origin.id === id) || !flags.some((flag) => subjectOf(flag.id) === subjectOf(id)),
  );
}

function assessBy(ledger: Ledger, conversation: Conversation, trigger: Trigger, people: People): Assessment {
  const posts = [
    ...conversation.comments,
    ...conversation.reviews,
    ...conversation.threads.flatMap(({ comments }) => comments),
  ];
  const given = posts.flatMap((post) => commandIn(post, people) ?? []);
  const commands = new Map(
    given.flatMap((command): [Post, Commanded][] => ("refusal" in command ? [] : [[command.post, command]])),
  );

  const waiting: Waiting[] = [];
  const flags: Result[] = [];
  const leftAlone: Note[] = [];
  const effects: Standing["effects"] = [];
  for (const subject of subjectsOf(conversation, ledger)) {
    const isJudged = ledger.results.some(({ id }) => subjectOf(id) === subject.id);
    const whyNot = whyLeftAlone(subject, trigger, people, ledger);
    const standing = standingAfter(
      subject.id,
      happeningsTo(subject, whyNot === null, { conversation, ledger, people, commands }),
    );
    const finding = standing.waiting && waitingFinding(subject, standing.waiting, people);
    if (finding) waiting.push(finding);
    if (standing.flag) flags.push(standing.flag);
    effects.push(...standing.effects);

    const url = subject.opening?.url;
    if (!url || finding) continue;
    if (standing.waiting)
      leftAlone.push({ url, why: "No authorised person says what is wanted. Write it after `/rework`." });
    else if (!isJudged && (whyNot || standing.isApproved))
      leftAlone.push({ url, why: whyNot ?? "Its reviewer has approved." });
  }

  const findingsUnder = (command: Commanded): string[] =>
    effects.filter((effect) => effect.command === command).flatMap(({ findings }) => findings);
  const idle = [...commands.values()].filter((command) => !effects.some((effect) => effect.command === command));
  return {
    ledger,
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
          !ledger.waivers.some(({ commandId }) => commandId === command.post.id),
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

type Sources = { conversation: Conversation; ledger: Ledger; people: People; commands: Map<Post, Commanded> };

function happeningsTo(
  subject: Subject,
  startsRework: boolean,
  { conversation, ledger, people, commands }: Sources,
): Happening[] {
  const { id, thread, review, opening } = subject;
  const commandsIn = (posts: Post[], general: boolean): Happening[] =>
    posts.flatMap((post) => {
      const command = commands.get(post);
      return command ? [{ kind: "command", at: post.at, command, general }] : [];
    });
  const results = ledger.results
    .filter((result) => subjectOf(result.id) === id)
    .map((result): Happening => {
      const isClosedSince =
        result.held &&
        closuresOf(subject, result.reviewer, people).some((closure) => !result.closedAlready.includes(closure));
      return { kind: "result", at: result.at, result, isClosedSince };
    });
  return [
    ...(opening ? [{ kind: "opened", at: opening.at, startsRework, reviewer: opening.author } as const] : []),
    // A review's body speaks for its own threads, and for the others as the conversation does.
    ...commandsIn([...(review ? [review] : []), ...(thread?.comments ?? [])], false),
    ...results,
    ...commandsIn([...conversation.comments, ...conversation.reviews.filter((other) => other !== review)], true),
    ...ledger.waivers.map(({ at, findings }): Happening => ({ kind: "recorded waiver", at, findings })),
    ...conversation.reviews
      .filter(({ state }) => state === "APPROVED")
      .map(({ at, author }): Happening => ({ kind: "approval", at, by: author })),
  ];
}
