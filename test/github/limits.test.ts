import { expect, test } from "vitest";
import { graphqlLimit } from "../support/github/server.ts";
import { done, fix } from "../support/project.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const answer = (status, body, headers = {}) => ({
  status,
  headers: { "content-type": "application/json", ...headers },
  body: JSON.stringify(body),
});
const tooFast = (error, seconds) =>
  answer(422, { message: "Validation Failed", errors: [error] }, { "retry-after": String(seconds) });
const ABUSE = { resource: "PullRequestReview", code: "abuse", field: "base" };
const TOO_QUICKLY = { resource: "IssueComment", code: "unprocessable", message: "was submitted too quickly" };
const REPLY = "pulls/create-reply-for-review-comment";

/** A pull request with one finding, on which GitHub gives `refusal` to the first request of that name. */
async function worldRefusing(name, refusal) {
  const world = await openWorld({ work: [fix, done] });
  const refusals = [refusal];
  world.api.intercept = (request, serve) => (request.name === name && refusals.pop()) || serve();
  return { ...world, refusals, thread: world.pull.thread("reviewer", FINDING) };
}

test.each([
  ["a reply that is throttled as 422 abuse", REPLY, () => tooFast(ABUSE, 1)],
  ["a comment that was submitted too quickly", "issues/create-comment", () => tooFast(TOO_QUICKLY, 1)],
  [
    "a query that is answered with RATE_LIMIT",
    "graphql",
    () => ({ ...graphqlLimit(0), body: graphqlLimit(0).body.replace("RATE_LIMITED", "RATE_LIMIT") }),
  ],
])("%s is sent again after the wait", async (_, name, refusal) => {
  const { wake, pull, thread, refusals } = await worldRefusing(name, refusal());
  const { code, log } = await wake();
  expect({ code, refusals, comments: pull.comments.length, replies: thread.comments.length - 1 }).toEqual({
    code: 0,
    refusals: [],
    comments: 1,
    replies: 1,
  });
  expect(log).toContain("rate limit was reached. Waiting");
});

test("a reply that stays throttled fails the step as a rate limit, and the next event posts it", async () => {
  const { wake, thread } = await worldRefusing(REPLY, tooFast(ABUSE, 3000));
  expect((await wake()).errors).toEqual([expect.stringContaining("rate limit stopped the request to reply")]);
  expect({ code: (await wake()).code, replies: thread.comments.length - 1 }).toEqual({ code: 0, replies: 1 });
});

test("a reaction that is refused on a review does not end the run", async () => {
  const { wake, pull, api } = await openWorld({ work: [fix, done] });
  pull.review("reviewer", "CHANGES_REQUESTED", FINDING);
  const refusal = answer(200, { errors: [{ type: "FORBIDDEN", message: "Resource not accessible by integration" }] });
  api.intercept = ({ body }, serve) => (body.includes("addReaction") ? refusal : serve());
  expect({ code: (await wake()).code, gate: pull.gate }).toEqual({ code: 0, gate: "success" });
});
