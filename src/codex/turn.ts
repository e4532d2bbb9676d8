import fs from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import * as z from "zod";
import { cut, oneLine } from "../text.ts";
import type { Ending } from "../verdict/evidence.ts";
import { type ModelChoice, type Profile, turnConfig } from "./config.ts";
import type { Event } from "./events.ts";
import { type Home, TURN_PROFILE } from "./home.ts";
import { eachLine } from "./lines.ts";
import type { Login } from "./login.ts";
import { ProcessTree } from "./process-tree.ts";
import { type KeyProxy, startProxy } from "./proxy.ts";
import { Transcript } from "./transcript.ts";

/** Codex has been seen to hang after its turn. By then it has nothing left to say. */
const LINGER_MS = 3000;

export type TurnRequest = {
  home: Home;
  login: Login;
  choice: ModelChoice;
  profile: Profile;
  answer: z.ZodType;
  resume?: string;
};

export type TurnListener = {
  /** Applied to each line before anything else sees it. */
  clean: (line: string) => string;
  stdout: (line: string) => void;
  stderr: (line: string) => void;
  event: (event: Event, transcript: Transcript) => void;
};

export type TurnResult = { ending: Ending; transcript: Transcript };

export function whyStopped(signal: AbortSignal): "timeout" | "cancelled" {
  return signal.reason?.name === "TimeoutError" ? "timeout" : "cancelled";
}

/** One `codex exec`. It starts up at once, but contacts no model until `run` gives it a prompt. */
export class Turn {
  private constructor(
    private readonly tree: ProcessTree,
    private readonly proxy: KeyProxy | undefined,
  ) {}

  static async prepare({ home, login, choice, profile, answer, resume }: TurnRequest): Promise<Turn> {
    // A proxy for each turn: none is listening while `verify-command` has sockets.
    const proxy = login.kind === "key" ? await startProxy(home.launch, login.key, login.endpoint) : undefined;
    const schemaFile = path.join(home.directory, "answer.schema.json");
    fs.writeFileSync(schemaFile, JSON.stringify({ ...z.toJSONSchema(answer), $schema: undefined }));
    fs.writeFileSync(home.turnConfigFile, turnConfig(profile, choice, login, proxy?.baseUrl));
    const flags = [
      "--json",
      "--color",
      "never",
      "--ignore-rules",
      "--profile",
      TURN_PROFILE,
      "--output-schema",
      schemaFile,
    ];
    const command = [...home.launch.command, "exec", ...flags, ...(resume ? ["resume", resume] : []), "-"];
    const tree = new ProcessTree({ ...home.launch, command });
    // Node throws away output that nothing is waiting for when a process exits.
    for (const stream of [tree.child.stdout, tree.child.stderr]) stream.on("readable", () => {});
    return new Turn(tree, proxy);
  }

  /** Ends with the whole process tree gone. */
  async run(prompt: string, signal: AbortSignal, listener: TurnListener): Promise<TurnResult> {
    const { child, ended } = this.tree.endWith(signal);
    const transcript = new Transcript();
    let lingered = false;
    let linger: NodeJS.Timeout | undefined;
    let lastComplaint = "";

    const onStdout = (line: string | null): void => {
      listener.stdout(line ?? "{ (a line too long to keep)");
      const event = transcript.read(line);
      if (event) listener.event(event, transcript);
      if (transcript.turn === null) {
        clearTimeout(linger);
        linger = undefined;
        return;
      }
      linger ??= setTimeout(() => {
        lingered = true;
        this.tree.kill();
      }, LINGER_MS);
    };
    const onStderr = (line: string | null): void => {
      listener.stderr(line ?? "(a line too long to keep)");
      transcript.readStderr(line ?? "");
      if (line?.trim()) lastComplaint = line;
    };

    try {
      await this.proxy?.waitUntilListening();
      if (!signal.aborted) child.stdin.end(prompt);
      const read = (stream: Readable, onLine: (line: string | null) => void): Promise<void> =>
        eachLine(stream, (line) => onLine(line && listener.clean(line)));
      const [exit] = await Promise.all([ended, read(child.stdout, onStdout), read(child.stderr, onStderr)]);
      const stopped = signal.aborted ? whyStopped(signal) : lingered && exit.signal !== null ? "lingered" : null;
      const error = transcript.error || (exit.exitCode ? cut(oneLine(lastComplaint), 400) : "");
      return { ending: { ...exit, stopped, turn: transcript.turn, error }, transcript };
    } finally {
      clearTimeout(linger);
      await this.discard();
    }
  }

  async discard(): Promise<void> {
    this.tree.kill();
    await Promise.all([this.tree.ended, this.proxy?.stop()]);
    for (const stream of this.tree.child.stdio) stream?.destroy();
  }
}
