import lint from "@commitlint/lint";
import load from "@commitlint/load";
import { marked } from "marked";
import { expect, test } from "vitest";
import { BRANCH, EVERYTHING, TOKEN } from "../support/github/state.ts";
import { meanwhile, sorting, swap } from "../support/model.ts";
import { CART, cite, done, FIX, fix, GUARD, gaveUp, read, report } from "../support/project.ts";
import { FINDING, flaggedWorld, openWorld } from "../support/test-world.ts";

const lastIn = (thread) => thread.comments.at(-1).body;

test("a question is answered in its thread, with its list and code intact and nobody mentioned", async () => {
  const summary = "It throws, @reviewer:\n\n- for `null`\n- for a string\n\n```js\nsubtotal(null); // <TypeError>\n```";
  const { pull, wake } = await openWorld({
    work: [read, report("no_change_required", { summary, evidence: [cite(GUARD.trim())] })],
  });
  const thread = pull.thread("reviewer", "What happens if this is no list?");
  await wake();

  const html = marked.parse(lastIn(thread));
  expect(html).toContain("<li>for <code>null</code></li>");
  expect(html).toContain('<pre><code class="language-js">subtotal(null); // &lt;TypeError&gt;');
  expect(html).not.toContain("@reviewer");
  expect(pull.comments).toMatchObject([{ body: expect.not.stringContaining("It throws") }]);
  expect(pull.gate).toBe("success");
});

test("what a failing verify-command printed is in the log, and the thread links there", async () => {
  const { pull, wake } = await openWorld({ work: [fix, done] });
  const thread = pull.thread("reviewer", FINDING);
  const { log } = await wake({
    inputs: { "verify-command": `if grep -q ', 0)' ${CART}; then echo "expected $((1 + 1)), got 0"; exit 1; fi` },
  });
  expect(log).toContain("| expected 2, got 0");
  expect(lastIn(thread)).toMatch(/is in \[the job's log\]\(.*actions.runs.1\)/);
  expect(lastIn(thread)).not.toContain("got 0");
});

test("the answer to Codex's question starts a rework that knows the question", async () => {
  const { pull, wake, model, onBranch } = await openWorld({
    work: [read, report("needs_input", { summary: "Should an empty cart cost 0, or throw?" })],
  });
  const thread = pull.thread("reviewer", "Handle the empty cart.");
  await wake();
  expect(lastIn(thread)).toMatch(/Codex has a question\*\*\n\n> Should an empty cart cost 0, or throw\?/);
  expect(pull.gate).toBe("failure");

  model.play({ work: [fix, done] });
  pull.reply(thread, "reviewer", "Zero.");
  await wake();
  expect(model.prompts().at(-1)).toMatch(/Handle the empty cart\..*cost 0, or throw\?.*Zero\./s);
  expect(onBranch(CART)).toContain(FIX);
  expect(pull.gate).toBe("success");
});

test("after a fix, thanks cost nothing and 'no, I meant' gets a second commit", async () => {
  const { pull, wake, model, commitsSince } = await openWorld({
    sort: sorting({ ありがとう: "nothing", "Nice!": "nothing", "I meant": "request" }),
    work: [fix, done],
  });
  const [start, thread] = [pull.head, pull.thread("reviewer", FINDING)];
  await wake();
  const spent = model.requests.length;
  pull.reply(thread, "reviewer", "ありがとうございます🙏");
  pull.thread("reviewer", "Nice!", { line: 2 });
  await wake();
  expect({ requests: model.requests.length, replies: thread.comments.length, comments: pull.comments.length }).toEqual({
    requests: spent,
    replies: 3,
    comments: 1,
  });

  model.play({ work: [swap(CART, FIX, FIX.replace(", 0)", ", 0.0)")), done] });
  pull.reply(thread, "reviewer", "No, I meant 0.0.");
  await wake();
  expect(commitsSince(start)).toHaveLength(2);
  expect(lastIn(thread)).toContain(pull.head);
});

test("a draft and an approving review are left alone until a command, and the approver is not asked again", async () => {
  const { pull, wake, model, onBranch } = await openWorld({ work: [fix, done] });
  pull.isDraft = true;
  pull.thread("maintainer", "Rename this.", { line: 1 });
  const [thread] = pull.review("reviewer", "APPROVED", "", [{ body: FINDING }]).threads;
  await wake();
  expect({ gate: pull.gate, requests: model.requests }).toEqual({ gate: "success", requests: [] });

  pull.reply(thread, "author", "> An empty cart should cost 0.\r\n`/rework`");
  await wake();
  expect(onBranch(CART)).toContain(FIX);
  expect(pull.requestedReviewers).toEqual([]);
});

test.each([
  ["resolved", (_, thread) => Object.assign(thread, { resolvedBy: "reviewer" })],
  ["waived", (pull) => pull.comment("maintainer", "/rework waive Later.")],
  ["taken over", (pull, thread) => pull.reply(thread, "author", "/rework stop: I will do this by hand.")],
])("a finding that is %s while Codex works is not pushed", async (_, deed) => {
  const { pull, wake, model } = await openWorld();
  const [start, thread] = [pull.head, pull.thread("reviewer", FINDING)];
  model.play({ work: [fix, meanwhile(() => deed(pull, thread), done)] });
  const { code } = await wake();
  expect({ code, head: pull.head, gate: pull.gate, requested: pull.requestedReviewers }).toEqual({
    code: 0,
    head: start,
    gate: "success",
    requested: [],
  });
});

test("a commanded finding that is resolved while Codex works is not pushed by a later job either", async () => {
  const { pull, wake, model } = await openWorld();
  const [start, thread] = [pull.head, pull.thread("reviewer", `/rework ${FINDING}`)];
  model.play({ work: [fix, meanwhile(() => Object.assign(thread, { resolvedBy: "reviewer" }), done)] });
  await wake();
  const spent = model.requests.length;
  await wake();
  expect({ head: pull.head, gate: pull.gate, requests: model.requests.length }).toEqual({
    head: start,
    gate: "success",
    requests: spent,
  });
  expect(lastIn(thread)).toContain("resolved meanwhile");
});

test("the author's stop keeps a running rework from being pushed, and resume lets it go on", async () => {
  const { pull, wake, model, onBranch } = await openWorld();
  const [start] = [pull.head, pull.thread("reviewer", FINDING)];
  model.play({ work: [fix, meanwhile(() => pull.comment("author", "/rework stop"), done)] });
  await wake();
  const spent = model.requests.length;
  await wake({ event: "issue_comment" });
  expect({ head: pull.head, requests: model.requests.length }).toEqual({ head: start, requests: spent });
  expect(pull.comments.at(-1).body).toContain("Stopped.");

  model.play({ work: [fix, done] });
  pull.comment("author", "/rework resume");
  await wake({ event: "issue_comment" });
  expect(onBranch(CART)).toContain(FIX);
});

test("guidance that begins with 'Waive' is guidance, and a waiver above a signature is refused once, where it was given", async () => {
  const { pull, thread, wake, gate, model } = await flaggedWorld();
  pull.reply(thread, "maintainer", "/rework waive\r\n\r\nSent from my iPhone");
  await gate();
  await gate();
  expect(thread.comments.slice(3)).toMatchObject([{ body: expect.stringContaining("needs a reason") }]);

  model.play({ work: [gaveUp] });
  pull.comment("maintainer", "/rework\n\nWaive the fee when the cart is empty");
  await wake();
  expect(model.prompts().at(-1)).toContain("Waive the fee");
  expect(pull.gate).toBe("failure");
});

test("help is given once to a writer and never to a stranger, and under a personal token it commands nothing", async () => {
  const { pull, gate, github } = await openWorld();
  github.tokens.ghp_personalToken = { login: "maintainer", writes: EVERYTHING };
  for (const login of ["stranger", "reviewer"]) pull.comment(login, "/rework help");
  for (let round = 0; round < 2; round++) await gate({ inputs: { "github-token": "ghp_personalToken" } });
  expect(pull.comments.slice(2)).toMatchObject([{ body: expect.stringContaining("`/rework undo`") }]);
});

test.each([
  ["a writer", "author", EVERYTHING, true],
  ["a reader", "reader", EVERYTHING, false],
  ["a writer whom the token may not list", "author", ["pull-requests", "checks", "statuses"], true],
  ["a reader whom the token may not list", "reader", ["pull-requests", "checks", "statuses"], false],
])("the description reaches Codex only from a writer: %s", async (_, author, writes, isRead) => {
  const { pull, wake, model, github } = await openWorld({ work: [gaveUp] });
  Object.assign(pull, { author, body: "Carts may be empty now." });
  github.tokens[TOKEN].writes = writes;
  github.tokens.ghs_pushToken = { login: "shop-app[bot]", writes: EVERYTHING };
  pull.thread("reviewer", FINDING);
  await wake({
    payload: { pull_request: { number: 1, user: { login: author } } },
    inputs: { "push-token": "ghs_pushToken" },
  });
  expect(model.prompts()[0].includes("Carts may be empty now.")).toBe(isRead);
});

test("where commitlint is used, the commit passes it, under commit-author and with a sign-off", async () => {
  const { pull, wake, github } = await openWorld({
    base: { ".commitlintrc.json": '{ "extends": ["@commitlint/config-conventional"] }' },
    work: [fix, report("completed", { subject: "Start the sum at 0.", changed_files: [CART] })],
  });
  pull.thread("reviewer", FINDING);
  await wake({ inputs: { "commit-author": "Shop Bot <bot@example.com>", signoff: "true" } });

  const { rules, parserPreset } = await load({ extends: ["@commitlint/config-conventional"] });
  const message = github.git(`log -1 --format=%B ${BRANCH}`);
  expect(await lint(message, rules, { parserOpts: parserPreset.parserOpts })).toMatchObject({
    errors: [],
    warnings: [],
  });
  expect(github.git(`log -1 --format='%s%n%an <%ae>%n%(trailers:key=Signed-off-by)' ${BRANCH}`).split("\n")).toEqual([
    "fix: start the sum at 0",
    "Shop Bot <bot@example.com>",
    "Signed-off-by: Shop Bot <bot@example.com>",
  ]);
});
