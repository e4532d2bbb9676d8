import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { platform } from "./platform.ts";
import { withPipes } from "./spawn.ts";

export type Exit = { exitCode: number | null; signal: string | null };
export type Launch = { command: string[]; cwd: string; env: Record<string, string> };

const PIPE_GRACE_MS = 1000;

/** How the mark of each of this process's trees begins. */
export const MARK_OF_THIS_PROCESS = String(randomInt(1e8, 1e9));

/** A process and everything that it starts. Descendants are known by a mark that they inherit. */
export class ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** Settles once the process has ended and nothing that it started is left. */
  readonly ended: Promise<Exit>;
  private readonly mark = `${MARK_OF_THIS_PROCESS}${randomInt(1e8, 1e9)}`;

  constructor({ command, cwd, env }: Launch) {
    const marked = `${platform.markScript(this.mark)}; exec "$@"`;
    this.child = withPipes(spawn("/bin/sh", ["-c", marked, "sh", ...command], { cwd, env, detached: true }));
    // A process may end without reading its input. Its exit tells why.
    this.child.stdin.on("error", () => {});
    this.ended = new Promise<Exit>((resolve, reject) => {
      this.child.once("error", reject).once("exit", (exitCode, signal) => resolve(exitOf(exitCode, signal)));
    }).then(async (exit) => {
      await this.endDescendants();
      return exit;
    });
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }

  /** Kills the tree when `signal` aborts. */
  endWith(signal: AbortSignal): this {
    const kill = (): void => this.kill();
    if (signal.aborted) kill();
    signal.addEventListener("abort", kill);
    this.child.once("exit", () => signal.removeEventListener("abort", kill));
    return this;
  }

  private async endDescendants(): Promise<void> {
    if (this.child.pid) sendSignal(-this.child.pid, "SIGKILL");
    const descendants = (): number[] => platform.markedProcesses(this.mark);
    // One may fork while it is being found, so look again until none is left.
    for (let round = 0, left = descendants(); left.length > 0 && round < 200; round++, left = descendants()) {
      for (const pid of left) sendSignal(pid, "SIGKILL");
      await sleep(5);
    }
    // A process that cannot be killed, such as one under sudo, must not hold the pipes for ever.
    setTimeout(() => {
      this.child.stdout.push(null);
      this.child.stderr.push(null);
    }, PIPE_GRACE_MS).unref();
  }
}

/** A shell or a sandbox in between reports a signal as 128 and its number. */
export function exitOf(exitCode: number | null, signal: string | null): Exit {
  const [name] = Object.entries(os.constants.signals).find(([, number]) => number + 128 === exitCode) ?? [];
  return name ? { exitCode: null, signal: name } : { exitCode, signal };
}

/** A negative id names a process group. */
export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** Runs a command to its end and keeps the last of what it printed. */
export async function runToEnd(
  launch: Launch,
  signal: AbortSignal,
  limitMs?: number,
): Promise<Exit & { output: string }> {
  const tree = new ProcessTree(launch).endWith(signal);
  if (limitMs) setTimeout(() => tree.kill(), limitMs).unref();
  tree.child.stdin.end();
  let output = "";
  const collect = async (stream: NodeJS.ReadableStream): Promise<void> => {
    for await (const text of stream.setEncoding("utf8")) output = (output + text).slice(-(2 ** 18));
  };
  const [exit] = await Promise.all([tree.ended, collect(tree.child.stdout), collect(tree.child.stderr)]);
  return { ...exit, output };
}
