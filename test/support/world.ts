// A repository with an open pull request, a runner, and the built Action.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { parse } from "yaml";
import { serveGitHub } from "./github/server.ts";
import { BRANCH, GitHubState, REPOSITORY, TOKEN } from "./github/state.ts";
import { startModel } from "./model.ts";
import { CART, createProject, FILES, lenient, writeFiles } from "./project.ts";
import { ACTION_NODE, API_KEY, CODEX, ROOT, remove, scratchFolder, sh, start } from "./system.ts";

const { inputs: INPUTS } = parse(fs.readFileSync(path.join(ROOT, "action.yml"), "utf8"));

/** GitHub's own example of the event, pointed at this pull request. */
export function payloadOf(event, number, overrides = {}) {
  const examples = createRequire(import.meta.url)("@octokit/webhooks-examples");
  const payload = structuredClone(examples.find(({ name }) => name === event).examples[0]);
  if (payload.pull_request) payload.pull_request.number = number;
  if (payload.issue) Object.assign(payload.issue, { number, pull_request: {} });
  return { ...payload, ...overrides };
}

/** The pull request adds the cart. `base` and `files` are further files on the base branch and in the pull request. */
export async function createWorld({
  work = undefined,
  check = lenient,
  sort = undefined,
  base = {},
  files = {},
  latencyMs = undefined,
  parent = undefined,
} = {}) {
  const root = scratchFolder(parent);
  const [remote, desk] = ["remote.git", "desk"].map((name) => path.join(root, name));
  const { [CART]: cart, ...others } = FILES;
  createProject(desk, { ...others, ...base });
  writeFiles(desk, { [CART]: cart, ...files });
  sh(
    `git checkout -qb ${BRANCH}; git add -A; git commit -qm 'Add subtotal'; git clone -q --bare . ${remote}; git remote add origin ${remote}`,
    desk,
  );

  const github = new GitHubState(remote);
  const pull = github.openPull();
  const [api, model] = await Promise.all([serveGitHub(github), startModel({ work, check, sort, latencyMs })]);
  let jobs = 0;

  /** A fresh runner, as after actions/checkout. */
  const prepareJob = ({
    event = "pull_request_review_comment",
    payload = payloadOf(event, pull.number),
    inputs = {},
    env = {},
    checkout = true,
    before = "",
  } = {}) => {
    const runner = path.join(root, `runner-${++jobs}`);
    const [workspace, temp, home] = ["_work/shop/shop", "_work/_temp", "home"].map((name) => path.join(runner, name));
    const commandFiles = Object.fromEntries(
      ["OUTPUT", "ENV", "PATH", "STEP_SUMMARY"].map((name) => [
        `GITHUB_${name}`,
        path.join(temp, "_runner_file_commands", name),
      ]),
    );
    const eventFile = path.join(temp, "_github_workflow/event.json");
    for (const folder of [workspace, home, path.join(root, "tool-cache")]) fs.mkdirSync(folder, { recursive: true });
    writeFiles("/", {
      [eventFile]: JSON.stringify(payload),
      ...Object.fromEntries(Object.values(commandFiles).map((file) => [file, ""])),
    });
    if (checkout && inputs.mode !== "gate" && inputs.mode !== "audit") {
      sh(
        `git clone -q --depth 1 -b ${checkout === true ? BRANCH : checkout} file://${remote} .; git checkout -q --detach; git remote set-url origin ${api.url}/${REPOSITORY}.git\n${before}`,
        workspace,
      );
    }

    const defaults = Object.fromEntries(Object.entries(INPUTS).map(([name, input]) => [name, input.default ?? ""]));
    const given = {
      ...defaults,
      "github-token": TOKEN,
      "openai-api-key": API_KEY,
      "responses-api-endpoint": model.url,
      "codex-path": CODEX,
      "max-attempts": "1",
      ...inputs,
    };
    const fullEnv = {
      PATH: process.env.PATH,
      HOME: home,
      GITHUB_ACTIONS: "true",
      GITHUB_ACTOR: "reviewer",
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ID: String(jobs),
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: eventFile,
      GITHUB_WORKSPACE: workspace,
      GITHUB_SERVER_URL: api.url,
      GITHUB_API_URL: api.url,
      GITHUB_GRAPHQL_URL: `${api.url}/graphql`,
      RUNNER_TEMP: temp,
      RUNNER_TOOL_CACHE: path.join(root, "tool-cache"),
      ...commandFiles,
      ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    };
    const begin = (entry = path.join(ROOT, "dist/index.js")) => {
      const { child, finished } = start([ACTION_NODE, entry], { cwd: workspace, env: fullEnv });
      const result = finished.then(({ code, stdout, stderr }) => {
        const written = (name) => fs.readFileSync(commandFiles[name], "utf8");
        const outputs = Object.fromEntries(
          [...written("GITHUB_OUTPUT").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [
            name,
            value,
          ]),
        );
        const log = stdout + stderr;
        return {
          code,
          log,
          errors: log.match(/(?<=^::error::).*/gm) ?? [],
          outputs,
          summary: written("GITHUB_STEP_SUMMARY"),
          workspace,
          written,
        };
      });
      return { child, finished: result };
    };
    return { begin, runner, workspace, temp, home };
  };

  return {
    root,
    github,
    api,
    pull,
    model,
    prepareJob,
    wake: (options?) => prepareJob(options).begin().finished,
    gate: (options = {}) => prepareJob({ ...options, inputs: { mode: "gate", ...options.inputs } }).begin().finished,
    /** A person changes the branch. */
    push: (script = "echo more >> notes.txt") =>
      sh(
        `git pull -q --ff-only origin ${BRANCH}; ${script}; git add -A; git commit -qm 'Go on'; git push -q origin ${BRANCH}`,
        desk,
      ),
    onBranch: (file) => github.git(`show '${BRANCH}:${file}'`),
    commitsSince: (sha) => github.git(`rev-list --reverse ${sha}..${BRANCH}`).split("\n").filter(Boolean),
    close: () => {
      api.close();
      model.close();
      remove(root);
    },
  };
}
