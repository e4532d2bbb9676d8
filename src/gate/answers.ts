import type { CommandKind, PostedCommand } from "./command.ts";
import { isBot } from "./people.ts";
import type { Post } from "./pull-request.ts";
import type { RecordHistory } from "./record-history.ts";
import type { GateInput } from "./source.ts";
import type { FindingState } from "./state.ts";

/** What the Action has to say to a command. `text` is Markdown of the Action's own. */
export type CommandAnswer = { to: Post; text: string; hasEffect: boolean };

/** A source's state, and whether an authorised person has said what is wanted there. */
export type JudgedSource = { state: FindingState; lacksWords: boolean };

const HELP = `In a thread, a command is for that finding. In the conversation, it is for all.

| Command | What it does |
| --- | --- |
| \`/rework <guidance>\` | Has Codex rework it. The guidance is optional. With nothing flagged or waiting, it is a request of its own |
| \`/rework waive <reason>\` | Lifts its flag, or ends its wait |
| \`/rework apply\` | Pushes the patch that was held, and lifts its flag |
| \`/rework undo\` | Reverts its commits, and leaves the thread to people |
| \`/rework stop\` | Stops reworks, and the push of one that is running. Flags stay |
| \`/rework resume\` | Lets reworks go on |
| \`/rework help\` | Shows this table |`;

const WITHOUT_EFFECT: Record<Exclude<CommandKind, "help">, string> = {
  rework: "Nothing is flagged or waiting. Say what is wanted after `/rework`, or write it in a thread.",
  waive: "Nothing here was flagged or waiting, so nothing is waived.",
  stop: "Reworks were stopped already. `/rework resume` lets them go on.",
  resume: "Reworks were not stopped here.",
  apply: "No held patch is saved here, so nothing is applied. `/rework <guidance>` tries again.",
  undo: "No commit of a rework is left to undo here.",
};

/** Null where the work that follows is the answer. */
export function answerTo(command: PostedCommand, sources: JudgedSource[]): CommandAnswer | null {
  const { kind, post } = command;
  const answer = (text: string, hasEffect: boolean): CommandAnswer => ({ to: post, text, hasEffect });
  if (kind === "help") return answer(HELP, true);

  const affected = sources.filter(({ state }) =>
    [...state.effects, ...state.toUndo, state.toApply].some((effect) => effect?.command === command),
  );
  if (affected.length === 0) return answer(WITHOUT_EFFECT[kind], false);
  if (kind === "stop") return answer("Stopped. Flags stay, and `/rework resume` lets reworks go on.", true);
  if (kind === "resume") return answer("Resumed.", true);
  if (kind !== "rework") return null;
  if (affected.every(({ lacksWords }) => lacksWords))
    return answer("Codex reads only what reviewers wrote. Say what is wanted after `/rework`.", false);
  return affected.every(({ state }) => state.isStopped && state.request)
    ? answer("Reworks are stopped. This one starts after `/rework resume`.", false)
    : null;
}

/** Whether the post has had its answer. Release 1.0.0 gave none, and what it passed over is not brought up again. */
export function isPassedOver({ id, at }: Post, { answered, verdicts }: RecordHistory): boolean {
  return answered.has(id) || verdicts.some((verdict) => verdict.readUpTo === undefined && at <= verdict.at);
}

/** Each post is answered once. Strangers and bots are not answered, or they could make the Action flood a thread. */
export function answersDue(
  answers: CommandAnswer[],
  { history, people }: Pick<GateInput, "history" | "people">,
): CommandAnswer[] {
  const due = answers.filter(
    ({ to, to: { author } }) =>
      !isPassedOver(to, history) &&
      author !== null &&
      !isBot(author) &&
      (people.isAuthor(author) || people.mayCommand(author)),
  );
  return [...Map.groupBy(due, ({ to }) => to)].map(([to, parts]) => ({
    to,
    text: parts.map(({ text }) => text).join("\n\n"),
    hasEffect: parts.some(({ hasEffect }) => hasEffect),
  }));
}
