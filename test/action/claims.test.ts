// Anyone's "fixed" is checked against the branch.
import { expect, test } from "vitest";
import { cli } from "../support/desk.ts";
import { ACTIONS_BOT, BRANCH, REPOSITORY, TOKEN } from "../support/github/state.ts";
import { meanwhile, sorting } from "../support/model.ts";
import { CART, careful, done, FIX, fix, gaveUp, judging, SED_FIX, unfix } from "../support/project.ts";
import { entriesOf, findings } from "../support/reviews.ts";
import { sh } from "../support/system.ts";
import { FINDING, flaggedWorld, openWorld } from "../support/test-world.ts";

const SED_BACK = `sed -i 's/a + b, 0)/a + b)/' ${CART}`;
const CLAIMS = sorting({ Fixed: "fixed" });
const turnsOf = (model) =>
  ["work", "check"].map(
    (role) => model.requests.filter((each) => each.role === role && each.outputs.length === 0).length,
  );
const lastOf = (pull) => entriesOf(pull).at(-1);

async function claiming(inputs = {}, options = {}) {
  const world = await openWorld({ sort: CLAIMS, check: careful, ...options });
  const thread = world.pull.thread("reviewer", FINDING);
  const wake = (more = {}) => world.wake({ inputs: { ...inputs, ...more } });
  return { ...world, thread, wake, claim: (who = "author") => world.pull.reply(thread, who, "Fixed.") };
}

test.each([
  ["true", [SED_FIX], "changed", "claim_confirmed", 1],
  ["hollow", [], "no_change_unverified", "claim_without_change", 0],
  ["reverted", [SED_FIX, SED_BACK], "reverted_or_ambiguous", "edit_reverted", 0],
  ["beside the point", ["echo 1 > a"], "changed", "second_opinion_vetoed", 1],
])("a claim that is %s", async (_, pushes, outcome, reason, opinions) => {
  const { pull, thread, wake, claim, push, model, github } = await claiming();
  for (const script of pushes) push(script);
  claim();
  const head = pull.head;
  const { outputs, log } = await wake();
  const isTrue = reason === "claim_confirmed";
  expect(entriesOf(pull)).toMatchObject([{ outcome, reasons: [reason], commit: null, claim: { by: "author", head } }]);
  expect({
    gate: pull.gate,
    check: github.checkRuns[0].conclusion,
    replies: thread.comments.length - 2,
    head: pull.head,
    turns: turnsOf(model),
  }).toEqual({
    gate: isTrue ? "success" : "failure",
    check: isTrue ? "success" : "failure",
    replies: isTrue ? 0 : 1,
    head,
    turns: [0, opinions],
  });
  expect(pull.comments[0].body).toContain("`author`'s fix");
  expect(log).toContain(`${outcome}: The claim by author is ${isTrue ? "confirmed" : "flagged"}.`);
  expect(JSON.parse((await cli(["classify", outputs["evidence-dir"], "--json"])).stdout).outcome).toBe(outcome);
});

test("a claim that is made before its push is flagged, and confirmed after it", async () => {
  const { pull, wake, claim, push, model, thread } = await claiming();
  claim();
  await wake();
  expect([pull.gate, thread.comments.at(-1).body]).toEqual([
    "failure",
    expect.stringContaining("checked again after each push"),
  ]);
  push(SED_FIX);
  await wake();
  expect([pull.gate, pull.requestedReviewers]).toEqual(["success", ["reviewer"]]);
  expect(model.prompts("check")).toEqual([expect.stringMatching(/# The finding.*Fixed\..*\+ {2}return.*a \+ b, 0/s)]);
});

test("no claim is paid for twice on one tree, and /rework has Codex finish it", async () => {
  const { pull, wake, claim, push, model, thread, root, onBranch } = await claiming();
  push("echo 1 > a");
  claim();
  await wake();
  expect(thread.comments.at(-1).body).toContain("An empty cart still throws.");
  claim();
  await wake();
  sh(`git commit -q --allow-empty -m Again; git push -q origin ${BRANCH}`, `${root}/desk`);
  await wake();
  expect([turnsOf(model), pull.gate, thread.comments.length]).toEqual([[0, 1], "failure", 4]);
  for (const script of ["echo 2 > a", "echo 1 > a"]) {
    push(script);
    await wake();
  }
  expect([turnsOf(model), pull.gate], "on the first tree again").toEqual([[0, 2], "failure"]);

  model.play({ work: [fix, done] });
  pull.reply(thread, "author", "/rework");
  await wake();
  expect([onBranch(CART), pull.gate]).toEqual([expect.stringContaining(FIX), "success"]);
});

test.each([
  ["a merge of the base", "git merge -q -m Merge main"],
  ["a rebase", "git rebase -q main"],
])("%s is not taken for the fix, and does not hide one", async (_, update) => {
  const { pull, wake, claim, push, model, root } = await claiming();
  sh(
    `git checkout -q main; echo 1 > new.js; git add .; git commit -qm New; git checkout -q ${BRANCH}; ${update}; git push -qf origin main ${BRANCH}`,
    `${root}/desk`,
  );
  claim();
  await wake();
  expect([lastOf(pull).reasons, turnsOf(model)]).toEqual([["claim_without_change"], [0, 0]]);
  push(SED_FIX);
  await wake();
  expect([pull.gate, model.prompts("check")]).toEqual(["success", [expect.not.stringContaining("new.js")]]);
});

/** The fix is in another file, so that the thread never becomes outdated. */
const FIX_ELSEWHERE = "echo guarded > guard.txt";
const FORCE_PUSH = `git push -qf origin main ${BRANCH}`;

async function confirmed(script, inputs = {}, by = "author") {
  const world = await claiming(inputs, { check: judging(({ prompt }) => /^\+.*(, 0\)|guarded)/m.test(prompt)) });
  world.push(script);
  if (inputs.fixes === "none") world.thread.resolvedBy = "author";
  else world.claim(by);
  await world.wake();
  expect(world.pull.gate).toBe("success");
  return { ...world, rewrite: (commands) => sh(`${commands}; ${FORCE_PUSH}`, `${world.root}/desk`) };
}

test.each([
  ["a force-push drops it", SED_FIX, "git reset -q --hard HEAD~", "claim_without_change", {}],
  ["a commit reverts it", SED_FIX, "git revert --no-edit HEAD", "edit_reverted", {}],
  ["a commit reverts it, with fixes: none", SED_FIX, "git revert --no-edit HEAD", "edit_reverted", { fixes: "none" }],
  [
    "its commit is amended into something else",
    FIX_ELSEWHERE,
    "git mv guard.txt a; echo 1 > a; git commit -qa --amend --no-edit",
    "second_opinion_vetoed",
    {},
  ],
])("a confirmed claim is flagged when %s, and stands again once it is back", async (_, script, loss, code, inputs) => {
  const { pull, wake, gate, rewrite, model, thread } = await confirmed(script, inputs);
  const fixed = pull.head;
  rewrite(loss);
  await gate({ inputs });
  expect(pull.gate).toBe("pending");
  await wake();
  expect([pull.gate, lastOf(pull).reasons, thread.comments.at(-1).author]).toEqual(["failure", [code], ACTIONS_BOT]);

  const paid = turnsOf(model);
  rewrite(`git read-tree -u --reset ${fixed}; git commit -qm Again`);
  await wake();
  expect([pull.gate, turnsOf(model)]).toEqual(["success", paid]);
});

test.each([
  ["a new message", "git commit -q --amend -m Other"],
  [
    "a rebase",
    `git checkout -q main; echo 1 > new.js; git add .; git commit -qm New; git checkout -q ${BRANCH}; git rebase -q main`,
  ],
])("a confirmed claim outlasts %s, with no model, test or request for review", async (_, change) => {
  const { pull, wake, rewrite, model } = await confirmed(FIX_ELSEWHERE);
  pull.requestedReviewers.length = 0;
  rewrite(change);
  const { outputs } = await wake({ "verify-command": "false" });
  await wake();
  expect([pull.gate, turnsOf(model), pull.requestedReviewers, pull.comments.length]).toEqual([
    "success",
    [0, 1],
    [],
    2,
  ]);
  expect(pull.comments[1].body).not.toContain("`verify-command` passes");
  expect(JSON.parse((await cli(["classify", outputs["evidence-dir"], "--json"])).stdout).proceed).toBe(true);
});

test.each([
  ["a further commit", FIX_ELSEWHERE, () => {}, "echo 1 > a; git add a; git commit -qm More"],
  ["a rewrite that leaves its lines changed", SED_FIX, () => {}, "git commit -q --amend -m Other"],
  ["its reviewer's approval", SED_FIX, (pull) => pull.review("reviewer", "APPROVED"), "git reset -q --hard HEAD~"],
])("a confirmed claim is not checked again after %s", async (_, script, act, change) => {
  const { pull, wake, rewrite } = await confirmed(script);
  act(pull);
  rewrite(change);
  await wake();
  expect([pull.gate, entriesOf(pull).length]).toEqual(["success", 1]);
});

test("a claim is flagged again on the very commit where it was flagged before its fix", async () => {
  const { pull, wake, claim, push, root } = await claiming();
  claim();
  await wake();
  push(SED_FIX);
  await wake();
  sh(`git reset -q --hard HEAD~; ${FORCE_PUSH}`, `${root}/desk`);
  await wake();
  await wake();
  expect([pull.gate, entriesOf(pull).map(({ proceed }) => proceed)]).toEqual(["failure", [false, true, false]]);
});

test("a claim is not paid for again on a tree that was confirmed before the latest", async () => {
  const { pull, wake, rewrite, model } = await confirmed(FIX_ELSEWHERE);
  const first = pull.head;
  rewrite("echo 1 > a; git add a; git commit -q --amend --no-edit");
  await wake();
  expect([pull.gate, turnsOf(model)]).toEqual(["success", [0, 2]]);
  rewrite(`git reset -q --hard ${first}; git commit -q --amend -m Other`);
  await wake();
  expect([pull.gate, turnsOf(model), entriesOf(pull).length]).toEqual(["success", [0, 2], 3]);
});

test("confirmations that outlast a bot's rewrites do not use up its checks", async () => {
  const inputs = { "allow-bot-users": "agent" };
  const { pull, wake, rewrite, push } = await confirmed(FIX_ELSEWHERE, inputs, "agent[bot]");
  for (const message of ["a", "b", "c"]) {
    rewrite(`git commit -q --amend -m ${message}`);
    await wake();
  }
  rewrite("git reset -q --hard HEAD~");
  await wake();
  expect(pull.gate).toBe("failure");
  push(FIX_ELSEWHERE);
  await wake();
  expect(pull.gate).toBe("success");
});

test("a confirmation does not answer what is asked after it", async () => {
  const { pull, wake, claim, thread, rewrite } = await confirmed(FIX_ELSEWHERE, { fixes: "none" });
  thread.resolvedBy = null;
  pull.reply(thread, "reviewer", "Log it too.");
  rewrite("git commit -q --amend -m Other");
  await wake();
  expect([pull.gate, entriesOf(pull).length]).toEqual(["success", 1]);
  claim();
  await wake();
  expect([pull.gate, lastOf(pull).reasons]).toEqual(["failure", ["claim_without_change"]]);
});

test("a claim whose fix may be lost can be waived, but not by a waiver from before", async () => {
  const { pull, wake, gate, rewrite, thread } = await confirmed(SED_FIX);
  pull.comment("maintainer", "/rework waive Not now.");
  await wake();
  rewrite("git reset -q --hard HEAD~");
  await gate();
  expect(pull.gate).toBe("pending");
  pull.reply(thread, "maintainer", "/rework waive: it moves to another pull request");
  await wake();
  await wake();
  expect([pull.gate, entriesOf(pull).length]).toEqual(["success", 1]);
});

test("claims on eight threads share one verify-command, and get one overview", async () => {
  const { pull, wake, push, model } = await openWorld({
    sort: CLAIMS,
    check: judging(({ prompt }) => !prompt.includes("Finding 8\n")),
  });
  const { threads } = pull.review("reviewer", "COMMENTED", "", findings(8));
  push(SED_FIX);
  for (const thread of threads) pull.reply(thread, "author", "Fixed.");
  const { log } = await wake({ inputs: { "verify-command": `grep -q ', 0)' ${CART}` } });
  expect({
    turns: turnsOf(model),
    verified: log.match(/Running verify-command/g).length,
    comments: pull.comments.length,
  }).toEqual({ turns: [0, 8], verified: 1, comments: 1 });
  expect(threads.map(({ comments }) => comments.length - 2)).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
});

test("a claim on a branch that fails verify-command is flagged with no second opinion", async () => {
  const { pull, wake, claim, push, model } = await claiming({ "verify-command": "false" });
  push(SED_FIX);
  claim();
  await wake();
  expect([lastOf(pull).reasons, turnsOf(model)]).toEqual([["verify_failed"], [0, 0]]);
});

test("a listed bot's claim in a person's thread is checked, also once the author has resolved it", async () => {
  const { pull, wake, claim, thread } = await claiming({ "allow-bot-users": "agent" });
  claim("agent[bot]");
  thread.resolvedBy = "author";
  await wake();
  expect([lastOf(pull).claim.by, pull.gate]).toEqual(["agent[bot]", "failure"]);
});

test.each([
  ["after mending it by hand", SED_FIX, "success"],
  ["after something else", "echo 1 > a", "failure"],
])("the author resolves a flagged thread %s", async (_, script, gate) => {
  const { pull, thread, wake, push, model } = await flaggedWorld();
  model.play({ check: careful });
  push(script);
  thread.resolvedBy = "author";
  await wake();
  expect([pull.gate, lastOf(pull).claim.by]).toEqual([gate, "author"]);
});

test("a claim while Codex works discards nothing: a revert is flagged, and the claim is checked after it", async () => {
  const { pull, wake, claim, model, push } = await claiming();
  model.play({ work: [fix, unfix, meanwhile(claim, gaveUp)] });
  await wake();
  expect([lastOf(pull).outcome, pull.gate]).toEqual(["reverted_or_ambiguous", "failure"]);
  push(SED_FIX);
  await wake();
  expect(pull.gate).toBe("success");
});

test("with fixes: none nothing is edited or pushed, an open finding holds nothing, and resolving is a claim", async () => {
  const { pull, wake, thread, model, github, push, gate } = await claiming({ fixes: "none" });
  github.tokens[TOKEN].writes = ["pull-requests", "checks", "statuses"];
  pull.reply(thread, "maintainer", "/rework");
  await wake();
  expect([pull.gate, model.requests, thread.comments.at(-1).body]).toEqual([
    "success",
    [],
    expect.stringContaining("nothing is edited"),
  ]);

  thread.resolvedBy = "author";
  await gate({ inputs: { fixes: "none", "openai-api-key": "" } });
  expect(pull.gate).toBe("pending");
  await wake();
  expect([pull.gate, thread.comments.at(-1).body]).toEqual(["failure", expect.not.stringContaining("has Codex")]);
  push(SED_FIX);
  expect([(await wake()).code, pull.gate, turnsOf(model)]).toEqual([0, "success", [0, 1]]);
});

test("claims pass from a job in work mode to the publisher", async () => {
  const { pull, wake, claim, push } = await claiming();
  push(SED_FIX);
  claim();
  const { outputs } = await wake({ mode: "work" });
  await wake({ mode: "publish", "results-dir": outputs["results-dir"] });
  expect([lastOf(pull).reasons, pull.gate]).toEqual([["claim_confirmed"], "success"]);
});

test("the audit shows each author's claims apart from the reworks", async () => {
  const { pull, wake, claim, push, api } = await claiming({ "allow-bot-users": "agent" });
  claim();
  pull.reply(pull.thread("reviewer", "Another."), "agent[bot]", "Fixed.");
  await wake();
  pull.comment("maintainer", "/rework stop");
  pull.reply(pull.threads[0], "maintainer", "/rework resume");
  push(SED_FIX);
  await wake();
  const audit = (format) =>
    cli(["audit", "--repo", REPOSITORY, "--format", format], { env: { GITHUB_TOKEN: TOKEN, GITHUB_API_URL: api.url } });
  expect(JSON.parse((await audit("json")).stdout)).toMatchObject({
    reworks: 0,
    claims: [
      { author: "agent[bot]", confirmed: { count: 0, total: 1 } },
      { author: "author", confirmedAtOnce: { count: 0 }, confirmed: { count: 1, total: 1 } },
    ],
  });
  expect((await audit("markdown")).stdout).toContain("Claims that a finding is fixed");
});

test("the audit does not count a claim as confirmed in the end once its fix is lost", async () => {
  const { wake, rewrite, api } = await confirmed(SED_FIX);
  rewrite("git reset -q --hard HEAD~");
  await wake();
  const env = { GITHUB_TOKEN: TOKEN, GITHUB_API_URL: api.url };
  expect(
    JSON.parse((await cli(["audit", "--repo", REPOSITORY, "--format", "json"], { env })).stdout).claims,
  ).toMatchObject([{ confirmedAtOnce: { count: 1 }, confirmed: { count: 0, total: 1 } }]);
});

test.each([
  ["none", [null, null, null, null]],
  ["bots", [null, ACTIONS_BOT, null, null]],
  ["all", [ACTIONS_BOT, ACTIONS_BOT, null, ACTIONS_BOT]],
])("resolve-threads: %s resolves only what has proceeded", async (which, resolvedBy) => {
  const { pull, wake, push } = await openWorld({
    sort: CLAIMS,
    work: { Give: [gaveUp], subtotal: [({ outputs }) => (outputs.length > 0 ? done : fix)] },
  });
  const threads = [
    ["reviewer", FINDING],
    ["lint[bot]", FINDING],
    ["lint[bot]", "Give up."],
    ["reviewer", "Add notes."],
  ].map(([who, body]) => pull.thread(who, body));
  push();
  pull.reply(threads[3], "author", "Fixed.");
  const inputs = { "resolve-threads": which, "allow-bot-users": "lint" };
  await wake({ inputs });
  expect(threads.map((thread) => thread.resolvedBy)).toEqual(resolvedBy);

  pull.reply(threads[0], "reviewer", "No, I meant 1.");
  expect((await wake({ inputs: { ...inputs, mode: "gate" } })).outputs.pending, "a reply is still heard").toBe("1");
});
