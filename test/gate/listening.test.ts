import { describe, expect, test } from "vitest";
import { gateOf, isNews, reviewersDue, stillWanted } from "../../src/gate/gate.ts";
import { hideRecord } from "../../src/gate/record.ts";
import { Conversation } from "../support/conversation.ts";
import { recordOf } from "../support/history.ts";

function reworked({ proceeds = true, fields = {}, policy = {}, reviewer = "reviewer" } = {}) {
  const pull = new Conversation(policy);
  const thread = pull.thread(reviewer, "Fix this.", pull.review(reviewer, "CHANGES_REQUESTED"));
  pull.rework(proceeds, fields);
  return { pull, thread: Object.assign(thread, { isOutdated: proceeds }) };
}
const pathsWaiting = (pull) => pull.assessment.waiting.map(({ finding }) => finding.path);

describe("a reviewer's reply", () => {
  test.each([
    ["review-comments", "pending"],
    ["changes-requested", "pending"],
    ["command", "success"],
  ])("after a fix, under %s, leaves the gate at %s", (trigger, gate) => {
    const { pull, thread } = reworked();
    pull.policy = { trigger };
    pull.reply(thread, "reviewer", "No, I meant the other one.");
    expect(pull.gate).toBe(gate);
  });

  test("is reworked once, with what the earlier rework said, did and was held for", () => {
    const { pull, thread } = reworked({ proceeds: false });
    pull.reply(thread, "reviewer", "Use a Map.");
    expect(pull.assessment.waiting[0].finding.messages).toEqual([
      { author: "reviewer", text: "Fix this." },
      { author: null, isOwn: true, text: expect.stringMatching(/^I tried\..*held.*It fails\..*\+half/s) },
      { author: "reviewer", text: "Use a Map." },
    ]);
    pull.rework(true);
    expect(pull.gate).toBe("success");
  });

  test("that comes while Codex works gets a rework of its own, and one that came before does not", () => {
    const pull = new Conversation();
    const [early, late] = [pull.thread("reviewer"), pull.thread("reviewer")];
    pull.reply(early, "reviewer", "And the tests.");
    const finish = pull.startRework(() => true);
    const reply = pull.reply(late, "reviewer", "And the docs.");
    finish();
    expect(pull.assessment.waiting.map(({ origin }) => origin.id)).toEqual([`${late.id}@${reply.id}`]);
  });

  test.each(["Thanks!", "ＴＨＡＮＫＳ", " Thank you.\r\n", "ありがとうございます。"])(
    "of %j starts nothing, and needs no sorting",
    (body) => {
      const { pull, thread } = reworked();
      pull.reply(thread, "reviewer", body);
      expect([pull.gate, pull.assessment.unsorted]).toEqual(["success", []]);
    },
  );

  test.each([
    ["Yes", 1],
    ["👍", 1],
    ["Thanks!", 0],
  ])("of %j to Codex's question starts %i reworks", (body, count) => {
    const { pull, thread } = reworked({ proceeds: false, fields: { reasons: ["needs_input"] } });
    pull.reply(thread, "reviewer", body);
    expect(pull.assessment.waiting).toHaveLength(count);
  });

  test("that agrees to the author's offer is reworked, with both their words", () => {
    const { pull, thread } = reworked();
    pull.reply(thread, "author", "Should I rename it too?");
    pull.reply(thread, "reviewer", "Yes, rename it.");
    const [{ finding }] = pull.sort({ "Should I": "for_people", "Yes,": "request" }).assessment.waiting;
    expect(finding.messages.slice(-2).map(({ text }) => text)).toEqual(["Should I rename it too?", "Yes, rename it."]);
  });

  test("from a bot is reworked for three rounds", () => {
    const { pull, thread } = reworked({ policy: { bots: ["lint"] }, reviewer: "lint[bot]" });
    for (let round = 0; round < 5; round++) {
      pull.reply(thread, "lint[bot]", "Still wrong.");
      pull.rework(true);
    }
    expect(pull.reworks).toHaveLength(3);
  });

  test("that release 1.0.0 had read is not reworked again", () => {
    const pull = new Conversation();
    pull.reply(pull.thread("reviewer"), "reviewer", "And the tests.");
    pull.rework(true, { readUpTo: undefined });
    expect(pull.gate).toBe("success");
  });
});

test.each(["Good catch, thanks!", "Please /rework this.", "/rework waive"])("the author's %j ends no wait", (body) => {
  const pull = new Conversation();
  pull.reply(pull.thread("reviewer"), "author", body);
  expect(pull.sort({ "Good catch": "nothing" }).gate).toBe("pending");
});

describe("the body of a review that requests changes", () => {
  const withThread = (body) => {
    const pull = new Conversation();
    pull.thread("reviewer", "A nit.", pull.review("reviewer", "CHANGES_REQUESTED", body));
    return pull;
  };

  test.each([
    ["Blocking: add a CHANGELOG entry", ["a.js", null]],
    ["See comments.", ["a.js"]],
    ["/rework", ["a.js"]],
  ])("that says %j beside a thread gives findings on %j", (body, paths) => {
    expect(pathsWaiting(withThread(body).sort({ "See comments.": "nothing" }))).toEqual(paths);
  });

  test("goes on waiting after its thread was reworked, unless release 1.0.0 did that", () => {
    const after = (fields) => {
      const pull = withThread("Add a CHANGELOG entry");
      const { body } = pull.reviews[0];
      pull.reviews[0].body = "";
      pull.rework(true, fields);
      pull.reviews[0].body = body;
      return pathsWaiting(pull);
    };
    expect({ today: after({}), before: after({ readUpTo: undefined }) }).toEqual({ today: [null], before: [] });
  });
});

describe("a finding's background", () => {
  const backgroundWith = (fields, details = {}) => {
    const pull = Object.assign(new Conversation(), fields, {
      details: {
        title: "Title",
        description: "Words.\n> Quote.",
        baseBranch: "main",
        commitSubjects: ["feat: a"],
        ...details,
      },
    });
    const review = pull.review("reviewer", "COMMENTED");
    for (const body of ["Use a Map.", "Same here."]) pull.thread("reviewer", body, review);
    pull.thread("maintainer", "Another review.");
    return pull.assessment.waiting[1].finding.background;
  };

  test("has the pull request and the review's other findings", () => {
    expect(backgroundWith({ writers: ["author"] })).toEqual({
      title: "Title",
      description: "Words.\n> Quote.",
      baseBranch: "main",
      commitSubjects: ["feat: a"],
      otherFindings: [{ path: "a.js", line: null, text: "Use a Map." }],
    });
  });

  test("has no words of someone who is not known to be authorised", () => {
    expect(backgroundWith({ writers: [] })).toMatchObject({ title: "", description: "" });
    expect(backgroundWith({ writers: ["author"] }, { editor: "other[bot]" })).toMatchObject({ description: "" });
  });
});

test.each([
  ["nothing happens", () => {}, true],
  ["a push makes its thread outdated", (_, thread) => Object.assign(thread, { isOutdated: true }), true],
  ["its reviewer adds a thought", (pull, thread) => pull.reply(thread, "reviewer", "And the docs."), true],
  ["a stranger says stop", (pull) => pull.comment("stranger", "/rework stop"), true],
  ["its thread is resolved", (_, thread) => Object.assign(thread, { resolvedBy: "reviewer" }), false],
  ["its thread is deleted", (pull) => pull.threads.pop(), false],
  ["it is waived", (pull) => pull.comment("maintainer", "/rework waive Later."), false],
  ["the author says stop", (pull) => pull.comment("author", "/rework stop"), false],
  ["its reviewer approves", (pull) => pull.review("reviewer", "APPROVED"), false],
  [
    "the author says that they will do it",
    (pull, thread) => pull.reply(thread, "author", "Leave it to me.") && pull.sort({ "Leave it": "for_people" }),
    true,
  ],
  [
    "its reviewer withdraws it",
    (pull, thread) => pull.reply(thread, "reviewer", "Never mind.") && pull.sort({ "Never mind": "settled" }),
    false,
  ],
  ["its words are edited", (_, thread) => Object.assign(thread.comments[0], { body: "Fix that." }), false],
])("when %s during its rework, that a finding is still wanted is %s", (_, deed, isWanted) => {
  const pull = new Conversation();
  const thread = pull.thread("reviewer");
  const [started] = pull.assessment.waiting;
  deed(pull, thread);
  expect(Boolean(stillWanted(started, pull.assessment))).toBe(isWanted);
});

test("review is not re-requested from someone who has approved, until they request changes again", () => {
  const pull = new Conversation();
  const due = () => reviewersDue([{ id: "thread", reviewer: "reviewer", proceed: true }], pull, pull.assessment);
  pull.review("reviewer", "APPROVED");
  pull.review("reviewer", "COMMENTED");
  expect(due()).toEqual([]);
  pull.review("reviewer", "CHANGES_REQUESTED");
  expect(due()).toEqual(["reviewer"]);
});

test("an outage keeps the gate pending with its cause, and is news only once", () => {
  const pull = new Conversation();
  const waiting = [pull.thread("reviewer").id];
  const outage = (code) =>
    recordOf({ waiting, outage: { code, message: `😀 The quota is spent. ${"Wait. ".repeat(50)}` } });
  expect(isNews(outage("quota_exhausted"), pull.assessment)).toBe(true);
  pull.comment("self[bot]", hideRecord(outage("quota_exhausted")));

  const { state, description } = gateOf(pull.assessment);
  expect(state).toBe("pending");
  expect(description).toMatch(/^1 finding waiting for rework; +The quota is spent\.[^😀]{0,90}$/u);
  expect(isNews(outage("quota_exhausted"), pull.assessment)).toBe(false);
  expect(isNews(outage("credentials_refused"), pull.assessment)).toBe(true);

  pull.rework(true);
  pull.thread("reviewer");
  expect(gateOf(pull.assessment).description).toBe("1 finding waiting for rework");
});
