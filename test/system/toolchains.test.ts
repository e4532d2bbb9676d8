import { expect, test } from "vitest";
import { readProjectFile } from "../support/docs.ts";
import { go, npm, pnpm, python, rust, yarn } from "../support/languages.ts";
import { openProject } from "../support/toolchains.ts";

const warmGo = { ...go, install: `${go.install}; go test ./... || true` };

test.each([
  ["Go with a cold cache", go],
  ["Go with a warm cache", warmGo],
  ["uv with an editable install and asyncio", python],
  ["cargo", rust],
  ["a pnpm workspace", pnpm],
  ["npm ci, and node --test with a server on localhost", npm],
  ["Yarn 1 with setup-node's .npmrc", yarn],
])("%s: Codex runs the tests, a wrong fix is held and a right one proceeds", async (_, language) => {
  const { source, startAt, verify } = language;
  const project = await openProject(language);
  const request = { changed: [source], flags: { "verify-command": verify } };

  const wrong = await project.rework({ ...request, commands: [startAt(2)] });
  expect(wrong, wrong.logs).toMatchObject({ proceed: false, codes: ["verify_failed_before"], written: [] });
  expect(wrong.logs).toContain("an empty cart is not free");

  const right = await project.rework({ ...request, commands: [verify, startAt(0), verify] });
  expect(right, right.logs).toMatchObject({ proceed: true, written: [source] });
  const [before, , after] = right.printed;
  expect(before).toContain("an empty cart is not free");
  expect(after).toMatch(/exit code 0$/);
});

test("the recipes in the docs are the commands that are tested", () => {
  const documented = readProjectFile("docs/languages.md").match(/(?<=^(prepare|verify)-command: ).*/gm);
  expect(documented).toEqual([go, python, rust, npm, pnpm, yarn].flatMap(({ prepare, verify }) => [prepare, verify]));
});
