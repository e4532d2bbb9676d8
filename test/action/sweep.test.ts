// Fails each GitHub request of a run of three findings in turn, before and after it takes effect, then wakes the Action again.
import { describe, expect, test } from "vitest";
import { BAD_GATEWAY } from "../support/github/server.ts";
import { ACTIONS_BOT } from "../support/github/state.ts";
import { CART, completed, done, FIX, fix, fixRate, noChange, read } from "../support/project.ts";
import { findings, numbered } from "../support/reviews.ts";
import { openWorld } from "../support/test-world.ts";

const REQUESTS = [
  ["graphql", 1],
  ["graphql", 2],
  ["repos/create-commit-status", 1],
  ["graphql", 3],
  ["git git-receive-pack", 1],
  ["issues/create-comment", 1],
  ["pulls/request-reviewers", 1],
  ["checks/create", 1],
  ["graphql", 4],
  ["graphql", 5],
  ["repos/create-commit-status", 2],
  ["graphql", 6],
];

async function worldWithFindings() {
  const scripts = [
    [fix, done],
    [fixRate, completed("src/tax.js")],
    [read, noChange()],
  ];
  const world = await openWorld({
    work: numbered(scripts.map((steps) => [({ outputs }) => steps[outputs.length]])),
    latencyMs: 0,
  });
  return {
    ...world,
    start: world.pull.head,
    threads: world.pull.review("reviewer", "COMMENTED", "", findings(3)).threads,
  };
}

test("the sweep knows every request of a run", async () => {
  const { wake, api } = await worldWithFindings();
  await wake();
  const swept = REQUESTS.map(([name]) => name).filter((name) => !name.startsWith("git "));
  expect(api.requests.map(({ name }) => name).sort()).toEqual(swept.sort());
});

describe.each(["GitHub answers 502", "the job dies"])("%s", (mishap) => {
  const cases = REQUESTS.flatMap((request) => ["before", "after"].map((when) => [when, ...request]));
  test.each(cases)("%s %s (%i) takes effect", async (when, target, nth) => {
    const { pull, api, github, model, prepareJob, wake, commitsSince, start, threads } = await worldWithFindings();
    let seen = 0;
    let wasPushed = false;
    api.intercept = async ({ name }, serve) => {
      if (name !== target || ++seen !== nth) return serve();
      if (when === "after") await serve();
      wasPushed = pull.head !== start;
      if (mishap === "the job dies") process.kill(-job.child.pid, "SIGKILL");
      return BAD_GATEWAY;
    };
    const job = prepareJob().begin();
    const first = await job.finished;
    const second = await wake();

    expect(seen).toBeGreaterThanOrEqual(nth);
    expect([first.code, second.code]).toEqual([mishap === "the job dies" ? null : 0, 0]);
    expect({
      commits: commitsSince(start).length,
      comments: pull.comments.length,
      replies: threads.map(({ comments }) => comments.length - 1),
      checks: github.checkRuns.length,
    }).toEqual({ commits: 2, comments: 1, replies: [1, 1, 1], checks: 1 });
    expect(pull.pendingReviewOf(ACTIONS_BOT)).toBeUndefined();
    expect([pull.gate, pull.requestedReviewers]).toEqual(["success", ["reviewer"]]);
    for (const { sha } of github.statuses.filter(({ state }) => state === "success"))
      expect(github.git(`show ${sha}:${CART}`)).toContain(FIX);
    if (wasPushed || mishap !== "the job dies") expect(model.requests).toHaveLength(12);
  });
});
