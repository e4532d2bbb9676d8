import fs from "node:fs";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { cli } from "../support/desk.ts";
import { refuse, say, shell, usageLimit } from "../support/model.ts";
import { BUG, CART, completed, done, FIX, fix, gaveUp, noChange, read, unfix } from "../support/project.ts";
import { sh } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

test.each([
  ["Codex fixes it", [read, fix, done], "changed", true, "Codex made a fix"],
  ["Codex proves that nothing is needed", [read, noChange()], "valid_zero_change", true, "`src/cart.js:2` has"],
  [
    "Codex edits, reverts, says that it could not finish and exits 0",
    [fix, unfix, gaveUp],
    "reverted_or_ambiguous",
    false,
    `-${BUG}\n+${FIX}`,
  ],
  ["Codex reports edits that it never made", [done], "no_change_unverified", false, "git shows no change"],
  [
    "Codex promises to start and stops",
    [say("I will do that now.")],
    "no_change_unverified",
    false,
    "I will do that now.",
  ],
  ["Codex leaves half a fix", [fix, gaveUp], "changed", false, "The edits that were held back"],
  [
    "Codex's turn fails",
    [fix, refuse(400, { message: "Bad input." })],
    "process_failed",
    false,
    "What it printed is in",
  ],
])("%s", async (_, work, outcome, proceed, says) => {
  const { pull, github, wake, commitsSince, onBranch } = await openWorld({ work });
  const [start, thread] = [pull.head, pull.thread("reviewer", FINDING)];
  const { code, outputs, summary, workspace } = await wake();

  const isPushed = proceed && outcome === "changed";
  const conclusion = proceed ? "success" : "failure";
  expect(code).toBe(0);
  expect(commitsSince(start)).toHaveLength(isPushed ? 1 : 0);
  expect(onBranch(CART)).toContain(isPushed ? FIX : BUG);
  expect(github.checkRuns).toMatchObject([
    {
      name: "Codex rework",
      head_sha: pull.head,
      status: "completed",
      conclusion,
      output: { annotations: [{ path: CART, start_line: 3 }] },
    },
  ]);
  expect(pull.gate).toBe(conclusion);
  expect(pull.requestedReviewers).toEqual(proceed ? ["reviewer"] : []);

  expect(pull.comments).toHaveLength(1);
  const [{ body, url }] = pull.comments;
  expect(body.split("\n")[1]).toContain(proceed ? "Ready for review" : "A person must act");
  expect(thread.comments.at(-1).body).toContain(says);
  expect(summary).toContain(says);
  expect(thread.comments.slice(1)).toMatchObject([{ body: expect.stringContaining(url) }]);

  expect(recordIn(body).findings).toMatchObject([{ outcome, proceed, commit: isPushed ? pull.head : null }]);
  expect(outputs).toMatchObject({ outcome, proceed: String(proceed), "head-sha": pull.head, pending: "0" });
  expect(JSON.parse(outputs.records)).toEqual(recordIn(body).findings);
  expect(JSON.parse((await cli(["classify", outputs["evidence-dir"], "--json"])).stdout)).toMatchObject({
    outcome,
    proceed,
  });
  expect(sh("git rev-parse HEAD; git status --porcelain", workspace)).toBe(pull.head);
});

test("an outage flags nothing: the gate says why it is pending, the pull request hears once, and a later job goes on", async () => {
  const { pull, wake, github, model } = await openWorld({ work: [usageLimit] });
  const thread = pull.thread("reviewer", FINDING);
  for (let job = 0; job < 2; job++) expect((await wake()).code).toBe(1);
  expect(github.gateOn(pull.head)).toMatchObject({
    state: "pending",
    description: expect.stringContaining("usage limit"),
  });
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining("usage limit") }]);
  expect({ posts: thread.comments.length, checks: github.checkRuns }).toEqual({ posts: 1, checks: [] });

  model.play({ work: [fix, done] });
  await wake();
  expect(pull.gate).toBe("success");
});

test("progress streams to the log", async () => {
  const { pull, wake } = await openWorld({ work: [read, fix, done] });
  pull.thread("reviewer", FINDING);
  expect((await wake()).log).toContain(
    "[1]   $ cat src/cart.js\n[1]   patch src/cart.js\n[1]   says: The sum now starts at 0",
  );
});

test("a checkout of another commit is brought to the head first", async () => {
  const { pull, wake, github } = await openWorld({ work: [fix, done] });
  const [start] = [pull.head, pull.thread("reviewer", FINDING)];
  await wake({ checkout: "main" });
  expect(github.git(`rev-parse ${pull.head}^`)).toBe(start);
});

test("what an earlier step dirtied stays out of the commit", async () => {
  const { pull, wake, github } = await openWorld({ work: [fix, done] });
  pull.thread("reviewer", FINDING);
  await wake({ before: "echo dirt >> src/tax.js; echo dirt > install.log" });
  expect(github.git(`show --name-only --format= ${pull.head}`)).toBe(CART);
});

test("a fix to a file that was dirty beforehand is held with its patch", async () => {
  const { pull, wake } = await openWorld({ work: [fix, done] });
  const [start] = [pull.head, pull.thread("reviewer", FINDING)];
  const { outputs } = await wake({ before: `echo '// dirt' >> ${CART}` });
  expect([pull.head, pull.gate]).toEqual([start, "failure"]);
  expect(pull.comments[0].body).toContain("touches_dirty_file");
  expect(fs.readFileSync(`${outputs["evidence-dir"]}/finding-01/held.patch`, "utf8")).toContain(FIX);
});

test("a path in ignore-paths is committed with the fix, and a .env that a new rule exposes is not", async () => {
  const { pull, wake, github } = await openWorld({
    work: [fix, shell("echo 1 > deps.lock; echo out/ > .gitignore"), completed(CART, ".gitignore")],
  });
  pull.thread("reviewer", FINDING);
  await wake({ before: "echo SECRET=1 > .env", inputs: { "ignore-paths": "*.lock" } });
  expect(github.git(`show --name-only --format= ${pull.head}`)).toBe(`.gitignore\ndeps.lock\n${CART}`);
});
