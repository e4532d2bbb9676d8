// Plays a workflow under act, with this Action and stand-ins for the others.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "vitest";
import { PINNED_VERSION } from "../../src/codex/binary.ts";
import { REPOSITORY, TOKEN } from "./github/state.ts";
import { writeFiles } from "./project.ts";
import { ACTION_NODE, API_KEY, ROOT, start } from "./system.ts";

export const THIS_ACTION = "OWNER/codex-rework-gate@v1";
export const OWNER = REPOSITORY.split("/")[0];
export const APP_TOKEN = "ghs_appToken0123456789";

const input = (name) => `\${{ inputs.${name} }}`;
const standIn = (script, more = "") => `name: Stand-in
description: Stands in for an action.
inputs: { name: { description: Its name }, path: { description: A folder } }
${more}
runs: { using: composite, steps: [{ shell: bash, run: "${script}" }] }`;

/** Gives the exit code, the log, and the folder of artifacts. act's own server for those does not work with these actions. */
export async function act({ root, api, model, prepareJob }, workflow, event, payload, { checkout = "main" } = {}) {
  // act opens a socket towards a public address when it starts.
  expect(Object.keys(os.networkInterfaces()), "Run this through `npm run test:system`.").toEqual(["lo"]);
  const { workspace, home } = prepareJob({ checkout });
  const artifacts = `${root}/artifacts`;
  const upload = standIn(`mkdir -p ${artifacts}; cp -r ${input("path")} ${artifacts}/${input("name")}`);
  const others = {
    "actions/upload-artifact@v6": upload,
    "actions/upload-artifact@v7": upload,
    "actions/download-artifact@v8": standIn(`cp -r ${artifacts}/${input("name")} ${input("path")}`),
    "actions/setup-node@v7": standIn("node --version"),
    "actions/create-github-app-token@v3.1.0": standIn(
      "true",
      `outputs: { token: { description: A token, value: ${APP_TOKEN} } }`,
    ),
  };
  writeFiles(root, {
    "workflow.yml": workflow
      .replace(/^( +)openai-api-key: .*$/gm, `$&\n$1responses-api-endpoint: ${model.url}`)
      // act copies the folder in place of a checkout, unless a ref is named.
      .replace(/^ +ref: .*\n/m, ""),
    "event.json": JSON.stringify(payload),
    ...Object.fromEntries(Object.values(others).map((text, index) => [`action-${index}/action.yml`, text])),
  });
  for (const name of ["action.yml", "package.json", "dist"])
    fs.cpSync(path.join(ROOT, name), path.join(root, "action", name), { recursive: true });
  const installed = path.join(home, ".cache/act/tool_cache/codex", PINNED_VERSION, process.arch);
  fs.mkdirSync(installed, { recursive: true });
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(installed, "node_modules"));

  const local = [[THIS_ACTION, "action"], ...Object.keys(others).map((name, index) => [name, `action-${index}`])];
  const urls = { SERVER_URL: api.url, API_URL: api.url, GRAPHQL_URL: `${api.url}/graphql` };
  const flags = [
    ["--workflows", `${root}/workflow.yml`, "--eventpath", `${root}/event.json`],
    ["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-", "--action-offline-mode"],
    ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    local.flatMap(([action, folder]) => ["--local-repository", `${action}=${root}/${folder}`]),
    ["--secret", `GITHUB_TOKEN=${TOKEN}`, "--secret", `OPENAI_API_KEY=${API_KEY}`],
    Object.entries({ REPOSITORY, REPOSITORY_OWNER: OWNER, ...urls }).flatMap(([name, value]) => [
      "--env",
      `GITHUB_${name}=${value}`,
    ]),
  ];
  // act starts an action with the `node` on PATH.
  const PATH = [path.dirname(ACTION_NODE), process.env.PATH].join(path.delimiter);
  const env = { PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1", npm_config_offline: "true" };
  const { code, stdout, stderr } = await start(["act", event, ...flags.flat()], { cwd: workspace, env }).finished;
  return { code, log: stdout + stderr, artifacts };
}
