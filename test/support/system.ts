import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const CLI = [process.execPath, path.join(ROOT, "dist/cli.js")];
/** Set ACTION_NODE to run the Action on the Node that runners give it. */
export const ACTION_NODE = process.env.ACTION_NODE ?? process.execPath;
/** Set CODEX to run the tests on another version. */
export const CODEX = process.env.CODEX ?? path.join(ROOT, "node_modules/.bin/codex");
export const API_KEY = "sk-canary-openai-5f0c1d2e3a4b";

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

export function sh(script, cwd, input?) {
  const env = { PATH: process.env.PATH, ...GIT_ENV };
  return execFileSync("bash", ["--norc", "-ec", script], { cwd, env, input, stdio: "pipe", maxBuffer: 2 ** 30 })
    .toString()
    .trimEnd();
}

/** Not under the system's temporary directory, where the sandbox may write anywhere. */
export function scratchFolder(parent = path.join(os.homedir(), ".cache")) {
  fs.mkdirSync(parent, { recursive: true });
  return fs.realpathSync(fs.mkdtempSync(path.join(parent, "rework-gate-test-")));
}

export function remove(folder) {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** `finished` has the exit code and all output. */
export function start([file, ...args], { input = "", ...options }) {
  const child = spawn(file, args, { detached: true, ...options });
  child.stdin.on("error", () => {}).end(input);
  const finished = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  return { child, finished };
}

export function everyFileIn(folder) {
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    entries.map(({ parentPath, name }) => [
      path.relative(folder, path.join(parentPath, name)),
      fs.readFileSync(path.join(parentPath, name), "utf8"),
    ]),
  );
}

export function writeScript(file, body) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/bash\n${body}\n`, { mode: 0o755 });
  return file;
}
