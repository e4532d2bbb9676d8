// Somebody's own clone of the pull request's repository, and `rework-gate pr` in it.
import fs from "node:fs";
import path from "node:path";
import { REPOSITORY, TOKEN } from "./github/state.ts";
import { API_KEY, CLI, CODEX, sh, start } from "./system.ts";

export function cloneOf({ root, github, api, model }, cloneOptions = "") {
  const [clone, home] = ["clone", "own-home"].map((name) => path.join(root, name));
  fs.mkdirSync(home);
  sh(`git clone -q ${cloneOptions} --single-branch -b main file://${github.remote} ${clone}`, root);
  sh(`git remote set-url origin git@github.com:${REPOSITORY}.git; git config core.sshCommand false`, clone);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    GITHUB_TOKEN: TOKEN,
    GITHUB_API_URL: api.url,
    OPENAI_API_KEY: API_KEY,
  };
  const scripted = ["--codex-path", CODEX, "--responses-api-endpoint", model.url, "--max-attempts", "1"];
  return {
    sh: (script) => sh(script, clone),
    pr: (args, { command = CLI, ...more } = {}) =>
      start([...command, "pr", ...args, ...scripted], { cwd: clone, env: { ...env, ...more } }).finished,
  };
}
