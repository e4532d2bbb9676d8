import { cut, oneLine } from "../text.ts";
import { answersDue, answerTo, type CommandAnswer } from "./answers.ts";
import { withBackground } from "./background.ts";
import { type PostedCommand, parseCommands, whyRefused } from "./command.ts";
import { eventsOf } from "./events.ts";
import { type AllowLists, People } from "./people.ts";
import type { Conversation, Post } from "./pull-request.ts";
import { sourceIdOf, type Waiver } from "./record.ts";
import { hasActedOn, type RecordedVerdict, type RecordHistory, readRecordHistory } from "./record-history.ts";
import { type FindingSource, type GateInput, sourcesOf, type Trigger } from "./source.ts";
import { FindingState } from "./state.ts";
import { type WaitingFinding, waitingFinding } from "./waiting.ts";

export type Policy = { trigger: Trigger; allowed: AllowLists };
export type Note = { url: string; why: string };

export type Assessment = {
  history: RecordHistory;
  /** Oldest first. */
  waiting: WaitingFinding[];
  /** These would wait, had no push changed their lines. */
  outdated: WaitingFinding[];
  flags: RecordedVerdict[];
  toApply: NonNullable<FindingState["toApply"]>[];
  toUndo: FindingState["toUndo"];
  /** Whether `/rework stop` holds for the whole pull request. */
  isStopped: boolean;
  leftAlone: Note[];
  ignoredCommands: Note[];
  answers: CommandAnswer[];
  unrecordedWaivers: Waiver[];
};

/** What waits and what is flagged. It depends on the pull request as it is, never on which event came. */
export function assess(
  conversation: Conversation,
  { trigger, allowed }: Policy,
  hasWriteAccess: (login: string) => boolean,
): Assessment {
  const people = new People(conversation.author, allowed, hasWriteAccess);
  if (conversation.isFork) return assessFork(conversation, trigger, people);
  const assessTrusting = (trustsTrailer: (findingId: string) => boolean): Assessment => {
    const history = readRecordHistory(conversation, trustsTrailer);
    const assessment = assessBy({ conversation, history, trigger, people });
    return { ...assessment, waiting: withBackground(assessment.waiting, conversation, allowed) };
  };
  const trusting = assessTrusting(() => true);
  if (trusting.history.unpublished.length === 0) return trusting;

  // Anyone who can push can write a trailer, so on a flagged finding it speaks only for a rework that was asked for.
  const { flags, waiting } = assessTrusting(() => false);
  return assessTrusting(
    (id) =>
      waiting.some(({ origin }) => origin.id === id) || !flags.some((flag) => sourceIdOf(flag.id) === sourceIdOf(id)),
  );
}

/** Nothing on a fork waits or is flagged, and whoever could command elsewhere is told so. */
function assessFork(conversation: Conversation, trigger: Trigger, people: People): Assessment {
  const empty = { ...conversation, comments: [], reviews: [], threads: [], commits: [] };
  const inputOf = (read: Conversation): GateInput => ({
    conversation: read,
    history: readRecordHistory(read, () => false),
    trigger,
    people,
  });
  const refusals = postsOf(conversation)
    .filter(({ body, author }) => parseCommands(body).length > 0 && people.mayCommand(author))
    .map((to) => ({ to, text: "Pull requests from forks are not reworked.", hasEffect: false }));
  return { ...assessBy(inputOf(empty)), answers: answersDue(refusals, inputOf(conversation)) };
}

function postsOf({ comments, reviews, threads }: Conversation): Post[] {
  return [...comments, ...reviews, ...threads.flatMap((thread) => thread.comments)];
}

function assessBy(input: GateInput): Assessment {
  const { conversation, history } = input;
  const { commands, refusals } = commandsOf(input);
  const judge = (source: FindingSource): Judged => judgeSource(source, commands, input);
  const sources = sourcesOf(conversation, history).map(judge);
  // A command in the conversation holds for threads that are yet to come, too.
  const anyOther = judge({ id: "", thread: undefined, review: undefined, opening: undefined });

  const answers = [
    ...refusals,
    ...commands.flatMap((command) => answerTo(command, [...sources, anyOther]) ?? []),
  ].filter(({ to, hasEffect }) => hasEffect || !hasActedOn(history, to));
  return {
    history,
    waiting: sources
      .flatMap(({ waiting }) => waiting ?? [])
      .toSorted((a, b) => a.origin.askedAt.localeCompare(b.origin.askedAt)),
    outdated: sources.flatMap(({ source, source: { thread }, waiting }) =>
      thread?.isOutdated && !waiting
        ? (judge({ ...source, thread: { ...thread, isOutdated: false } }).waiting ?? [])
        : [],
    ),
    flags: sources.flatMap(({ state }) => state.flag ?? []),
    toApply: sources.flatMap(({ state }) => state.toApply ?? []),
    toUndo: sources.flatMap(({ state }) => state.toUndo),
    isStopped: anyOther.state.isStopped,
    leftAlone: sources.flatMap((judged) => noteOn(judged) ?? []),
    ignoredCommands: answers.filter(({ hasEffect }) => !hasEffect).map(({ to, text }) => ({ url: to.url, why: text })),
    answers: answersDue(answers, input),
    unrecordedWaivers: commands
      .filter(({ kind, post }) => kind === "waive" && !history.waivers.some(({ commandId }) => commandId === post.id))
      .map((command) => {
        const effects = sources.flatMap(({ state }) => state.effects).filter((effect) => effect.command === command);
        return commandRecord(
          command,
          effects.flatMap(({ findings }) => findings),
        );
      })
      .filter(({ findings }) => findings.length > 0),
  };
}

/** Who gave a command, when and why, as a record keeps it. */
export function commandRecord({ post, text }: PostedCommand, findings: string[]): Waiver {
  const { id, url, author, at } = post;
  return { commandId: id, url, by: author ?? "", at, reason: cut(oneLine(text), 500), findings };
}

function commandsOf({ conversation, history, people }: GateInput): {
  commands: PostedCommand[];
  refusals: CommandAnswer[];
} {
  const given = postsOf(conversation)
    .flatMap((post) => parseCommands(post.body).map((command) => ({ ...command, post })))
    // These are tried once. What came of them is in the records.
    .filter(({ kind, post }) => (kind !== "apply" && kind !== "undo") || !history.carriedOut.has(post.id))
    .map((command) => ({ command, refusal: whyRefused(command, people) }));
  return {
    commands: given.flatMap(({ command, refusal }) => (refusal ? [] : [command])),
    refusals: given.flatMap(({ command, refusal }) =>
      refusal ? [{ to: command.post, text: refusal, hasEffect: false }] : [],
    ),
  };
}

type Judged = { source: FindingSource; state: FindingState; waiting: WaitingFinding | null; lacksWords: boolean };

function judgeSource(source: FindingSource, commands: PostedCommand[], input: GateInput): Judged {
  const state = new FindingState(source.id, eventsOf(source, commands, input));
  const finding = state.request && waitingFinding(source, state.request, input);
  return { source, state, waiting: state.isStopped ? null : finding, lacksWords: state.request !== null && !finding };
}

function noteOn({ source: { opening }, state, waiting, lacksWords }: Judged): Note | null {
  if (!opening || waiting) return null;
  const why = lacksWords
    ? "No authorised person says what is wanted. Write it after `/rework`."
    : state.request
      ? "Reworks are stopped."
      : state.whyLeftAlone;
  return why ? { url: opening.url, why } : null;
}
