import { cut, oneLine } from "../text.ts";
import { answersDue, answerTo, type CommandAnswer, isPassedOver } from "./answers.ts";
import { withBackground } from "./background.ts";
import { type Capped, cappedByBot } from "./bot-rounds.ts";
import { type PostedCommand, parseCommands, whyRefused } from "./command.ts";
import { type Judged, judgeSource, type Note, noteOn } from "./judge.ts";
import { type AllowLists, isBot, People } from "./people.ts";
import { type Conversation, postsOf } from "./pull-request.ts";
import { isMarked, type Sorting, sourceIdOf, type Waiver } from "./record.ts";
import {
  hasActedOn,
  hasRecordedWaiver,
  isOffered,
  type RecordedVerdict,
  type RecordHistory,
  readRecordHistory,
} from "./record-history.ts";
import { type FindingSource, type Fixes, type GateInput, sourcesOf, type Trigger } from "./source.ts";
import { type Standing, standingOf } from "./standing.ts";
import type { FindingState } from "./state.ts";
import type { UnsortedSource } from "./unsorted.ts";
import type { WaitingFinding } from "./waiting.ts";
import { Words } from "./words.ts";

export type Policy = { trigger: Trigger; fixes: Fixes; allowed: AllowLists };

export type Assessment = {
  history: RecordHistory;
  /** Oldest first. */
  waiting: WaitingFinding[];
  /** These would wait, had no push changed their lines. */
  outdated: WaitingFinding[];
  /** These would wait, had the sorting not left them to people. */
  setAside: WaitingFinding[];
  capped: Capped[];
  unsorted: UnsortedSource[];
  /** This run's sortings of the bodies that are requests. A record has to keep them. */
  unrecordedSortings: Sorting[];
  /** The bots that have posted, and are on no allow-list. */
  unlistedBots: string[];
  flags: RecordedVerdict[];
  /** Fixes that have passed their checks, and wait for `/rework apply`. */
  offered: RecordedVerdict[];
  /** Flags that no record raised: a force-push has dropped the fix for the second time. */
  dropped: RecordedVerdict[];
  toApply: NonNullable<FindingState["toApply"]>[];
  toUndo: FindingState["toUndo"];
  /** Whether `/rework stop` holds for the whole pull request. */
  isStopped: boolean;
  leftAlone: Note[];
  /** Every source that asks or might have asked for something, and what has become of it. */
  standings: Standing[];
  ignoredCommands: Note[];
  answers: CommandAnswer[];
  unrecordedWaivers: Waiver[];
};

/** What waits and what is flagged. It depends on the pull request as it is, never on which event came. */
export function assess(
  conversation: Conversation,
  { trigger, fixes, allowed }: Policy,
  hasWriteAccess: (login: string) => boolean,
): Assessment {
  const people = new People(conversation.author, allowed, hasWriteAccess);
  if (conversation.isFork) return assessFork(conversation, trigger, people);
  const words = new Words(conversation, people);
  const assessTrusting = (trustsTrailer: (findingId: string) => boolean): Assessment => {
    const history = readRecordHistory(conversation, trustsTrailer);
    const assessment = assessBy({ conversation, history, trigger, fixes, people, words });
    return { ...assessment, waiting: withBackground(assessment.waiting, conversation, allowed, words) };
  };
  const trusting = assessTrusting(() => true);
  if (trusting.history.unpublished.length === 0) return trusting;

  // Anyone who can push can write a trailer, so on a flagged finding it speaks only for a rework that was asked for.
  const { flags, offered, waiting } = assessTrusting(() => false);
  return assessTrusting(
    (id) =>
      waiting.some(({ origin }) => origin.id === id) ||
      ![...flags, ...offered].some((flag) => sourceIdOf(flag.id) === sourceIdOf(id)),
  );
}

/** Nothing on a fork waits or is flagged, and whoever could command elsewhere is told so. */
function assessFork(conversation: Conversation, trigger: Trigger, people: People): Assessment {
  const empty = { ...conversation, comments: [], reviews: [], threads: [], commits: [] };
  const inputOf = (read: Conversation): Omit<GateInput, "commands"> => ({
    conversation: read,
    history: readRecordHistory(read, () => false),
    trigger,
    fixes: "none",
    people,
    words: new Words(read, people),
  });
  const refusals = postsOf(conversation)
    .filter((post) => parseCommands(post).length > 0 && people.mayCommand(post.author))
    .map((to) => ({ to, text: "Pull requests from forks are not reworked.", hasEffect: false }));
  return { ...assessBy(inputOf(empty)), answers: answersDue(refusals, inputOf(conversation)) };
}

function assessBy(given: Omit<GateInput, "commands">): Assessment {
  const { conversation, history, people } = given;
  const { commands, refusals } = commandsOf(given);
  const input = { ...given, commands };
  const judge = (source: FindingSource): Judged => judgeSource(source, input);
  const sources = withRequests(sourcesOf(input).map(judge), input);
  applyOnlyOffers(sources, input);
  // A command in the conversation holds for threads that are yet to come, too.
  const anyOther = judge({ id: "", kind: "thread" });

  const answers = [
    ...refusals,
    ...commands.flatMap((command) => answerTo(command, [...sources, anyOther]) ?? []),
  ].filter(({ to, hasEffect }) => hasEffect || !hasActedOn(history, to));
  const held = sources.flatMap(({ state }) => state.flag ?? []);
  const bots = postsOf(conversation).flatMap(({ author, body }) =>
    author && isBot(author) && !isMarked(body) ? author : [],
  );
  return {
    history,
    waiting: sources
      .flatMap(({ waiting }) => waiting ?? [])
      .toSorted((a, b) => a.origin.askedAt.localeCompare(b.origin.askedAt)),
    ...notWaiting(sources, judge),
    capped: cappedByBot(
      sources.flatMap(({ capped }) => capped ?? []),
      history,
    ),
    unsorted: sources.flatMap(({ unsorted }) => unsorted ?? []),
    unrecordedSortings: (conversation.sortings ?? []).filter(
      ({ post, version, meaning }) =>
        meaning === "request" &&
        sources.some(({ source }) => source.id === post && source.kind !== "thread") &&
        !history.sortings.some((recorded) => recorded.post === post && recorded.version === version),
    ),
    unlistedBots: [...new Set(bots)].filter((bot) => !people.mayReview(bot)),
    flags: held.filter((verdict) => !isOffered(verdict)),
    offered: held.filter(isOffered),
    dropped: held.filter(({ commit }) => commit !== null),
    toApply: sources.flatMap(({ state }) => state.toApply ?? []),
    toUndo: sources.flatMap(({ state }) => state.toUndo),
    isStopped: anyOther.state.isStopped,
    leftAlone: sources.flatMap((judged) => noteOn(judged, input) ?? []),
    standings: sources.flatMap((judged) => standingOf(judged, input) ?? []),
    ignoredCommands: answers.filter(({ hasEffect }) => !hasEffect).map(({ to, text }) => ({ url: to.url, why: text })),
    answers: answersDue(answers, input),
    unrecordedWaivers: commands
      .filter(({ kind, post }) => kind === "waive" && !hasRecordedWaiver(history, post))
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

function commandsOf({ conversation, history, people, fixes }: Omit<GateInput, "commands">): {
  commands: PostedCommand[];
  refusals: CommandAnswer[];
} {
  const given = postsOf(conversation)
    .flatMap((post) => parseCommands(post).map((command) => ({ ...command, post })))
    // These are tried once. What came of them is in the records.
    .filter(({ kind, post }) => (kind !== "apply" && kind !== "undo") || !history.carriedOut.has(post.id))
    .map((command) => ({ command, refusal: whyRefused(command, people) ?? whyNoEdit(command, fixes, history) }));
  return {
    commands: given.flatMap(({ command, refusal }) => (refusal ? [] : [command])),
    refusals: given.flatMap(({ command, refusal }) =>
      refusal ? [{ to: command.post, text: refusal, hasEffect: false }] : [],
    ),
  };
}

function whyNoEdit({ kind, post }: PostedCommand, fixes: Fixes, history: RecordHistory): string | null {
  const edits = (kind === "rework" || kind === "apply" || kind === "undo") && !hasActedOn(history, post);
  return edits && fixes === "none"
    ? "`fixes` is `none`, so nothing is edited here. Once it is fixed, say so in its thread to have that checked."
    : null;
}

/** Where fixes are offered, `/rework apply` in the conversation is for those, and takes no patch that failed its checks. */
function applyOnlyOffers(sources: Judged[], { fixes }: GateInput): void {
  const forAll = sources.filter(
    ({ source, state }) => state.toApply && !source.thread?.comments.includes(state.toApply.command.post),
  );
  const isOffer = ({ state }: Judged): boolean => state.toApply !== null && isOffered(state.toApply.flag);
  if (fixes === "offer" || forAll.some(isOffer))
    for (const held of forAll.filter((each) => !isOffer(each))) held.state.toApply = null;
}

/** Guidance in the conversation that finds nothing flagged or waiting is a finding of its own. */
function withRequests(others: Judged[], input: GateInput): Judged[] {
  const { conversation, history, commands } = input;
  const sources = [...others];
  for (const command of commands.filter(
    ({ kind, post }) => kind === "rework" && conversation.comments.includes(post),
  )) {
    const { post, text } = command;
    const isSpent = (): boolean =>
      sources.some(({ state }) => state.effects.some((effect) => effect.command === command)) ||
      hasActedOn(history, post) ||
      isPassedOver(post, history);
    if (history.verdicts.some(({ id }) => sourceIdOf(id) === post.id) || (text !== "" && !isSpent()))
      sources.push(judgeSource({ id: post.id, kind: "request", opening: post }, input));
  }
  return sources;
}

/** What a rework that has started may still answer. */
function notWaiting(
  sources: Judged[],
  judge: (source: FindingSource) => Judged,
): Pick<Assessment, "outdated" | "setAside"> {
  const idle = sources.filter(({ waiting }) => !waiting || waiting.finding.claim);
  const current = idle.map((judged) => {
    const { thread } = judged.source;
    return thread?.isOutdated ? judge({ ...judged.source, thread: { ...thread, isOutdated: false } }) : judged;
  });
  return {
    outdated: current.flatMap(({ waiting }) => (waiting && !waiting.finding.claim ? waiting : [])),
    setAside: [...new Set([...sources, ...current])].flatMap(({ setAside }) => setAside),
  };
}
