// Starts the user's command as a shell would start `COMMAND | tee`, and stops it as Ctrl-C or `timeout` would.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { messageOf, Problem } from "../problem.ts";
import { SYSTEM_PATH } from "../system/paths.ts";
import { type Exit, exitOf, sendSignal } from "../system/process-tree.ts";
import type { Scratch } from "../system/scratch.ts";

/** How long a command has to wind up after a signal, before it gets a stronger one. */
const SIGNAL_GRACE_MS = 10_000;
/** How long what it left behind may go on printing, or take to end. */
const LEFTOVER_GRACE_MS = 1000;

export type Command = {
  words: [string, ...string[]];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** This process's standard input, a text, or none. */
  stdin: "inherit" | { text: string } | "ignore";
  /** Gets its output as it comes, unchanged. */
  onOutput: (chunk: Buffer, stream: "stdout" | "stderr") => void;
};

export class NotStarted extends Problem {}

export type RunningCommand = { stdout: AsyncIterable<Buffer>; stderr: AsyncIterable<Buffer>; ended: Promise<Exit> };

/** What a command leaves running when it ends by itself, such as a build daemon, is left alone. */
export async function startCommand(command: Command, scratch: Scratch, signal: AbortSignal): Promise<RunningCommand> {
  const { words, cwd, env, stdin } = command;
  const [program, ...args] = words;
  const [stdout, stderr] = await openPipes(scratch);
  // Only in the gate's own process group can it use the terminal. Without one, a group of its own is easier to signal.
  const sharesGroup = hasTerminal();
  try {
    signal.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      env,
      detached: !sharesGroup,
      stdio: [typeof stdin === "string" ? stdin : "pipe", stdout.descriptor, stderr.descriptor],
    });
    const exited = new Promise<Exit>((resolve) => child.once("exit", (code, name) => resolve(exitOf(code, name))));
    await once(child, "spawn");
    if (typeof stdin !== "string") child.stdin?.on("error", () => {}).end(stdin.text);

    const pid = Number(child.pid);
    scratch.killWithGate(sharesGroup ? pid : -pid);
    const ended = supervise({ pid, sharesGroup, exited }, signal).finally(() => {
      scratch.killWithGate(null);
      for (const { close } of [stdout, stderr]) setTimeout(close, LEFTOVER_GRACE_MS).unref();
    });
    return { stdout: stdout.output, stderr: stderr.output, ended };
  } catch (error) {
    for (const { close } of [stdout, stderr]) close();
    if (signal.aborted) throw error;
    throw new NotStarted(
      `${JSON.stringify(program)} cannot be started (${messageOf(error)}).`,
      "Give a program on PATH with each argument as a word of its own, or a script as `sh -c SCRIPT`.",
    );
  } finally {
    for (const { descriptor } of [stdout, stderr]) fs.closeSync(descriptor);
  }
}

type Child = { pid: number; sharesGroup: boolean; exited: Promise<Exit> };

async function supervise({ pid, sharesGroup, exited }: Child, signal: AbortSignal): Promise<Exit> {
  const done = new AbortController();
  const hasExited = (ms: number): Promise<boolean> =>
    Promise.race([exited.then(() => true), sleep(ms, false, { signal: done.signal })]);
  try {
    if (!signal.aborted) await Promise.race([exited, once(signal, "abort", { signal: done.signal })]);
    if (!signal.aborted) return await exited;

    const targets = sharesGroup ? withDescendants(pid) : [-pid];
    const send = (name: NodeJS.Signals): void => {
      for (const target of targets) sendSignal(target, name);
    };
    const first: NodeJS.Signals = signal.reason === "SIGINT" || signal.reason === "SIGHUP" ? signal.reason : "SIGTERM";
    for (const name of new Set([first, "SIGTERM", "SIGKILL"] as const)) {
      // The terminal has sent it Ctrl-C already, and many programs take a second one as an order to quit at once.
      if (!(name === "SIGINT" && sharesGroup)) send(name);
      if (await hasExited(SIGNAL_GRACE_MS)) break;
    }
    // A shell ends sooner than what it started, which must not go on editing after the verdict.
    for (let waited = 0; waited < LEFTOVER_GRACE_MS && targets.some(isAlive); waited += 20) await sleep(20);
    send("SIGKILL");
    return await exited;
  } finally {
    done.abort();
  }
}

type Pipe = { descriptor: number; output: AsyncIterable<Buffer>; close: () => void };

/** Node's own pipes are sockets, on which a script's `> /dev/stderr` fails. */
async function openPipes(scratch: Scratch): Promise<[Pipe, Pipe]> {
  const files = [path.join(scratch.path, "stdout"), path.join(scratch.path, "stderr")] as const;
  await promisify(execFile)("mkfifo", files, { env: { PATH: SYSTEM_PATH } });
  const open = (file: string): Pipe => {
    const fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const descriptor = fs.openSync(file, "w");
    const source = new net.Socket({ fd, readable: true, writable: false });
    const output = source.pipe(new PassThrough());
    const close = (): void => {
      source.unpipe().destroy();
      output.end();
    };
    source.on("error", close);
    return { descriptor, output, close };
  };
  return [open(files[0]), open(files[1])];
}

function hasTerminal(): boolean {
  try {
    fs.closeSync(fs.openSync("/dev/tty", "r"));
    return true;
  } catch {
    return false;
  }
}

function withDescendants(pid: number): number[] {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], {
    encoding: "latin1",
    env: { PATH: SYSTEM_PATH },
  });
  const pairs = [...(stdout ?? "").matchAll(/(\d+) +(\d+)/g)].map(
    ([, child, parent]) => [Number(child), Number(parent)] as const,
  );
  const found = new Set([pid]);
  for (const known of found) for (const [child, parent] of pairs) if (parent === known) found.add(child);
  return [...found];
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
