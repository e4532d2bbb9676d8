import { expect, test } from "vitest";
import { shell } from "../support/model.ts";
import { CART, completed, done, FIX, fix, judging } from "../support/project.ts";
import { adding, verdictsOf } from "../support/reviews.ts";
import { openWorld, reviewed } from "../support/test-world.ts";

const WORKFLOW = ".github/workflows/ci.yml";
const writing = (file) => [shell(`mkdir -p "$(dirname ${file})"; echo 'on: push' > ${file}`), completed(file)];
const pushed = ({ github, pull, start }) => github.git(`diff --name-only ${start} ${pull.head}`);

test("a fix to a workflow is checked, shown and pushed only on apply, and the other fixes go ahead without it", async () => {
  const world = await reviewed([writing(WORKFLOW), [fix, done]]);
  const { pull, wake, model, github } = world;
  const { outputs, log } = await wake({ inputs: { "verify-command": "true" } });
  expect({ pushed: pushed(world), gate: pull.gate, proceed: outputs.proceed, asked: pull.requestedReviewers }).toEqual({
    pushed: CART,
    gate: "pending",
    proceed: "false",
    asked: [],
  });
  expect(pull.threads[0].comments[1].body).toMatch(/waits for a person.*\+on: push.*passes; a second opinion agrees/s);
  expect([log.match(/Running verify-command/g).length, github.checkRuns[0].conclusion]).toEqual([2, "neutral"]);

  const spent = model.requests.length;
  expect((await wake()).outputs.pending).toBe("0");
  pull.reply(pull.threads[0], "maintainer", "/rework apply");
  await wake();
  expect([pushed(world), pull.gate, model.requests.length]).toEqual([`${WORKFLOW}\n${CART}`, "success", spent]);
});

test.each([
  ["docs/CODEOWNERS", {}, "pending"],
  ["src/agents.md", {}, "pending"],
  ["AGENTS.md", { "protect-paths": " " }, "pending"],
  ["db/1.sql", { "protect-paths": "*.lock\r\n./db/" }, "pending"],
  ["db/1.sql", { "protect-paths": "db/", "ignore-paths": "db/*.tmp" }, "pending"],
  [WORKFLOW, { "protect-paths": "!*" }, "success"],
])("a fix to %s under %j leaves the gate at %s", async (file, inputs, gate) => {
  const world = await reviewed([writing(file)]);
  await world.wake({ inputs });
  expect([world.pull.gate, pushed(world)]).toEqual([gate, gate === "success" ? file : ""]);
});

test("a protected fix that fails its checks is flagged like any other", async () => {
  const { pull, wake } = await reviewed([writing(WORKFLOW)], { check: judging(() => false) });
  await wake();
  expect([verdictsOf(pull), pull.gate]).toEqual([["second_opinion_vetoed"], "failure"]);
});

test("a bare suggestion waits too, as does what prepare-command writes there", async () => {
  const { pull, wake } = await openWorld({ files: { [WORKFLOW]: "on: push\n" }, work: adding("a") });
  const start = pull.head;
  pull.thread("reviewer", "```suggestion\non: pull_request\n```", { path: WORKFLOW, line: 1 });
  pull.thread("reviewer", "Add a.");
  await wake({ inputs: { "prepare-command": "test ! -e a || echo a > CODEOWNERS" } });
  expect([verdictsOf(pull), pull.head, pull.gate]).toEqual([["protected_path", "protected_path"], start, "pending"]);
});

test("the publisher keeps to protect-paths, whatever the work job did", async () => {
  const world = await reviewed([writing(WORKFLOW), [fix, done]]);
  const { pull, wake, onBranch } = world;
  const { outputs } = await wake({ inputs: { mode: "work", "protect-paths": "!*" } });
  await wake({ checkout: false, inputs: { mode: "publish", "results-dir": outputs["results-dir"] } });
  expect([pushed(world), pull.gate, onBranch(CART)]).toEqual([CART, "pending", expect.stringContaining(FIX)]);
  pull.comment("maintainer", "/rework apply");
  await wake();
  expect([onBranch(WORKFLOW), pull.gate]).toEqual(["on: push", "success"]);
});
