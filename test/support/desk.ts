// Somebody's own machine: a checkout, a home, and the built command line.
import fs from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { startModel } from "./model.ts";
import { CART, createProject, lenient } from "./project.ts";
import { API_KEY, CLI, CODEX, remove, scratchFolder, sh, start } from "./system.ts";

export function cli(args, options = {}) {
  return start([...CLI, ...args], { ...options, env: { PATH: process.env.PATH, ...options.env } }).finished;
}

export function temporaryFolder(parent?) {
  const folder = scratchFolder(parent);
  onTestFinished(() => remove(folder));
  return folder;
}

export async function openDesk({ work, check = lenient, before = "", parent = undefined }) {
  const root = temporaryFolder(parent);
  const [repo, home, evidence] = ["repo", "home", "evidence"].map((name) => path.join(root, name));
  fs.mkdirSync(home);
  createProject(repo);
  sh(`git config user.name test; git config user.email test@example.com\n${before}`, repo);
  const model = await startModel({ work, check });
  onTestFinished(model.close);

  const launch = ({
    flags = {},
    finding = "subtotal() must cope with any input.",
    env = {},
    cwd = repo,
    command = CLI,
  } = {}) => {
    const all = {
      finding: "-",
      path: CART,
      line: "3",
      "max-attempts": "1",
      "codex-path": CODEX,
      "responses-api-endpoint": model.url,
      "evidence-dir": evidence,
      json: true,
      ...flags,
    };
    const args = Object.entries(all).flatMap(([name, value]) =>
      value === true ? `--${name}` : value ? [`--${name}`, value] : [],
    );
    return start([...command, "run", ...args], {
      cwd,
      input: finding,
      env: { PATH: process.env.PATH, HOME: home, OPENAI_API_KEY: API_KEY, ...env },
    });
  };
  const run = async (options?) => {
    const result = await launch(options).finished;
    const verdict = result.stdout.startsWith("{") ? JSON.parse(result.stdout) : { stderr: result.stderr };
    return { ...result, verdict, codes: verdict.reasons?.map(({ code }) => code) };
  };
  return {
    root,
    repo,
    home,
    evidence,
    model,
    launch,
    run,
    sh: (script) => sh(script, repo),
    saved: (name) => fs.readFileSync(path.join(evidence, name), "utf8"),
  };
}
