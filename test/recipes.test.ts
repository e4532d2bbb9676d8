import { expect, test } from "vitest";
import { parse } from "yaml";
import { PAGES, workflowsIn } from "./support/docs.ts";

const jobs = PAGES.flatMap(workflowsIn).flatMap((workflow) => Object.values(parse(workflow).jobs ?? {}));
const steps = jobs.flatMap((job) => job.steps);

test("no workflow tells a fork's pull request by `fork`, which is true for every branch of a forked repository", () => {
  const conditions = [...jobs, ...steps].flatMap((each) => each.if ?? []);
  expect(conditions.filter((condition) => /\.full_name [!=]= github\.repository/.test(condition))).not.toEqual([]);
  expect(conditions.filter((condition) => /\.fork\b/.test(condition))).toEqual([]);
});

test("the App's token is asked for by client id, and may push workflow files", () => {
  const inputs = steps.find(({ uses }) => uses?.startsWith("actions/create-github-app-token@")).with;
  expect(inputs).toEqual({
    "client-id": expect.any(String),
    "private-key": expect.any(String),
    "permission-contents": "write",
    "permission-workflows": "write",
  });
});

test("in every workflow, a review starts one run however many comments it has", () => {
  const events = PAGES.flatMap(workflowsIn).map((workflow) => parse(workflow).on);
  const onReviews = events.filter((on) => "pull_request_review" in on || "pull_request_review_comment" in on);
  expect(onReviews.length).toBeGreaterThan(3);
  for (const on of onReviews)
    expect(on).toMatchObject({
      pull_request_review: null,
      pull_request_review_comment: { types: ["edited", "deleted"] },
    });
});
