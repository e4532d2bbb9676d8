// Fails each GitHub request of a run in turn, before and after it takes effect, then wakes the Action again.
import { describe, expect, test } from "vitest";
import { BAD_GATEWAY } from "../support/github/server.ts";
import { CART, done, FIX, fix } from "../support/project.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const REQUESTS = [
  ["graphql", 1],
  ["repos/create-commit-status", 1],
  ["reactions/create-for-pull-request-review-comment", 1],
  ["graphql", 2],
  ["git git-receive-pack", 1],
  ["issues/create-comment", 1],
  ["pulls/request-reviewers", 1],
  ["checks/create", 1],
  ["pulls/create-reply-for-review-comment", 1],
  ["repos/create-commit-status", 2],
  ["graphql", 3],
];

async function worldWithFinding() {
  const world = await openWorld({ work: [fix, done, fix, done], latencyMs: 0 });
  return { ...world, start: world.pull.head, thread: world.pull.thread("reviewer", FINDING) };
}

test("the sweep knows every request of a run", async () => {
  const { wake, api } = await worldWithFinding();
  await wake();
  const swept = REQUESTS.map(([name]) => name).filter((name) => !name.startsWith("git "));
  expect(api.requests.map(({ name }) => name).sort()).toEqual(swept.sort());
});

describe.each(["GitHub answers 502", "the job dies"])("%s", (mishap) => {
  const cases = REQUESTS.flatMap((request) => ["before", "after"].map((when) => [when, ...request]));
  test.each(cases)("%s %s (%i) takes effect", async (when, target, nth) => {
    const { pull, api, github, model, prepareJob, wake, commitsSince, start, thread } = await worldWithFinding();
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
    expect([commitsSince(start).length, pull.comments.length, thread.comments.length, github.checkRuns.length]).toEqual(
      [1, 1, 2, 1],
    );
    expect([pull.gate, pull.requestedReviewers]).toEqual(["success", ["reviewer"]]);
    for (const { sha } of github.statuses.filter(({ state }) => state === "success"))
      expect(github.git(`show ${sha}:${CART}`)).toContain(FIX);
    if (wasPushed || mishap !== "the job dies") expect(model.requests).toHaveLength(2);
  });
});
