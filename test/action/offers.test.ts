import { expect, test } from "vitest";
import { TOKEN } from "../support/github/state.ts";
import { shell, sorting } from "../support/model.ts";
import { CART, careful, completed, done, FIX, fix, gaveUp, noChange, read, SED_FIX } from "../support/project.ts";
import { adding, TAX, verdictsOf } from "../support/reviews.ts";
import { reviewed } from "../support/test-world.ts";

const OFFER = { inputs: { fixes: "offer" } };

test("fixes are checked and shown, and /rework apply in the conversation takes those and no held patch", async () => {
  const { pull, wake, start, github, onBranch } = await reviewed([
    [fix, done],
    adding("a"),
    [shell("echo 1 > b"), gaveUp],
    [read, noChange()],
  ]);
  await wake(OFFER);
  expect([verdictsOf(pull), pull.head]).toEqual([
    ["fix_offered", "fix_offered", "reported_incomplete", "no_change_proven"],
    start,
  ]);
  expect(pull.threads[0].comments[1].body).toContain(`+${FIX}`);

  for (const round of [1, 2]) {
    pull.comment("maintainer", `/rework apply: round ${round}`);
    await wake(OFFER);
  }
  expect([github.git(`diff --name-only ${start} ${pull.head}`), pull.gate]).toEqual([`a\n${CART}`, "failure"]);
  expect(onBranch(CART)).toContain(FIX);
});

test.each([
  ["waived", ({ pull }) => pull.comment("maintainer", "/rework waive Not now.")],
  ["made by hand", ({ push }) => push(SED_FIX)],
])("an offer needs no right to push, and keeps the gate pending until it is %s", async (_, deed) => {
  const world = await reviewed([[fix, done]], { check: careful });
  const { pull, wake, github, push } = world;
  github.tokens[TOKEN].writes = ["pull-requests", "checks", "statuses"];
  await wake(OFFER);
  push();
  await wake(OFFER);
  expect([pull.gate, pull.comments.length]).toEqual(["pending", 1]);
  deed(world);
  await wake(OFFER);
  expect(pull.gate).toBe("success");
});

test("an offer that was made on top of another is applied after it", async () => {
  const appending = (word) => [
    ({ outputs }) => (outputs.length > 0 ? completed(TAX) : shell(`sed -i '1s,$, // ${word},' ${TAX}`)),
  ];
  const { pull, wake, onBranch } = await reviewed([appending("one"), appending("two")]);
  await wake(OFFER);
  expect(pull.gate).toBe("pending");
  pull.comment("maintainer", "/rework apply");
  await wake(OFFER);
  expect([onBranch(TAX), pull.gate]).toEqual([expect.stringContaining("// one // two"), "success"]);
});

test("a publisher that only offers pushes nothing, whatever the work job did", async () => {
  const { pull, wake, start } = await reviewed([[fix, done]]);
  const { outputs } = await wake({ inputs: { mode: "work" } });
  await wake({ inputs: { fixes: "offer", mode: "publish", "results-dir": outputs["results-dir"] } });
  expect([pull.head, pull.gate]).toEqual([start, "pending"]);
});

test("the push of another offer is not taken for a fix by hand, though it changes the same lines", async () => {
  const { pull, wake, model } = await reviewed([[fix, done], adding("a"), adding("b")]);
  await wake(OFFER);
  const spent = model.requests.length;
  for (const thread of pull.threads.slice(0, 2)) {
    pull.reply(thread, "maintainer", "/rework apply");
    await wake(OFFER);
    await wake(OFFER);
  }
  expect([pull.gate, model.requests.length]).toEqual(["pending", spent]);
});

test.each([
  ["an offer", [fix, done], (pull) => pull.comment("maintainer", "/rework apply")],
  ["a held patch", [fix, gaveUp], (pull) => pull.reply(pull.threads[0], "maintainer", "/rework apply")],
])("%s can still be applied after a claim that fails", async (_, script, apply) => {
  const { pull, wake, onBranch } = await reviewed([script], { sort: sorting({ Fixed: "fixed" }) });
  await wake(OFFER);
  pull.reply(pull.threads[0], "author", "Fixed.");
  await wake(OFFER);
  expect(pull.gate).toBe("failure");
  apply(pull);
  await wake(OFFER);
  expect([onBranch(CART), pull.gate]).toEqual([expect.stringContaining(FIX), "success"]);
});
