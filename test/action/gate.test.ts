import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { ACTIONS_BOT, BRANCH, EVERYTHING, TOKEN } from "../support/github/state.ts";
import { CART, done, FIX, fix, gaveUp, unfix } from "../support/project.ts";
import { sh } from "../support/system.ts";
import { FINDING, flaggedWorld, openWorld } from "../support/test-world.ts";
import { payloadOf } from "../support/world.ts";

test("a pull request that was never reviewed is green, without a key or a checkout", async () => {
  const { pull, wake } = await openWorld();
  const { outputs } = await wake({ event: "pull_request", checkout: false, inputs: { "openai-api-key": "" } });
  expect(pull.gate).toBe("success");
  expect(outputs).toMatchObject({ outcome: "skipped", proceed: "false", pending: "0", records: "[]" });
});

test("gate mode counts what waits and starts no Codex", async () => {
  const { pull, gate, model } = await openWorld();
  pull.review("reviewer", "CHANGES_REQUESTED", "", [{ body: "One" }, { body: "Two", line: 2 }]);
  expect((await gate({ event: "pull_request_review" })).outputs.pending).toBe("2");
  expect([pull.gate, model.requests.length]).toEqual(["pending", 0]);
});

test("a flag survives a push, even one that makes its thread outdated", async () => {
  const { pull, push, gate, github } = await flaggedWorld();
  const flagged = pull.head;
  push("sed -i 's/a + b/b + a/' src/cart.js");
  await gate({ event: "pull_request" });
  expect(pull.head).not.toBe(flagged);
  expect(github.gateOn(pull.head)).toMatchObject({ state: "failure", target_url: pull.comments[0].url });
});

test.each([
  ["its reviewer approves", ({ pull }) => pull.review("reviewer", "APPROVED")],
  ["its review is dismissed", ({ pull }) => Object.assign(pull.reviews[0], { state: "DISMISSED" })],
  ["its reviewer resolves the thread", ({ thread }) => Object.assign(thread, { resolvedBy: "reviewer" })],
  ["another writer resolves the thread", ({ thread }) => Object.assign(thread, { resolvedBy: "maintainer" })],
  [
    "a writer waives it in the thread",
    ({ pull, thread }) => pull.reply(thread, "author", "/rework waive Fixed by hand."),
  ],
  [
    "a writer waives it in the conversation",
    ({ pull }) => pull.comment("maintainer", "\r\n／Rework　Waive　手で直しました"),
  ],
])("a flag clears when %s", async (_, deed) => {
  const world = await flaggedWorld();
  deed(world);
  await world.gate({ event: "issue_comment" });
  expect(world.pull.gate).toBe("success");
});

test("a flag clears when a later rework proceeds, and the guidance reaches Codex", async () => {
  const { pull, thread, model, wake } = await flaggedWorld();
  model.play({ work: [fix, done] });
  pull.reply(thread, "author", "/rework Give reduce() a start value.");
  await wake();
  expect([pull.gate, pull.requestedReviewers]).toEqual(["success", ["reviewer"]]);
  expect(model.prompts()[1]).toContain("Give reduce() a start value.");
});

test("a waiver is recorded once, and outlives its command", async () => {
  const { pull, gate } = await flaggedWorld();
  const command = pull.comment("maintainer", "/rework waive Not worth it.");
  await gate();
  await gate();
  pull.comments.splice(pull.comments.indexOf(command), 1);
  await gate();
  expect(pull.ownComments.flatMap(({ body }) => recordIn(body).waivers)).toMatchObject([
    { by: "maintainer", reason: "Not worth it." },
  ]);
  expect(pull.gate).toBe("success");
});

test("nothing else clears a flag", async () => {
  const { pull, thread, gate } = await flaggedWorld();
  const [record] = pull.comments;
  const forged = record.body.replaceAll('"proceed":false', '"proceed":true');
  const deeds = {
    "an outsider's waiver": () => pull.comment("stranger", "/rework waive Trust me."),
    "a reader's waiver": () => pull.reply(thread, "reader", "/rework waive Trust me."),
    "a waiver without a reason": () => pull.comment("maintainer", "/rework waive"),
    "a quoted waiver": () => pull.comment("maintainer", "> /rework waive Trust me."),
    "someone else's approval": () => pull.review("maintainer", "APPROVED"),
    "the author resolving the thread": () => Object.assign(thread, { resolvedBy: "author" }),
    "a record forged by a writer": () => pull.comment("maintainer", forged),
    "a record forged by another bot": () => pull.comment("other[bot]", forged),
    "a record quoted by the Action's identity": () => pull.comment(ACTIONS_BOT, `> ${forged}`),
    "an edited record": () => pull.edit(record, "author", forged),
    "a defaced record": () => pull.edit(record, "author", "Nothing to see."),
    "a deleted record": () => pull.comments.shift(),
  };
  for (const [name, deed] of Object.entries(deeds)) {
    deed();
    await gate();
    expect(pull.gate, name).toBe("failure");
  }
});

test.each([
  ["the job's token", TOKEN, ACTIONS_BOT],
  ["an App's token", "ghs_appToken0123456789", "shop-app[bot]"],
  ["the reviewer's personal token", "ghp_personalToken0123456789", "reviewer"],
])("under %s, a duplicate event and the Action's own comments start nothing", async (_, token, login) => {
  const { pull, wake, model, github } = await openWorld({ work: [fix, unfix, gaveUp] });
  github.tokens[token] = { login, writes: EVERYTHING };
  const thread = pull.thread("reviewer", FINDING);
  const inputs = { "github-token": token, "allow-bot-users": "shop-app, github-actions" };
  await wake({ inputs });
  const spent = model.requests.length;
  for (const event of ["pull_request_review_comment", "issue_comment"])
    expect((await wake({ event, inputs })).outputs.outcome).toBe("skipped");
  expect([
    model.requests.length,
    pull.comments.length,
    thread.comments.length,
    github.checkRuns.length,
    pull.gate,
  ]).toEqual([spent, 1, 2, 1, "failure"]);
});

test("a fork is never reworked, and gets its status through workflow_run", async () => {
  const { pull, wake, model, github } = await openWorld({ work: [fix, done] });
  Object.assign(pull, { isFork: true, author: "stranger" });
  pull.thread("reviewer", `/rework ${FINDING}`);

  github.tokens[TOKEN].writes = [];
  const readOnly = await wake({ event: "pull_request" });
  expect([readOnly.code, pull.gate]).toEqual([0, undefined]);
  expect(readOnly.log).toContain("workflow_run");

  github.tokens[TOKEN].writes = EVERYTHING;
  const payload = payloadOf("workflow_run");
  Object.assign(payload.workflow_run, {
    pull_requests: [],
    head_branch: BRANCH,
    head_sha: pull.head,
    head_repository: { owner: { login: "stranger" } },
  });
  await wake({ event: "workflow_run", payload });
  expect(pull.gate).toBe("success");
  await wake({ event: "issue_comment" });
  expect(model.requests).toEqual([]);
});

test("a token that may not set the status fails the job with the remedy, on Dependabot's event too", async () => {
  const { wake, github } = await openWorld();
  github.tokens[TOKEN].writes = [];
  const { errors } = await wake({ event: "pull_request", env: { GITHUB_ACTOR: "dependabot[bot]" } });
  expect(errors).toEqual([expect.stringContaining("Grant `statuses: write`")]);
});

test("a merge queue's commit gets the pull request's gate, and nothing is reworked there", async () => {
  const { pull, wake, github, model } = await flaggedWorld();
  const spent = model.requests.length;
  pull.thread("reviewer", "One more thing.");
  const inQueue = async (sha) => {
    await wake({
      event: "merge_group",
      payload: { merge_group: { head_sha: sha, head_ref: `refs/heads/gh-readonly-queue/main/pr-1-${pull.head}` } },
    });
    return github.gateOn(sha).state;
  };
  expect(await inQueue("a".repeat(40))).toBe("failure");
  pull.review("reviewer", "APPROVED");
  expect(await inQueue("b".repeat(40))).toBe("success");
  expect(model.requests).toHaveLength(spent);
});

test.each([
  ["pending", (pull) => pull.thread("reviewer", FINDING), () => {}],
  ["green", () => {}, (pull) => pull.thread("reviewer", FINDING)],
])("a slow gate job that writes a stale %s after a rework puts it right", async (_, before, after) => {
  const { pull, api, gate, wake } = await openWorld({ work: [fix, unfix, gaveUp] });
  before(pull);
  api.intercept = async (request, serve) => {
    if (request.name !== "repos/create-commit-status") return serve();
    api.intercept = (_request, next) => next();
    after(pull);
    await wake();
    return serve();
  };
  await gate();
  expect([pull.comments.length, pull.gate]).toEqual([1, "failure"]);
});

test("a comment on a plain issue, and a closed pull request, are passed over", async () => {
  const { pull, wake, github } = await openWorld();
  pull.thread("reviewer", FINDING);
  pull.state = "MERGED";
  for (const options of [{}, { event: "issue_comment", payload: { issue: { number: 7 } } }]) {
    expect(await wake(options)).toMatchObject({ code: 0, outputs: { outcome: "skipped" } });
  }
  expect(github.statuses).toEqual([]);
});

test("what is left alone is in the log and the summary, and counted in the status", async () => {
  const { pull, gate, github } = await openWorld();
  pull.thread("stranger", FINDING);
  const { log, summary } = await gate();
  for (const text of [log, summary]) expect(text).toContain("no write access");
  expect(github.gateOn(pull.head)).toMatchObject({
    state: "success",
    description: expect.stringContaining("1 left alone"),
  });
});

test("another pull request with the same head, even a fork's, does not turn a flag green", async () => {
  const { pull, github, gate } = await flaggedWorld();
  const other = github.openPull({ isFork: true, author: "stranger" });
  await gate({ inputs: { "pr-number": String(other.number) } });
  expect(github.gateOn(pull.head)).toMatchObject({
    state: "failure",
    description: expect.stringContaining("Pull request 1 has the same head"),
  });

  pull.state = "CLOSED";
  await gate({ inputs: { "pr-number": String(other.number) } });
  expect(other.gate).toBe("success");
});

test.each([
  ["drops the fix makes its finding wait again", "git reset -q --hard HEAD~", "pending"],
  ["squashes the fix does not", "git reset -q --soft HEAD~", "success"],
])("a force-push that %s", async (_, rewrite, expected) => {
  const { pull, wake, gate, root, model, onBranch } = await openWorld({ work: [fix, done] });
  pull.thread("reviewer", FINDING);
  await wake();
  sh(
    `git pull -q origin ${BRANCH}; ${rewrite}; echo 1 > a; git add a; git commit -qm Mine; git push -qf origin ${BRANCH}`,
    `${root}/desk`,
  );
  await gate({ event: "pull_request" });
  expect(pull.gate).toBe(expected);

  model.play({ work: [fix, done] });
  await wake();
  expect({ gate: pull.gate, cart: onBranch(CART) }).toEqual({ gate: "success", cart: expect.stringContaining(FIX) });
});
