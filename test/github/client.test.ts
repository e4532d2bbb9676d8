import { expect, onTestFinished, test } from "vitest";
import { createClient, explainingFailure, Forbidden } from "../../src/github/client.ts";
import { postComment } from "../../src/github/writes.ts";
import { serveGitHub } from "../support/github/server.ts";
import { GitHubState, REPOSITORY, TOKEN } from "../support/github/state.ts";

async function connect() {
  const github = new GitHubState();
  const api = await serveGitHub(github);
  onTestFinished(api.close);
  return { api, pull: github.openPull(), client: createClient(TOKEN, REPOSITORY, { apiUrl: api.url }, () => {}) };
}

test("comments are posted without the throttling plugin's pause of three seconds each", async () => {
  const { client, pull } = await connect();
  await postComment(client, pull.number, "The first loads the stand-in.");
  const started = performance.now();
  for (const body of ["one", "two", "three"]) await postComment(client, pull.number, body);
  expect(performance.now() - started).toBeLessThan(2500);
  expect(pull.comments).toHaveLength(4);
});

test("Enterprise Server's GraphQL address follows from that of its REST API", async () => {
  const { api } = await connect();
  api.intercept = () => ({ status: 200, headers: { "content-type": "application/json" }, body: '{"data":{}}' });
  await createClient(TOKEN, REPOSITORY, { apiUrl: `${api.url}/api/v3/` }, () => {}).graphql("{ viewer }", {});
  expect(api.requests).toMatchObject([{ name: "api/graphql" }]);
});

test("a secondary rate limit that names no wait is not taken for a missing permission", async () => {
  const limit = Object.assign(new Error("You have exceeded a secondary rate limit."), { status: 403 });
  const problem = await explainingFailure("comment", "a permission", () => Promise.reject(limit)).catch(
    (error) => error,
  );
  expect(problem).not.toBeInstanceOf(Forbidden);
  expect(problem.message).toContain("rate limit stopped the request to comment");
});
