import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../support/desk.ts";
import { readProjectFile } from "../support/docs.ts";
import { DATABASE_VERIFY, go, MONOREPO_VERIFY, maven, npm, pnpm, python, rust, yarn } from "../support/languages.ts";
import { withMounts } from "../support/machines.ts";
import { sh } from "../support/system.ts";
import { openProject, TOOLCHAINS } from "../support/toolchains.ts";

const warmGo = { ...go, install: `${go.install}; go test ./... || true` };

test.each([
  ["Go with a cold cache", go],
  ["Go with a warm cache", warmGo],
  ["uv with an editable install and asyncio", python],
  ["cargo", rust],
  ["Maven", maven],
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

test("a monorepo tests the packages that changed and those that depend on them, and no other", async () => {
  const broken = { "packages/old/package.json": '{ "name": "old", "scripts": { "test": "exit 1" } }' };
  const project = await openProject({ ...pnpm, files: { ...pnpm.files, ...broken } });
  project.sh("git update-ref refs/remotes/origin/main HEAD");
  const rework = (value) =>
    project.rework({
      commands: [pnpm.startAt(value)],
      changed: [pnpm.source],
      flags: { "verify-command": MONOREPO_VERIFY },
    });
  const [wrong, right] = [await rework(2), await rework(0)];
  expect([wrong.codes, right.proceed], wrong.logs + right.logs).toEqual([["verify_failed"], true]);
});

test("tests that need a database pass under verify-command, although Codex cannot reach it", async () => {
  const bin = path.join(TOOLCHAINS, "../postgresql/bin");
  const data = path.join(temporaryFolder(), "data");
  // PostgreSQL does not run as root.
  const asUser = `unshare --user --map-user=1000 ${bin}`;
  sh(`${asUser}/initdb -U postgres ${data}; ${asUser}/pg_ctl -D ${data} -o "-k ''" -l ${data}/log -w start`, "/");
  onTestFinished(() => void sh(`${asUser}/pg_ctl -D ${data} -m immediate stop`, "/"));
  const project = await openProject({
    files: {
      "package.json": JSON.stringify({ scripts: { test: `test "$(${bin}/psql $DATABASE_URL -Atf total.sql)" = 0` } }),
      "total.sql": "SELECT 1;\n",
    },
  });
  const commands = ["sed -i s/1/0/ total.sql", DATABASE_VERIFY];
  const result = await project.rework({
    commands,
    changed: ["total.sql"],
    flags: { "verify-command": DATABASE_VERIFY },
  });
  expect([result.proceed, result.printed[1]], result.logs).toEqual([true, expect.stringContaining("refused")]);
});

test.each([
  ["uv", python],
  ["pnpm", pnpm],
])("%s runs where no overlay can be mounted, and the home folder is read-only", async (_, language) => {
  const project = await openProject(language);
  const { command } = await withMounts("mount -t tmpfs tmpfs .git/hooks", project.repo);
  const result = await project.rework({
    commands: [language.startAt(0)],
    changed: [language.source],
    command,
    flags: { "verify-command": language.verify },
  });
  expect([result.proceed, result.stderr], result.logs).toEqual([true, expect.stringContaining("No overlay")]);
});

test("the recipes in the docs are the commands that are tested", () => {
  const documented = readProjectFile("docs/languages.md").match(/(?<=^(prepare|verify)-command: ).*/gm);
  const pairs = [go, python, rust, npm, pnpm, yarn].flatMap(({ prepare, verify }) => [prepare, verify]);
  expect(documented).toEqual([...pairs, maven.verify, MONOREPO_VERIFY, DATABASE_VERIFY]);
});
