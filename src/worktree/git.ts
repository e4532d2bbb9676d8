import { exec } from "@actions/exec";
import { Problem } from "../problem.ts";
import { findProgram } from "./search-path.ts";

export type GitConfig = Record<string, string>;
export type GitResult = { code: number | null; stdout: Buffer; stderr: string };
type Input = string | Buffer;
type GitSetup = { cwd: string; env: Record<string, string>; config: GitConfig };

/** `core.hooksPath` and fsmonitor often point into the worktree, where Codex can write. */
const NO_HOOKS: GitConfig = { "core.hooksPath": "/dev/null", "core.fsmonitor": "false" };

/** Whatever the user's configuration says, git looks at every file and starts nothing in the background. */
const THOROUGH: GitConfig = {
  "core.trustctime": "true",
  "core.checkStat": "default",
  "core.ignoreStat": "false",
  "core.untrackedCache": "false",
  "core.splitIndex": "false",
  "core.safecrlf": "false",
  "core.quotePath": "false",
  "submodule.recurse": "false",
  "maintenance.auto": "false",
  "gc.auto": "0",
};

export class GitError extends Problem {
  constructor(args: string[], stderr: string) {
    super(`git ${args[0]} failed: ${stderr.trim().slice(-500)}`, "Check the state of the checkout.");
  }
}

/** Configuration goes by environment, where other users of the machine cannot read a token in it. */
export function configAsEnvironment(config: GitConfig): Record<string, string> {
  const pairs = Object.entries(config).flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { GIT_CONFIG_COUNT: String(pairs.length / 2), ...Object.fromEntries(pairs) };
}

/** A path's bytes, one character each. File names need not be UTF-8, and git must get back what it gave. */
export type RawPath = string;

export function readable(raw: RawPath): string {
  return Buffer.from(raw, "latin1").toString();
}

export function rawPath(file: string): RawPath {
  return Buffer.from(file).toString("latin1");
}

export function nulTerminated(items: RawPath[]): Buffer {
  return Buffer.from(items.map((item) => `${item}\0`).join(""), "latin1");
}

/** The one way to run git. */
export class Git {
  private constructor(private readonly setup: GitSetup) {}

  static in(cwd: string, env: Record<string, string>): Git {
    const fixed = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_NO_REPLACE_OBJECTS: "1", LC_ALL: "C" };
    return new Git({ cwd, env: { ...env, ...fixed }, config: { ...NO_HOOKS, ...THOROUGH } });
  }

  with({ env, config }: Partial<Omit<GitSetup, "cwd">>): Git {
    const { cwd } = this.setup;
    return new Git({ cwd, env: { ...this.setup.env, ...env }, config: { ...this.setup.config, ...config } });
  }

  async attempt(args: string[], input?: Input): Promise<GitResult> {
    const result = await this.spawn(args, input);
    // Ctrl-C reaches git too, and the worktree must still be put back.
    return result.code === null ? this.spawn(args, input) : result;
  }

  async bytes(args: string[], input?: Input): Promise<Buffer> {
    const { code, stdout, stderr } = await this.attempt(args, input);
    if (code !== 0) throw new GitError(args, stderr);
    return stdout;
  }

  async text(args: string[], input?: Input): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, "");
  }

  /** The fields of a command that was given `-z`. */
  async fields(args: string[], input?: Input): Promise<RawPath[]> {
    return (await this.bytes(args, input)).toString("latin1").split("\0").slice(0, -1);
  }

  private async spawn(args: string[], input?: Input): Promise<GitResult> {
    const { cwd, env, config } = this.setup;
    const program = findProgram("git", env.PATH ?? "");
    if (!program) throw new Problem("git is not on PATH.", "Install git 2.31 or later.");
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const code = await exec(`"${program}"`, args, {
      cwd,
      env: { ...env, ...configAsEnvironment(config) },
      input: input === undefined ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
    });
    return { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
  }
}
