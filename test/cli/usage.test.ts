import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { cli, openDesk } from "../support/desk.ts";
import { done, fix, gaveUp, read, unfix } from "../support/project.ts";
import { API_KEY, ROOT, writeScript } from "../support/system.ts";

test("--version and --help answer, and the help names every flag of run", async () => {
  const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, "package.json"), "utf8"));
  expect(await cli(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
  const { Settings } = await import("../../src/rework/environment/settings.ts");
  const { stdout } = await cli(["run", "--help"]);
  expect(Object.keys(Settings.shape).filter((name) => !stdout.includes(`--${name} `))).toEqual([]);
});

test.each([
  [[], /command is missing/],
  [["rerun"], /no command "rerun"/],
  [["run"], /--finding is missing/],
  [["run", "--fnding", "x"], /Unknown option '--fnding'/],
  [["classify"], /one evidence directory or one log/],
  [["audit"], /either --repo or evidence directories/],
  [["audit", "--repo", "a/b"], /GITHUB_TOKEN is not set/],
  [["audit", ".", "--since", "01/02/2026"], /--since cannot be "01\/02\/2026"\. Give a past date/],
])("%j is exit 2 with one line", async (args, message) => {
  const { code, stdout, stderr } = await cli(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(message)]);
});

test.each([
  ["an empty finding", () => ({ finding: " \r\n　\n" }), /finding is empty/],
  ["a finding past the limit", () => ({ finding: "x".repeat(300_000) }), /larger than 256 KiB/],
  ["a finding in UTF-16", () => ({ finding: Buffer.from("\ufeffFix it", "utf16le") }), /Save it as UTF-8/],
  ["a path that is not there", () => ({ flags: { path: "src/cart.ts" } }), /not in this checkout/],
  ["a base that is not there", () => ({ flags: { base: "nowhere" } }), /no commit in this checkout/],
  [
    "a number that is none",
    () => ({ flags: { "max-attempts": "two" } }),
    /--max-attempts cannot be "two"\. Use a whole number/,
  ],
  ["evidence inside the checkout", () => ({ flags: { "evidence-dir": "evidence" } }), /inside the checkout/],
  [
    "an evidence folder that is in use",
    ({ root }) => ({ flags: { "evidence-dir": `${root}/home/..//repo/../../${path.basename(root)}` } }),
    /not an empty folder/,
  ],
  ["a folder that is no checkout", () => ({ cwd: "/" }), /no git checkout/],
  [
    "no key and no login",
    () => ({ env: { OPENAI_API_KEY: "" }, flags: { "responses-api-endpoint": "" } }),
    /no OpenAI key and no Codex login/,
  ],
  [
    "an old Codex",
    ({ root }) => ({ flags: { "codex-path": writeScript(`${root}/codex`, "echo codex-cli 0.99.0") } }),
    /0\.99\.0 is too old: 0\.160\.0 or later/,
  ],
])("%s is refused before a token is spent", async (_, options, message) => {
  const desk = await openDesk({ work: [fix, done] });
  const { code, stderr } = await desk.run(options(desk));
  expect(code).toBe(2);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(message)]);
  expect(desk.model.requests).toEqual([]);
});

test("a codex-path that is no Codex is never given the key", async () => {
  const desk = await openDesk({ work: [fix, done] });
  const seen = path.join(desk.root, "seen");
  const program = writeScript(`${desk.root}/bin/other`, `{ echo "$@"; env; cat; cat $CODEX_HOME/*; } >> ${seen} 2>&1`);
  expect(await desk.run({ flags: { "codex-path": program } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("does not answer"),
  });
  expect(fs.readFileSync(seen, "utf8")).toContain("--version");
  expect(fs.readFileSync(seen, "utf8")).not.toContain(API_KEY);
});

test("input as people type and save it gives the prompt that clean input does", async () => {
  const desk = await openDesk({ work: [gaveUp] });
  await desk.run({ finding: "First line.\nSecond line." });
  await desk.run({
    finding: "\ufeff\r\nFirst line.\r\nSecond line.　\r\n\r\n",
    flags: {
      line: "３",
      path: ".\\src\\cart.js",
      sandbox: " Workspace-Write",
      "evidence-dir": path.join(desk.root, "second"),
    },
  });
  expect(desk.model.requests).toHaveLength(2);
  expect(desk.model.prompts()).toHaveLength(1);
});

test("without --json the verdict is readable, and progress goes to stderr", async () => {
  const desk = await openDesk({ work: [read, fix, unfix, gaveUp] });
  const { stdout, stderr } = await desk.run({ flags: { json: false, "evidence-dir": "" } });
  expect(stdout).toMatch(/^HELD {2}reverted_or_ambiguous: .*\n {2}- Codex edited `src\/cart.js`.*\(edit_reverted\)/);
  expect(stdout).toContain(`Evidence: ${desk.home}/.local/state/rework-gate/`);
  expect(stderr).toContain("  $ cat src/cart.js\n  patch src/cart.js\n");
});

test("model, effort and instructions reach the request", async () => {
  const desk = await openDesk({ work: [gaveUp] });
  await desk.run({ flags: { model: "some-model", effort: "High", instructions: "Keep to our style." } });
  expect(desk.model.requests[0].sent).toMatchObject({
    model: "some-model",
    reasoning: { effort: "high" },
    text: { format: { strict: true } },
  });
  expect(desk.model.prompts()[0]).toContain("Keep to our style.");
});
