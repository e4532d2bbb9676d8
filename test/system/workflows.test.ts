import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { PINNED_VERSION } from "../../src/codex/binary.ts";
import { temporaryFolder } from "../support/desk.ts";
import { PAGES, readProjectFile, workflowsIn } from "../support/docs.ts";
import { REPOSITORY, TOKEN } from "../support/github/state.ts";
import { done, fix, gaveUp, unfix, writeFiles } from "../support/project.ts";
import { API_KEY, everyFileIn, ROOT, sh, start } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";
import { payloadOf } from "../support/world.ts";

const THIS_ACTION = "OWNER/codex-rework-gate@v1";

test("the project's own workflows pass actionlint", async () => {
  expect(await start(["actionlint"], { cwd: ROOT }).finished).toEqual({ code: 0, stdout: "", stderr: "" });
});

test.each(PAGES.flatMap((page) => workflowsIn(page).map((workflow, index) => [index + 1, page, workflow])))(
  "workflow %i in %s passes actionlint",
  async (_index, _page, workflow) => {
    const cwd = temporaryFolder();
    // As a local action, its inputs and outputs are checked against action.yml too.
    writeFiles(cwd, {
      "action.yml": readProjectFile("action.yml"),
      "dist/index.js": "",
      ".github/workflows/doc.yml": workflow.replaceAll(THIS_ACTION, "./"),
    });
    sh("git init -q", cwd);
    expect(await start(["actionlint"], { cwd }).finished).toEqual({ code: 0, stdout: "", stderr: "" });
  },
);

/** act's own artifact server does not work with these actions, so artifacts are folders below `store`. */
const standIn = (script) => `name: Stand-in
description: Copies a folder.
inputs: { name: { description: Its name }, path: { description: A folder }, overwrite: { description: Unused }, retention-days: { description: Unused } }
runs: { using: composite, steps: [{ shell: bash, run: "${script}" }] }`;
const [NAME, PATH] = ["name", "path"].map((input) => `\${{ inputs.${input} }}`);

const workflowWith = (words) => workflowsIn("docs/workflows.md").find((workflow) => workflow.includes(words));
const WORKFLOWS = {
  "the README's workflow": workflowsIn("README.md")[0],
  "the workflow of two halves": workflowWith("mode: work"),
  "the workflow for review bots": workflowWith("allow-bot-users"),
  "the workflow for one developer": workflowWith("allow-users"),
};
const OWNER = REPOSITORY.split("/")[0];
const REVIEWERS = { "the workflow for review bots": "coderabbitai[bot]", "the workflow for one developer": OWNER };

test("in the workflow of two halves, the work can write nothing, the publisher has no key, and one group spans both", () => {
  const { concurrency, jobs } = parse(WORKFLOWS["the workflow of two halves"]);
  expect(new Set(Object.values(jobs.work.permissions))).toEqual(new Set(["read"]));
  expect(JSON.stringify(jobs.publish)).not.toMatch(/secrets|checkout/);
  expect(concurrency).toContain("pull_request.number");
});

test.each(
  Object.keys(WORKFLOWS).flatMap((name) => [
    [name, "a fix", [fix, done], 1, "success"],
    [name, "a revert", [fix, unfix, gaveUp], 0, "failure"],
  ]),
)("under act, %s handles %s", async (name, _, work, commits, gate) => {
  // act opens a socket towards a public address when it starts.
  expect(Object.keys(os.networkInterfaces()), "Run this through `npm run test:system`.").toEqual(["lo"]);
  const { root, api, model, pull, commitsSince, prepareJob, github } = await openWorld({ work });
  const [before] = [pull.head, pull.thread(REVIEWERS[name] ?? "reviewer", FINDING)];
  pull.author = OWNER;
  const { workspace, home } = prepareJob({ checkout: "main" });

  const store = `${root}/artifacts`;
  writeFiles(root, {
    "workflow.yml": WORKFLOWS[name].replace(/^( +)openai-api-key: .*$/gm, `$&\n$1responses-api-endpoint: ${model.url}`),
    "event.json": JSON.stringify(payloadOf("pull_request_review_comment", pull.number, { number: pull.number })),
    "upload/action.yml": standIn(`mkdir -p ${store}; cp -r ${PATH} ${store}/${NAME}`),
    "download/action.yml": standIn(`cp -r ${store}/${NAME} ${PATH}`),
  });
  for (const name of ["action.yml", "package.json", "dist"])
    fs.cpSync(path.join(ROOT, name), path.join(root, "action", name), { recursive: true });
  const installed = path.join(home, ".cache/act/tool_cache/codex", PINNED_VERSION, process.arch);
  fs.mkdirSync(installed, { recursive: true });
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(installed, "node_modules"));

  const local = {
    [THIS_ACTION]: "action",
    "actions/upload-artifact@v6": "upload",
    "actions/download-artifact@v6": "download",
  };
  const variables = {
    REPOSITORY,
    REPOSITORY_OWNER: OWNER,
    SERVER_URL: api.url,
    API_URL: api.url,
    GRAPHQL_URL: `${api.url}/graphql`,
  };
  const flags = [
    ["--workflows", `${root}/workflow.yml`, "--eventpath", `${root}/event.json`],
    ["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-", "--action-offline-mode"],
    ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    Object.entries(local).flatMap(([action, folder]) => ["--local-repository", `${action}=${root}/${folder}`]),
    ["--secret", `GITHUB_TOKEN=${TOKEN}`, "--secret", `OPENAI_API_KEY=${API_KEY}`],
    Object.entries(variables).flatMap(([name, value]) => ["--env", `GITHUB_${name}=${value}`]),
  ];
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1" };
  const { code, stdout, stderr } = await start(["act", "pull_request_review_comment", ...flags.flat()], {
    cwd: workspace,
    env,
  }).finished;

  expect(code, stdout + stderr).toBe(0);
  expect([commitsSince(before).length, pull.gate, github.checkRuns[0].conclusion, pull.comments.length]).toEqual([
    commits,
    gate,
    gate,
    1,
  ]);
  if (WORKFLOWS[name].includes("upload-artifact"))
    expect(Object.keys(everyFileIn(store))).toContainEqual(expect.stringMatching(/evidence.*finding-01.verdict.json/));
});
