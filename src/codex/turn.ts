import type { Readable } from "node:stream";
import { type Launch, ProcessTree } from "../system/process-tree.ts";
import { cut, oneLine } from "../text.ts";
import type { Ending } from "../verdict/evidence.ts";
import type { Event } from "./events.ts";
import { eachLine } from "./lines.ts";
import type { Transcript } from "./transcript.ts";

/** Codex has been seen to hang after its turn. By then it has nothing left to say. */
const LINGER_MS = 3000;

export type TurnRequest = {
  /** Starts Codex. */
  codex: Launch;
  prompt: string;
  schemaFile: string;
  resume: string | undefined;
  /** Takes every line. */
  transcript: Transcript;
  signal: AbortSignal;
};

export type TurnListener = {
  /** Applied to each line before anything else sees it. */
  clean: (line: string) => string;
  stdout: (line: string) => void;
  stderr: (line: string) => void;
  event: (event: Event) => void;
};

export function whyStopped(signal: AbortSignal): "timeout" | "cancelled" {
  return signal.reason?.name === "TimeoutError" ? "timeout" : "cancelled";
}

/** One `codex exec`. It ends with the whole process tree gone. */
export async function runTurn(request: TurnRequest, listener: TurnListener): Promise<Ending> {
  const { codex, prompt, schemaFile, resume, transcript, signal } = request;
  const flags = ["--json", "--color", "never", "--ignore-rules", "--output-schema", schemaFile];
  const command = [...codex.command, "exec", ...flags, ...(resume ? ["resume", resume] : []), "-"];
  const tree = new ProcessTree({ ...codex, command }).endWith(signal);
  let turn: Ending["turn"] = null;
  let lingered = false;
  let linger: NodeJS.Timeout | undefined;
  let lastComplaint = "";

  const onStdout = (line: string | null): void => {
    listener.stdout(line ?? "{ (a line too long to keep)");
    const event = transcript.read(line);
    if (event) listener.event(event);
    turn = transcript.turn;
    if (turn === null) {
      clearTimeout(linger);
      linger = undefined;
      return;
    }
    linger ??= setTimeout(() => {
      lingered = true;
      tree.kill();
    }, LINGER_MS);
  };
  const onStderr = (line: string | null): void => {
    listener.stderr(line ?? "(a line too long to keep)");
    transcript.readStderr(line ?? "");
    if (line?.trim()) lastComplaint = line;
  };
  const read = (stream: Readable, onLine: (line: string | null) => void): Promise<void> =>
    eachLine(stream, (line) => onLine(line && listener.clean(line)));

  try {
    tree.child.stdin.end(prompt);
    const [exit] = await Promise.all([
      tree.ended,
      read(tree.child.stdout, onStdout),
      read(tree.child.stderr, onStderr),
    ]);
    const stopped = signal.aborted ? whyStopped(signal) : lingered && exit.signal !== null ? "lingered" : null;
    const error = turn === "failed" ? transcript.error : exit.exitCode ? cut(oneLine(lastComplaint), 400) : "";
    return { ...exit, stopped, turn, error };
  } finally {
    clearTimeout(linger);
    tree.kill();
    await tree.ended;
    for (const stream of tree.child.stdio) stream?.destroy();
  }
}
