// Ordinary projects on the real toolchains that .ci/run installs.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "vitest";
import { openDesk } from "./desk.ts";
import { stateOf } from "./leftovers.ts";
import { completed, writeFiles } from "./project.ts";
import { sh } from "./system.ts";

const CACHE = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), ".cache");
export const TOOLCHAINS = process.env.TOOLCHAINS ?? path.join(CACHE, "rework-gate-ci/toolchains");
export const TOOLCHAIN_PATH = `${TOOLCHAINS}/bin:${process.env.PATH}`;

/** `install` is what the user ran beforehand. `env` may be a function of the desk. */
export async function openProject({ files, install = "", env = {} }) {
  if (!fs.existsSync(TOOLCHAINS)) throw new Error(`${TOOLCHAINS} is missing. Run .ci/install.`);
  const desk = await openDesk({ work: [] });
  const variables = { PATH: TOOLCHAIN_PATH, HOME: desk.home, ...(typeof env === "function" ? env(desk) : env) };
  const exported = Object.entries(variables).map(([name, value]) => `export ${name}='${value}'\n`);
  const asUser = (script) => sh(`${exported.join("")}unset GIT_CONFIG_GLOBAL\n${script}`, desk.repo);
  writeFiles(desk.repo, files);
  asUser(`${install}\ngit add -A; git commit -qm 'Add the project'`);

  /** Codex runs each command to its end and reports `changed`. `printed` is what the model saw of each. */
  const rework = async ({ commands, changed, flags = {}, command = undefined }) => {
    desk.model.play({ work: [...commands.map(runToEnd), completed(...changed)] });
    const before = { home: stateOf(desk.home), checkout: stateOf(desk.repo) };
    const evidence = fs.mkdtempSync(`${desk.evidence}-`);
    const result = await desk.run({
      flags: { path: changed[0], line: "1", "evidence-dir": evidence, ...flags },
      env: variables,
      command,
    });
    expect(stateOf(desk.home)).toEqual(before.home);
    const { outputs = [] } = desk.model.requests.findLast(({ role }) => role === "work") ?? {};
    const printed = outputs.map((output) => JSON.parse(output).at(-1).text);
    const after = stateOf(desk.repo);
    const written = Object.keys({ ...before.checkout, ...after }).filter((key) => before.checkout[key] !== after[key]);
    const log = (name) => {
      const file = path.join(evidence, "attempt-1", name);
      return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
    };
    const logs = [result.stderr, ...printed, log("prepare.log"), log("verify.log")].join("\n");
    return { ...result, proceed: result.verdict.proceed, printed, written: written.sort(), logs };
  };
  return { ...desk, sh: asUser, rework };
}

/** Left to its defaults, Codex's tool gives up waiting for a command after ten seconds. */
function runToEnd(cmd) {
  const input = `// @exec: {"yield_time_ms": 240000}
    let result = await tools.exec_command(${JSON.stringify({ cmd })});
    let output = result.output;
    while (result.session_id !== undefined) {
      result = await tools.write_stdin({ session_id: result.session_id, chars: "" });
      output += result.output;
    }
    text(output + "\\nexit code " + result.exit_code);`;
  return { items: [{ type: "custom_tool_call", name: "exec", input }] };
}
