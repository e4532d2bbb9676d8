import { describe, expect, test } from "vitest";
import { Conversation } from "../support/conversation.ts";

describe.each([
  ["command", ["commanded"]],
  ["changes-requested", ["commanded", "requested", "body only"]],
  ["review-comments", ["commanded", "requested", "body only", "plain"]],
])("under the trigger %s", (trigger, expected) => {
  test(`these wait, oldest first: ${expected}`, () => {
    const pull = new Conversation({ trigger });
    pull.reply(pull.thread("reviewer", "commanded"), "author", "/rework");
    pull.thread("reviewer", "requested", pull.review("reviewer", "CHANGES_REQUESTED", "See my comments."));
    pull.review("maintainer", "CHANGES_REQUESTED", "body only");
    pull.review("maintainer", "COMMENTED", "just a remark");
    pull.thread("reviewer", "plain");
    pull.sort({ "See my comments.": "nothing", "just a remark": "nothing" });
    expect(pull.assessment.waiting.map(({ finding }) => finding.messages[0].text)).toEqual(expected);
  });
});

test("a command in a review's body starts that review's threads", () => {
  const pull = new Conversation({ trigger: "command" });
  pull.thread("reviewer", "Elsewhere.");
  pull.thread("reviewer", "Here.", pull.review("reviewer", "COMMENTED", "/rework Gently."));
  expect(pull.assessment.waiting).toMatchObject([{ finding: { messages: [{ text: "Here." }], guidance: "Gently." } }]);
});

describe.each([
  ["is resolved", (_, thread) => Object.assign(thread, { resolvedBy: "author" }), /resolved/],
  ["is outdated", (_, thread) => Object.assign(thread, { isOutdated: true }), /outdated/],
  ["the author disputes", (pull, thread) => pull.reply(thread, "author", "I disagree."), /left to people/],
  ["is older than its reviewer's approval", (pull) => pull.review("reviewer", "APPROVED"), /approved/],
  ["is in an approving review", (pull) => Object.assign(pull.reviews[0], { state: "APPROVED" }), /approved/],
  ["is on a draft", (pull) => Object.assign(pull, { isDraft: true }), /draft/],
  ["is only praise", (_, thread) => Object.assign(thread.comments[0], { body: "Nice! 🎉" }), /asks for nothing/],
  ["is in a dismissed review", (pull) => Object.assign(pull.reviews[0], { state: "DISMISSED" }), /dismissed/],
])("a thread that %s", (_, deed, why) => {
  test("is left alone until a command, and a held rework of it is flagged", () => {
    const pull = new Conversation();
    const thread = pull.thread("reviewer");
    deed(pull, thread);
    pull.sort({ "I disagree.": "for_people", "Nice!": "nothing" });
    expect([pull.gate, pull.assessment.leftAlone[0].why]).toEqual(["success", expect.stringMatching(why)]);
    pull.reply(thread, "maintainer", "/rework");
    expect(pull.gate).toBe("pending");
    pull.rework(false);
    expect(pull.gate).toBe("failure");
  });
});

test("a passer-by's reply is not sorted, so it ends no wait", () => {
  const pull = new Conversation();
  const thread = pull.thread("reviewer");
  pull.reply(thread, "stranger", "No need.");
  expect(pull.sort({ "No need.": "for_people" }).gate).toBe("pending");
});

test.each([
  ["author", {}, "success"],
  ["author", { users: ["AUTHOR"] }, "pending"],
  ["stranger", {}, "success"],
  ["stranger", { users: ["*"] }, "pending"],
  ["lint[bot]", { users: ["*", "lint"] }, "success"],
  ["lint[bot]", { bots: ["lint"] }, "pending"],
  ["lint[bot]", { bots: ["Lint[bot]"] }, "pending"],
  ["lint[bot]", { bots: ["*"] }, "pending"],
  ["lint", { bots: ["lint", "*"] }, "success"],
  [null, { users: ["*"] }, "success"],
])("a thread by %s, with %j allowed, leaves the gate at %s", (login, allowed, gate) => {
  const pull = new Conversation(allowed);
  pull.thread(login);
  expect(pull.gate).toBe(gate);
});

test("a bot's new threads wait for a person after three rounds, and a person's are reworked", () => {
  const pull = new Conversation({ bots: ["lint"] });
  for (let round = 0; round < 5; round++) {
    pull.thread("lint[bot]");
    pull.rework(true);
  }
  expect([pull.reworks.length, pull.assessment.capped[0].urls.length, pull.gate]).toEqual([3, 2, "pending"]);
  pull.thread("reviewer");
  expect(pull.assessment.waiting).toHaveLength(1);
});

test("a bare /rework in the conversation takes up what is flagged, and reworks nothing twice", () => {
  const pull = new Conversation();
  const [fixed, held] = [pull.thread("reviewer"), pull.thread("reviewer")];
  const finish = pull.startRework((id) => id === fixed.id);
  pull.comment("author", "/rework");
  finish();
  expect(pull.assessment.waiting).toEqual([]);
  pull.comment("author", "/rework");
  expect(pull.assessment.waiting.map(({ origin }) => origin.id)).toEqual([expect.stringContaining(`${held.id}@`)]);
});
