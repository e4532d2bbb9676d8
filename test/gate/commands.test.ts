import { expect, test } from "vitest";
import { gateOf } from "../../src/gate/gate.ts";
import { Conversation } from "../support/conversation.ts";

function reworked(proceeds) {
  const pull = new Conversation({ users: ["guest"] });
  const [thread, other] = [pull.thread("reviewer"), pull.thread("reviewer")];
  pull.rework(proceeds);
  return { pull, thread, other };
}
const waitingIn = (pull) => pull.assessment.waiting.map(({ origin }) => origin.id);

test("a stop in the conversation holds for later threads too, and what it held back waits again on resume", () => {
  const pull = Object.assign(new Conversation(), { author: "author without access" });
  pull.comment(pull.author, "/rework stop");
  const thread = pull.thread("reviewer");
  expect(gateOf(pull.assessment)).toEqual({
    state: "success",
    description: "Nothing is flagged or waiting; reworks are stopped; 1 left alone",
  });
  pull.comment(pull.author, "/rework resume");
  expect(waitingIn(pull)).toEqual([thread.id]);
});

test("a stop or a resume in a thread is for that thread alone", () => {
  const pull = new Conversation();
  const [one, other] = [pull.thread("reviewer"), pull.thread("reviewer")];
  pull.reply(one, "author", "/rework stop");
  expect(waitingIn(pull)).toEqual([other.id]);
  pull.comment("author", "/rework stop");
  pull.reply(one, "author", "/rework resume");
  expect(waitingIn(pull)).toEqual([one.id]);
});

test("apply lifts a flag once its commit is recorded, in a thread for one and in the conversation for all", () => {
  const { pull, thread, other } = reworked(false);
  pull.reply(thread, "maintainer", "/rework apply");
  expect(pull.assessment).toMatchObject({ toApply: [{ flag: { id: thread.id } }], flags: [{}, {}] });
  pull.applyAndUndo();
  expect(pull.assessment).toMatchObject({ toApply: [], flags: [{ id: other.id }] });
  pull.comment("maintainer", "/rework apply");
  pull.applyAndUndo();
  expect({ gate: pull.gate, answers: pull.answerCommands() }).toEqual({ gate: "success", answers: [] });
});

test.each([
  ["someone has edited the post that saves it", (pull) => Object.assign(pull.comments[0], { editor: "author" })],
  ["the flag was waived", (pull) => pull.comment("maintainer", "/rework waive Later.")],
])("a patch is not applied when %s", (_, deed) => {
  const { pull } = reworked(false);
  deed(pull);
  pull.comment("maintainer", "/rework apply");
  expect(pull.assessment.toApply).toEqual([]);
  expect(pull.answerCommands()).toEqual([expect.stringContaining("No held patch is saved")]);
});

test("apply is not for a patch that was held after the command was given", () => {
  const { pull, thread } = reworked(false);
  pull.reply(thread, "author", "/rework");
  const finish = pull.startRework(() => false);
  pull.reply(thread, "maintainer", "/rework apply");
  finish();
  expect(pull.assessment.toApply).toEqual([]);
});

test("after undo a thread is left to people until the next /rework", () => {
  const { pull, thread } = reworked(true);
  pull.reply(thread, "reviewer", "/rework undo");
  expect({ gate: pull.gate, toUndo: pull.assessment.toUndo }).toMatchObject({
    gate: "pending",
    toUndo: [{ finding: thread.id }],
  });
  pull.applyAndUndo();
  pull.reply(thread, "reviewer", "Please do it by hand.");
  expect(pull.assessment).toMatchObject({ toUndo: [], waiting: [], leftAlone: [{ why: "Its fix was undone." }] });
  pull.reply(thread, "author", "/rework");
  expect(pull.assessment.waiting).toHaveLength(1);
});

test.each([
  ["maintainer", "/rework waive", "needs a reason"],
  ["maintainer", "You can write:\n`/rework waive <reason>`", "needs a reason"],
  ["guest", "/rework waive Fine.", "needs write access"],
  ["guest", "/rework apply", "needs write access"],
  ["maintainer", "/rework waive Fine.", "nothing is waived"],
  ["maintainer", "/rework", "Nothing is flagged or waiting"],
  ["maintainer", "/rework undo", "No commit"],
  ["maintainer", "/rework resume", "not stopped"],
  ["maintainer", "/rework stop", "Stopped."],
  ["maintainer", "/rework help", "`/rework undo`"],
])("%s's %j is answered once, with %j", (who, body, answer) => {
  const pull = new Conversation({ users: ["guest"] });
  pull.comment(who, body);
  expect(pull.answerCommands()).toEqual([expect.stringContaining(answer)]);
  expect(pull.answerCommands()).toEqual([]);
});

test("on a fork a writer's command is answered once, and its author's is not", () => {
  const pull = Object.assign(new Conversation(), { isFork: true, author: "stranger" });
  pull.thread("reviewer", "/rework Like so.");
  pull.comment("stranger", "/rework help");
  expect(pull.answerCommands()).toEqual(["Pull requests from forks are not reworked."]);
  expect(pull.assessment).toMatchObject({ answers: [], waiting: [] });
});

test("a /rework that cannot start yet is told why", () => {
  const pull = new Conversation();
  pull.reply(pull.thread("stranger"), "maintainer", "/rework");
  pull.reply(pull.thread("reviewer"), "maintainer", "/rework stop\n/rework Like so.");
  expect(pull.answerCommands()).toEqual([
    expect.stringContaining("Say what is wanted"),
    expect.stringContaining("starts after `/rework resume`"),
  ]);
});

test("a command that had its effect is not called idle once its thread is outdated or resolved", () => {
  const pull = new Conversation();
  const [fixed, waived] = [pull.thread("reviewer"), pull.thread("reviewer")];
  pull.reply(waived, "maintainer", "/rework waive Later.");
  pull.recordWaivers();
  pull.comment("author", "/rework");
  pull.rework(true);
  Object.assign(fixed, { isOutdated: true });
  Object.assign(waived, { resolvedBy: "reviewer" });
  expect(pull.answerCommands()).toEqual([]);
});

test("words that release 1.0.0 passed over, or gave to Codex, are neither answered nor obeyed now", () => {
  const pull = new Conversation();
  pull.comment("maintainer", "/rework waive");
  const thread = pull.thread("reviewer");
  pull.rework(true, { readUpTo: undefined });
  const command = pull.reply(thread, "reviewer", "/rework");
  pull.rework(true, { readUpTo: undefined });
  command.body = "/rework undo";
  expect(pull.assessment).toMatchObject({ answers: [], toUndo: [] });
});
