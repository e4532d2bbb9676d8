import { marked } from "marked";
import { expect, test } from "vitest";
import { BAD_GATEWAY } from "../support/github/server.ts";
import { ACTIONS_BOT, EVERYTHING } from "../support/github/state.ts";
import { sorting } from "../support/model.ts";
import { CART, cite, done, fix, GUARD, gaveUp, judging, read, report } from "../support/project.ts";
import { adding } from "../support/reviews.ts";
import { reviewed } from "../support/test-world.ts";

const repliesIn = (pull) => pull.threads.map(({ comments }) => comments.length - 1);
const replyIn = (pull) => pull.threads[0].comments[1].body;

test("a review of eight notifies three times, in at most 13 requests", async () => {
  const { pull, wake, api } = await reviewed([..."abcdefgh"].map(adding));
  await wake();
  expect([repliesIn(pull), pull.notificationsFrom(ACTIONS_BOT)]).toEqual([Array(8).fill(1), 3]);
  expect(api.requests.length).toBeLessThanOrEqual(13);
});

test("if GitHub refuses the batch, the replies go singly", async () => {
  const { pull, wake, api } = await reviewed([adding("a"), adding("b")]);
  api.intercept = ({ body }, serve) => (body.includes("ThreadReply") ? BAD_GATEWAY : serve());
  expect([(await wake()).code, repliesIn(pull), pull.pendingReviewOf(ACTIONS_BOT)]).toEqual([0, [1, 1], undefined]);
});

test("under a personal token, its owner's own draft of a review is not deleted", async () => {
  const { pull, wake, github } = await reviewed([adding("a"), adding("b")]);
  github.tokens.ghp_personalToken = { login: "maintainer", writes: EVERYTHING };
  const draft = pull.review("maintainer", "PENDING", "My notes so far.");
  await wake({ inputs: { "github-token": "ghp_personalToken" } });
  expect(pull.pendingReviewOf("maintainer")).toBe(draft);
});

test("the answer to a question is the reply, with no verdict on changes and no cited code", async () => {
  const answer = report("no_change_required", {
    is_answer: true,
    summary: "It throws.",
    evidence: [cite(GUARD.trim())],
  });
  const { pull, wake } = await reviewed([[read, answer]]);
  await wake();
  expect(replyIn(pull)).toMatch(/\*\*Codex answered\*\*\n\n> It throws\./);
  expect(replyIn(pull)).not.toContain("isArray");
});

test("a vetoed fix leads with the objection, and is told what to do with its edits", async () => {
  const { pull, wake } = await reviewed([[fix, done]], { check: judging(() => false) });
  await wake();
  expect(replyIn(pull)).toMatch(/still throws.*Codex said.*Next:\*\* Read the held edits/s);
});

test("a commit's body says why, in those of Codex's sentences that can do no harm", async () => {
  const summary = "An empty list has no first value. This fixes #12 for @all. So the sum starts at 0.\n\nMore words.";
  const { pull, wake, github } = await reviewed([
    [fix, report("completed", { subject: "Start at 0", summary, changed_files: [CART] })],
  ]);
  await wake();
  expect(github.git(`log -1 --format=%b ${pull.head}`)).toMatch(
    /^An empty list has no first value\. So the sum starts at 0\.\n\nReworked by/,
  );
});

test("the step summary has one table of every source, and the tokens", async () => {
  const { pull, wake } = await reviewed([[fix, done], [gaveUp]], { sort: sorting({ Lovely: "nothing" }) });
  pull.thread("maintainer", "Lovely.");
  pull.thread("stranger", "Hm.");
  const { summary } = await wake();
  const tables = marked.lexer(summary).filter(({ type }) => type === "table");
  expect(tables.map(({ rows }) => rows.map((row) => `${row[1].text} ${row[2].text}`))).toEqual([
    ["`reviewer` Flagged", "`reviewer` Reworked", "`maintainer` Left alone", "`stranger` Left alone"],
  ]);
  expect(summary).toMatch(/Sorting: 1,200 input tokens.*\n- Reworks and checks with `.*`: 6,000 input tokens/);
});
