// Somebody with an orchestrator of their own: their Codex configuration, an MCP server, and `rework-gate watch`.
import fs from "node:fs";
import path from "node:path";
import { openDesk } from "./desk.ts";
import { CART, writeFiles } from "./project.ts";
import { CLI, CODEX, ROOT, start } from "./system.ts";

export const PROVIDER_KEY = "own-provider-key-7c1e55aa90";
export const FINDING = "An empty cart should cost 0.";
export const codex = (...words) => [CODEX, "exec", "--json", ...words];
export const script = (text) => ["sh", "-c", text];

/** The command line as it would run on macOS, where nothing of Linux's is to be had. */
export const CLI_WITHOUT_LINUX = [CLI[0], "--import", path.join(ROOT, "test/support/not-linux.mjs"), CLI[1]];

export function ownCodexConfig(modelUrl) {
  return `model_provider = "own"
sandbox_mode = "workspace-write"
developer_instructions = "House rule: mind the cents."
[model_providers.own]
name = "Own"
base_url = "${modelUrl.replace("/responses", "")}"
env_key = "OWN_KEY"
[analytics]
enabled = false
[features]
plugins = false
apps = false
api_key_model_discovery = false
`;
}

export async function openOrchestrator({ work = undefined, ...options } = {}) {
  const desk = await openDesk({ work, ...options });
  const tickets = `[mcp_servers.tickets]
command = "${process.execPath}"
args = ["${ROOT}/test/support/mcp-server.mjs"]
required = true
default_tools_approval_mode = "approve"`;
  writeFiles(desk.root, {
    "home/.codex/config.toml": ownCodexConfig(desk.model.url) + tickets,
    "finding.txt": FINDING,
  });
  const env = { PATH: process.env.PATH, HOME: desk.home, OWN_KEY: PROVIDER_KEY };

  const wordsFor = (command, { flags = {}, gate = CLI } = {}) => {
    const all = {
      finding: `${desk.root}/finding.txt`,
      path: CART,
      line: "3",
      "codex-path": CODEX,
      json: true,
      ...flags,
    };
    const args = Object.entries(all).flatMap(([name, value]) =>
      value === true ? `--${name}` : value ? [`--${name}`, value] : [],
    );
    return [...gate, "watch", ...args, "--", ...command];
  };
  const launch = (command, options = {}) =>
    start(wordsFor(command, options), {
      cwd: options.cwd ?? desk.repo,
      input: options.input,
      env: { ...env, ...options.env },
    });
  const finish = async ({ finished }) => {
    const result = await finished;
    const verdict = result.stdout.startsWith("{") ? JSON.parse(result.stdout) : { stderr: result.stderr };
    const saved = (name) => fs.readFileSync(path.join(verdict.evidenceDir, name), "utf8");
    const { outcome, proceed, reasons } = verdict;
    return {
      ...result,
      verdict,
      saved,
      gist: outcome ? { outcome, proceed, codes: reasons.map(({ code }) => code) } : result,
    };
  };
  const begin = (command) => start(command, { cwd: desk.repo, env }).finished;
  return {
    ...desk,
    env,
    begin,
    wordsFor,
    launch,
    finish,
    watch: (command, options?) => finish(launch(command, options)),
  };
}

export const FIXED = { outcome: "changed", proceed: true, codes: ["change_accounted_for"] };
export const PROVEN = { outcome: "valid_zero_change", proceed: true, codes: ["no_change_proven"] };
export const held = (outcome, ...codes) => ({ outcome, proceed: false, codes });
