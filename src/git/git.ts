import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer, text } from "node:stream/consumers";
import { isSystemError, Problem } from "../problem.ts";
import { findProgram } from "../system/paths.ts";
import { withPipes } from "../system/spawn.ts";
import type { RawPath } from "./raw-path.ts";

export type GitConfig = Record<string, string>;
export type GitResult = { code: number | null; stdout: Buffer; stderr: string };
type Input = string | Buffer;
/** `prefix` is a command that git runs under, such as one that mounts a workspace. */
type GitSetup = { cwd: string; env: Record<string, string>; config: GitConfig; prefix: string[] };

/** The first with `merge-tree --write-tree`. */
export const OLDEST_GIT = "2.38";

/** `core.hooksPath` and fsmonitor often point into the worktree, at code that Codex may have written. */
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
  /** The end of what git said. */
  readonly detail: string;

  constructor(args: string[], stderr: string) {
    const detail = stderr.trim().slice(-500).replace(/\.$/, "");
    super(
      `git ${args.find((word) => !word.startsWith("-"))} failed: ${detail}.`,
      "Check the state of the checkout and the free space.",
    );
    this.detail = detail;
  }
}

/** Whether git or the operating system could not read or write some files. */
export function isFileError(error: unknown): error is Error {
  return error instanceof GitError || (isSystemError(error) && error.code !== "EMFILE");
}

/** Configuration goes by environment, where other users of the machine cannot read a token in it. */
export function configAsEnvironment(config: GitConfig): Record<string, string> {
  const pairs = Object.entries(config).flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { GIT_CONFIG_COUNT: String(pairs.length / 2), ...Object.fromEntries(pairs) };
}

/** The one way to run git. */
export class Git {
  readonly program: string;
  private readonly setup: GitSetup;

  private constructor(program: string, setup: GitSetup) {
    this.program = program;
    this.setup = setup;
  }

  static in(cwd: string, env: Record<string, string>): Git {
    const program = findProgram("git", env.PATH ?? "");
    if (!program) throw new Problem("git is not on PATH.", `Install git ${OLDEST_GIT} or later.`);
    const fixed = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_NO_REPLACE_OBJECTS: "1", LC_ALL: "C" };
    return new Git(program, { cwd, env: { ...env, ...fixed }, config: { ...NO_HOOKS, ...THOROUGH }, prefix: [] });
  }

  with({ env, config, ...rest }: Partial<GitSetup>): Git {
    const { setup } = this;
    return new Git(this.program, {
      ...setup,
      ...rest,
      env: { ...setup.env, ...env },
      config: { ...setup.config, ...config },
    });
  }

  get options(): { cwd: string; env: Record<string, string> } {
    const { cwd, env, config } = this.setup;
    return { cwd, env: { ...env, ...configAsEnvironment(config) } };
  }

  async attempt(args: string[], input?: Input): Promise<GitResult> {
    const { output, ended } = this.start(args, input);
    const [stdout, { hasBegun, ...exit }] = await Promise.all([buffer(output), ended]);
    return hasBegun ? { ...exit, stdout } : this.attempt(args, input);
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

  /** For output that may not fit in memory. */
  async *stream(args: string[], input?: Input): AsyncIterable<Buffer> {
    const { output, ended } = this.start(args, input);
    yield* output;
    const { code, stderr, hasBegun } = await ended;
    if (!hasBegun) yield* this.stream(args, input);
    else if (code !== 0) throw new GitError(args, stderr);
  }

  private start(
    args: string[],
    input?: Input,
  ): { output: AsyncIterable<Buffer>; ended: Promise<Omit<GitResult, "stdout"> & { hasBegun: boolean }> } {
    const [file = "", ...words] = [...this.setup.prefix, this.program, ...args];
    // Detached, so that Ctrl-C does not reach the git that is saving Codex's edits, except before it has begun.
    const child = withPipes(spawn(file, words, { ...this.options, detached: true }));
    // git may end without reading its input. Its exit tells why.
    child.stdin.on("error", () => {}).end(input);
    const ended = Promise.all([once(child, "exit"), text(child.stderr)]).then(
      ([[code, signal], stderr]) => ({ code, stderr, hasBegun: signal !== "SIGINT" }),
      (error: Error) => ({ code: null, stderr: error.message, hasBegun: true }),
    );
    return { output: child.stdout, ended };
  }
}
