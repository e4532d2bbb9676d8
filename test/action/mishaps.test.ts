import fs from "node:fs";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { cli } from "../support/desk.ts";
import { BAD_GATEWAY, graphqlLimit, SECONDARY_LIMIT } from "../support/github/server.ts";
import { BRANCH, EVERYTHING, TOKEN } from "../support/github/state.ts";
import { hang, meanwhile, shell } from "../support/model.ts";
import { done, FIX, fix, fixRate, gaveUp, report } from "../support/project.ts";
import { writeScript } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const heldPatch = ({ outputs }) => fs.readFileSync(`${outputs["evidence-dir"]}/finding-01/held.patch`, "utf8");

async function worldWhere(script) {
  const world = await openWorld();
  world.model.play({ work: script(world) });
  world.pull.thread("reviewer", FINDING);
  return world;
}

test("a cancelled job stops Codex, leaves its evidence and keeps the gate from green, before the runner's SIGTERM", async () => {
  const cancel = () => {
    job.child.kill("SIGINT");
    setTimeout(() => job.child.kill("SIGKILL"), 7000).unref();
  };
  const { pull, prepareJob, github } = await worldWhere(() => [fix, meanwhile(cancel, hang)]);
  github.statuses.push({ sha: pull.head, context: "rework-gate", state: "success" });
  const job = prepareJob().begin();
  const result = await job.finished;

  expect(result.errors).toEqual([expect.stringContaining("cancelled")]);
  expect([pull.gate, pull.comments]).toEqual(["pending", []]);
  expect(heldPatch(result)).toContain(FIX);
  expect((await cli(["classify", result.outputs["evidence-dir"]])).stdout).toContain("(cancelled)");
});

test("when a person pushes again and again, the fix is held as a patch", async () => {
  const { pull, wake, github, api, push, model } = await worldWhere(() => [fix, done]);
  let reads = 0;
  api.intercept = ({ name }, serve) => {
    if (name === "graphql" && ++reads > 1 && pull.comments.length === 0) push();
    return serve();
  };
  const result = await wake();
  expect(github.git(`log -1 --format=%s ${BRANCH}`)).toBe("Go on");
  expect({ gate: pull.gate, ...recordIn(pull.comments[0].body).findings[0] }).toMatchObject({
    gate: "failure",
    reasons: ["branch_moved"],
  });
  expect(heldPatch(result)).toContain(FIX);
  expect(model.prompts()).toHaveLength(1);
});

test.each(["false", "true"])(
  "a commit that is rewound just before the push does not come back (sign-commits: %s)",
  async (sign) => {
    const { pull, wake, github, push, api } = await worldWhere(() => [fix, done]);
    const kept = pull.head;
    push();
    let reads = 0;
    api.intercept = async ({ name }, serve) => {
      const answer = await serve();
      if (name === "graphql" && ++reads === 2) github.git(`update-ref refs/heads/${BRANCH} ${kept}`);
      return answer;
    };
    await wake({ inputs: { "sign-commits": sign } });
    expect([github.git(`rev-parse ${BRANCH}^`), pull.gate]).toEqual([kept, "success"]);
  },
);

test.each([
  ["deletes the branch", ({ github }) => github.git(`branch -D ${BRANCH}`), "push_refused"],
  ["closes the pull request", ({ pull }) => Object.assign(pull, { state: "CLOSED" }), "pull_request_closed"],
  [
    "protects the branch",
    ({ github }) => writeScript(`${github.remote}/hooks/pre-receive`, "echo Protected branch; exit 1"),
    "push_refused",
  ],
])("when a person %s mid-run, nothing is pushed and the fix is kept as a patch", async (_, deed, code) => {
  const world = await worldWhere((world) => [fix, meanwhile(() => deed(world), done)]);
  const start = world.pull.head;
  const result = await world.wake();

  expect([result.code, world.pull.head, world.pull.gate, world.pull.requestedReviewers]).toEqual([
    0,
    start,
    "failure",
    [],
  ]);
  expect(recordIn(world.pull.comments[0].body).findings[0].reasons).toEqual([code]);
  expect(world.pull.threads[0].comments[1].body).toContain(`+${FIX}`);
  expect(heldPatch(result)).toContain(FIX);
  expect((await cli(["classify", result.outputs["evidence-dir"]])).stdout).toContain(`(${code})`);
});

test("rate limits are waited out, also one that comes as HTTP 200", async () => {
  const { pull, wake, api } = await worldWhere(() => [fix, done]);
  const limits = new Map([
    ["graphql", graphqlLimit(0)],
    ["issues/create-comment", SECONDARY_LIMIT],
  ]);
  api.intercept = ({ name }, serve) => {
    const limit = limits.get(name);
    return limits.delete(name) ? limit : serve();
  };
  expect([(await wake()).code, limits.size, pull.comments.length, pull.gate]).toEqual([0, 0, 1, "success"]);
});

test("a rate limit that lasts gives a clear message", async () => {
  const { wake, api } = await worldWhere(() => [fix, done]);
  api.intercept = () => graphqlLimit(3000);
  expect((await wake()).errors).toEqual([expect.stringMatching(/rate limit stopped the request.* Run this again/)]);
});

test("a missing checks: write loses neither the comment nor the gate", async () => {
  const { pull, wake, github } = await worldWhere(() => [fix, done]);
  github.tokens[TOKEN].writes = EVERYTHING.filter((permission) => permission !== "checks");
  const { code, log } = await wake();
  expect([code, pull.comments.length, pull.gate]).toEqual([0, 1, "success"]);
  expect(log).toMatch(/::warning::.*Grant `checks: write`/);
});

test("a thread that takes no reply does not keep later findings from being reworked", async () => {
  const { pull, wake, api } = await worldWhere(() => [fix, done, gaveUp]);
  api.intercept = ({ name }, serve) =>
    name.includes("create-reply") ? { status: 422, headers: {}, body: "" } : serve();
  await wake();
  pull.thread("reviewer", FINDING);
  expect([(await wake()).code, pull.comments.length]).toEqual([0, 2]);
});

test("a held finding is not forgotten when the job dies after a push that made its thread outdated", async () => {
  const { pull, api, prepareJob, wake, gate, model } = await worldWhere(() => ({
    "round it": [fixRate, gaveUp],
    "": [fix, done],
  }));
  pull.thread("reviewer", "And round it.");
  const job = prepareJob().begin();
  api.intercept = ({ name }, serve) =>
    name === "issues/create-comment" && job.child.kill("SIGKILL") ? BAD_GATEWAY : serve();
  await job.finished;
  const spent = model.requests.length;

  expect([(await gate()).outputs.pending, pull.gate]).toEqual(["2", "failure"]);
  await wake();
  expect(recordIn(pull.comments[0].body).findings).toMatchObject([{ commit: pull.head }, { proceed: false }]);
  expect([model.requests.length, pull.gate]).toEqual([spent, "failure"]);
});

test("GitHub's reads may lag behind the push and the comment", async () => {
  const { pull, api, wake } = await worldWhere(() => [fix, done]);
  let stale = null;
  api.intercept = async ({ name }, serve) => {
    if (name !== "graphql") return serve();
    stale ??= await serve();
    return stale;
  };
  expect([(await wake()).outputs["head-sha"], pull.gate, pull.comments.length]).toEqual([pull.head, "success", 1]);
});

test("text over GitHub's limits is cut between characters, with the record whole and a pointer to the evidence", async () => {
  const huge = [
    shell("yes '長い行です😀' | head -20000 > long.txt"),
    report("incomplete", { summary: "説明😀".repeat(30_000) }),
  ];
  const { pull, wake, github } = await worldWhere(() => [({ outputs }) => huge[outputs.length]]);
  pull.review("reviewer", "COMMENTED", "", Array(5).fill({ body: FINDING }));
  await wake();
  const [{ body }] = pull.comments;
  expect(recordIn(body).findings).toHaveLength(6);
  for (const text of [pull.threads[0].comments[1].body, github.checkRuns[0].output.summary]) {
    expect(text).toContain("The whole of it is in the evidence");
    expect([text.isWellFormed(), text.includes("\ufffd")]).toEqual([true, false]);
  }
});
