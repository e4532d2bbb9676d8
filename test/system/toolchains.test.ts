import { expect, test } from "vitest";
import { go, npm, pnpm, python, rust, yarn } from "../support/languages.ts";
import { openProject } from "../support/toolchains.ts";

const warmGo = { ...go, install: `${go.install}; go test ./... || true` };

test.each([
  ["Go with a cold cache", go, "go test ./..."],
  ["Go with a warm cache", warmGo, "go test ./..."],
  ["uv with an editable install and asyncio", python, "uv run --locked python -m pytest"],
  ["cargo", rust, "cargo test --locked"],
  ["a pnpm workspace", pnpm, "pnpm install --frozen-lockfile --offline && pnpm -r test"],
  ["node --test with a server on localhost", npm, "npm test"],
  ["npm ci", npm, "npm ci && npm test"],
  ["Yarn 1 with setup-node's .npmrc", yarn, "yarn test"],
])("%s: Codex runs the tests, a wrong fix is held and a right one proceeds", async (_, language, tests) => {
  const { source, startAt } = language;
  const project = await openProject(language);
  const request = { changed: [source], flags: { "verify-command": tests } };

  const wrong = await project.rework({ ...request, commands: [startAt(2)] });
  expect(wrong, wrong.logs).toMatchObject({ proceed: false, codes: ["verify_failed_before"], written: [] });
  expect(wrong.logs).toContain("an empty cart is not free");

  const right = await project.rework({ ...request, commands: [tests, startAt(0), tests] });
  expect(right, right.logs).toMatchObject({ proceed: true, written: [source] });
  const [before, , after] = right.printed;
  expect(before).toContain("an empty cart is not free");
  expect(after).toMatch(/exit code 0$/);
});
