import { expect, test } from "vitest";
import { auditing } from "../support/audit.ts";
import { BAD_GATEWAY } from "../support/github/server.ts";
import { generateHistory } from "../support/history.ts";

const graphqlError = (error) => ({ ...BAD_GATEWAY, status: 200, body: JSON.stringify({ errors: [error] }) });
const TOO_HEAVY = graphqlError({ type: "RESOURCE_LIMITS_EXCEEDED", message: "Resource limits exceeded." });
const sizeOf = ({ body }) => JSON.parse(body).variables.size;

test.each([
  ["its resource limits", TOO_HEAVY],
  ["a 502", BAD_GATEWAY],
  ["a timeout of its own", graphqlError({ message: "Something went wrong while executing your query." })],
])("a page that GitHub refuses with %s is halved until it is served", async (_, refusal) => {
  const { api, run } = await auditing((github) => generateHistory(github, [0], 30));
  api.intercept = (request, serve) => (sizeOf(request) > 20 ? refusal : serve());
  const { code, stdout } = await run("--json");
  expect({ code, sizes: api.requests.map(sizeOf) }).toEqual({ code: 0, sizes: [50, 25, 13, 13, 13] });
  expect(JSON.parse(stdout)).toMatchObject({ complete: true, reworks: 30 });
});

test("one heavy page does not shrink the rest of a long scan", async () => {
  const { api, json } = await auditing((github) => generateHistory(github, [0], 300));
  api.intercept = (_, serve) => (api.requests.length === 1 ? TOO_HEAVY : serve());
  expect(await json()).toMatchObject({ complete: true, reworks: 300 });
  expect(api.requests.map(sizeOf).at(-1)).toBe(50);
});

test("a single pull request that is too heavy cuts the scan short", async () => {
  const { api, run } = await auditing((github) => generateHistory(github, [0], 60));
  api.intercept = (_, serve) => (api.requests.length > 1 ? TOO_HEAVY : serve());
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining("cut short") });
  expect(api.requests.map(sizeOf)).toEqual([50, 50, 25, 13, 7, 4, 2, 1]);
});
