import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Problem } from "../problem.ts";
import { findProgram } from "../system/paths.ts";
import { codexModule } from "../system/platform.ts";
import { runToEnd } from "../system/process-tree.ts";
import { isOlder } from "../text.ts";

export const PINNED_VERSION = "0.182.0";
/** The model that it takes when none is named. */
export const PINNED_MODEL = "gpt-6.3-astra";
export const OLDEST_VERSION = "0.160.0";

export type BinaryRequest = {
  path: string | undefined;
  version: string | undefined;
  searchPath: string;
  /** Whether a Codex on that path, of any supported version, is preferred to the pinned one. */
  prefersInstalled: boolean;
  toolCache: string;
  env: Record<string, string>;
  signal: AbortSignal;
  log: (line: string) => void;
};

export type Installation = {
  binary: string;
  /** What Codex ships beside its own program. */
  bwrap: string | undefined;
  ripgrep: string | undefined;
  /** The folders that hold all of these. */
  folders: string[];
};

export function isSupported(version: string): boolean {
  return !isOlder(version, OLDEST_VERSION);
}

/** The Codex that was named, else the one installed, else the pinned one from the tool cache or from npm. */
export async function obtainCodex(request: BinaryRequest): Promise<Installation> {
  const given = request.path?.includes("/")
    ? path.resolve(request.path)
    : request.path && findProgram(request.path, request.searchPath);
  if (request.path && !(given && fs.existsSync(given))) {
    throw new Problem(
      `There is no Codex at ${request.path}.`,
      "Correct `codex-path`, or leave it out to have Codex installed.",
    );
  }
  const installed = request.version || !request.prefersInstalled ? undefined : findProgram("codex", request.searchPath);
  const binary = nativeBinaryOf(given || installed || (await install(request.version ?? PINNED_VERSION, request)));
  return installationOf(binary, binary);
}

/** `binary` may be a script that starts `native`, as a version manager's is. */
export function installationOf(binary: string, native: string): Installation {
  const folder = path.join(native, "../..");
  const shipped = (name: string): string | undefined =>
    fs.existsSync(path.join(folder, name)) ? path.join(folder, name) : undefined;
  const bwrap = shipped("codex-resources/bwrap");
  const packages = /^.*?\/node_modules\/@openai(?=\/)/.exec(native)?.[0] ?? folder;
  return {
    binary,
    bwrap,
    ripgrep: shipped("codex-path/rg"),
    folders: [binary, path.dirname(native), ...(bwrap ? [packages] : [])],
  };
}

/** npm's `codex` is a Node script that only starts the native program. */
function nativeBinaryOf(launcher: string): string {
  const file = fs.realpathSync(launcher);
  if (!file.endsWith("/bin/codex.js")) return file;
  try {
    return createRequire(file).resolve(codexModule());
  } catch {
    return file;
  }
}

export async function supportedVersionOf(
  binary: string,
  env: Record<string, string>,
  cancel: AbortSignal,
): Promise<string> {
  const { output } = await runToEnd({ command: [binary, "--version"], cwd: "/", env }, cancel, 30_000);
  const version = /^codex\S* (\d+\.\d+\.\d+\S*)/m.exec(output)?.[1];
  if (!version) {
    throw new Problem(
      `${binary} does not answer \`--version\` as Codex does: ${output.slice(-200)}`,
      "Point `codex-path` at the Codex CLI.",
    );
  }
  if (!isSupported(version)) {
    throw new Problem(
      `Codex ${version} is too old: ${OLDEST_VERSION} or later is needed.`,
      `Upgrade it, or set \`codex-version\` to ${PINNED_VERSION} in place of \`codex-path\`.`,
    );
  }
  return version;
}

async function install(version: string, { toolCache, env, signal, log }: BinaryRequest): Promise<string> {
  const home = path.join(toolCache, "codex", version, process.arch);
  const launcher = path.join(home, "node_modules/@openai/codex/bin/codex.js");
  if (fs.existsSync(launcher)) return launcher;

  log(`Installing Codex ${version}`);
  fs.mkdirSync(path.dirname(home), { recursive: true });
  // Built aside and renamed, so that a cancelled or concurrent install is never taken for a whole one.
  const staging = fs.mkdtempSync(`${home}-`);
  try {
    const command = [
      "npm",
      "install",
      "--prefix",
      staging,
      "--no-save",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      `@openai/codex@${version}`,
    ];
    const { exitCode, output } = await runToEnd({ command, cwd: staging, env }, signal, 600_000);
    if (exitCode !== 0) {
      throw new Problem(
        `npm could not install Codex ${version}: ${output.slice(-300)}`,
        "Check `codex-version` and that npm is on PATH, or set `codex-path`.",
      );
    }
    if (!fs.existsSync(launcher)) fs.renameSync(staging, home);
    return launcher;
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}
