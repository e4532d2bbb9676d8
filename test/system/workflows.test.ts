import { expect, test } from "vitest";
import { parse } from "yaml";
import { APP_TOKEN, act, OWNER, THIS_ACTION } from "../support/act.ts";
import { temporaryFolder } from "../support/desk.ts";
import { PAGES, readProjectFile, workflowsIn } from "../support/docs.ts";
import { ACTIONS_BOT, BRANCH, EVERYTHING, REPOSITORY } from "../support/github/state.ts";
import { sorting } from "../support/model.ts";
import { CART, done, fix, gaveUp, unfix, writeFiles } from "../support/project.ts";
import { everyFileIn, ROOT, sh, start } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";
import { payloadOf } from "../support/world.ts";

const ALL = PAGES.flatMap((page) => workflowsIn(page).map((workflow, index) => [index + 1, page, workflow]));
const ON_REVIEWS = ALL.filter(([, , workflow]) => "pull_request_review" in parse(workflow).on);
const [[QUICK_START], [FORKS_AND_QUEUE], [AUDIT]] = ["README.md", "docs/required-status.md", "docs/audit.md"].map(
  workflowsIn,
);

const NPM_PROJECT = {
  "package.json": JSON.stringify({ scripts: { test: `grep -q ', 0)' ${CART}` } }),
  "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": {} } }),
};

function onReview(world, workflow) {
  const payload = payloadOf("pull_request_review", 1, { number: 1 });
  payload.pull_request.head.repo.full_name = REPOSITORY;
  return act(world, workflow, "pull_request_review", payload);
}

/** The README's workflow with the inputs of the page's example. */
function withExample(page, index) {
  const [, inputs] = [...readProjectFile(page).matchAll(/^```yml\n(.*?)^```/gms)][index];
  return QUICK_START.replace(/^( +)openai-api-key: .*\n/m, (line, indent) => line + inputs.replace(/^(?=.)/gm, indent));
}

test("the project's own workflows pass actionlint", async () => {
  expect(await start(["actionlint"], { cwd: ROOT }).finished).toEqual({ code: 0, stdout: "", stderr: "" });
});

test.each(ALL)("workflow %i in %s passes actionlint", async (_index, _page, workflow) => {
  const cwd = temporaryFolder();
  // As a local action, its inputs and outputs are checked against action.yml too.
  writeFiles(cwd, {
    "action.yml": readProjectFile("action.yml"),
    "dist/index.js": "",
    ".github/workflows/doc.yml": workflow.replaceAll(THIS_ACTION, "./"),
  });
  sh("git init -q", cwd);
  expect(await start(["actionlint"], { cwd }).finished).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("no workflow of the manual goes unplayed", () => {
  expect(ALL.filter((each) => !ON_REVIEWS.includes(each)).map(([, , workflow]) => workflow)).toEqual([
    AUDIT,
    FORKS_AND_QUEUE,
  ]);
});

test("in the workflow of two halves, the work can write nothing, the publisher has no key, and one group spans both", () => {
  const { concurrency, jobs } = parse(
    workflowsIn("docs/workflows.md").find((workflow) => workflow.includes("mode: work")),
  );
  expect(new Set(Object.values(jobs.work.permissions))).toEqual(new Set(["read"]));
  expect(JSON.stringify(jobs.publish)).not.toMatch(/secrets|checkout/);
  expect(concurrency).toContain("pull_request.number");
});

test.each([...ON_REVIEWS, [1, "the README of release 1.1.1", readProjectFile("test/frozen/workflow-1.1.1.yml")]])(
  "under act, workflow %i in %s pushes a fix and flags a revert",
  async (_index, _page, workflow) => {
    const world = await openWorld({ base: NPM_PROJECT, work: { subtotal: [fix, done], Other: [fix, unfix, gaveUp] } });
    const { pull, github, commitsSince } = world;
    github.tokens[APP_TOKEN] = { login: "shop-app[bot]", writes: EVERYTHING };
    const [before] = [pull.head, pull.review("reviewer", "COMMENTED", "", [{ body: FINDING }, { body: "Other." }])];
    const { code, log, artifacts } = await onReview(world, workflow);

    expect(code, log).toBe(0);
    expect([commitsSince(before).length, pull.gate, github.checkRuns.length, pull.comments.length]).toEqual([
      1,
      "failure",
      1,
      1,
    ]);
    if (workflow.includes("evidence-dir"))
      expect(Object.keys(everyFileIn(artifacts))).toContainEqual(
        expect.stringMatching(/evidence.*finding-01.verdict.json/),
      );
  },
);

test.each([
  ["offering fixes", "docs/workflows.md", 0, "reviewer", { gate: "pending", commits: 0 }],
  ["working alone", "docs/workflows.md", 1, OWNER, { gate: "success", commits: 1 }],
  [
    "review bots",
    "docs/review-bots.md",
    0,
    "coderabbitai[bot]",
    { gate: "success", commits: 1, resolvedBy: ACTIONS_BOT },
  ],
  ["another agent's fixes", "docs/claims.md", 0, "reviewer", { gate: "failure", commits: 0 }],
])("under act, the example for %s does what its page says", async (_, page, index, reviewer, expected) => {
  const world = await openWorld({ work: [fix, done], sort: sorting({ Fixed: "fixed" }) });
  const { pull, commitsSince } = world;
  const [before, thread] = [pull.head, Object.assign(pull, { author: OWNER }).thread(reviewer, FINDING)];
  if (page === "docs/claims.md") pull.reply(thread, "copilot-swe-agent[bot]", "Fixed.");
  const { code, log } = await onReview(world, withExample(page, index));
  expect({ code, gate: pull.gate, commits: commitsSince(before).length, resolvedBy: thread.resolvedBy }, log).toEqual({
    code: 0,
    resolvedBy: null,
    ...expected,
  });
});

test("under act, a fork's pull request and a merge queue's commit get their status", async () => {
  const world = await openWorld();
  const { pull, github } = world;
  pull.thread("reviewer", FINDING);
  const queued = github.git("rev-parse main");
  await act(world, FORKS_AND_QUEUE, "merge_group", {
    merge_group: { head_sha: queued, head_ref: `gh-readonly-queue/main/pr-1-${queued}` },
  });
  pull.isFork = true;
  const head_repository = { full_name: "author/shop", owner: { login: "author" } };
  const { log } = await act(world, FORKS_AND_QUEUE, "workflow_run", {
    workflow_run: { head_repository, head_branch: BRANCH, head_sha: pull.head },
  });
  expect([github.gateOn(queued)?.state, pull.gate], log).toEqual(["pending", "success"]);
});

test("under act, the weekly audit leaves its report", async () => {
  const { code, log, artifacts } = await act(await openWorld(), AUDIT, "schedule", {});
  expect([code, Object.keys(everyFileIn(artifacts))], log).toEqual([
    0,
    expect.arrayContaining(["rework-audit/audit.html"]),
  ]);
});
