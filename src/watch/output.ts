// What the user's command printed, as an attempt.
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as z from "zod";
import type { Event } from "../codex/events.ts";
import { eachLine } from "../codex/lines.ts";
import { Transcript } from "../codex/transcript.ts";
import type { EvidenceDirectory } from "../rework/evidence/directory.ts";
import type { Secrets } from "../system/secrets.ts";
import { cut, oneLine, parseJson } from "../text.ts";
import { withOutage } from "../verdict/ending.ts";
import { type Attempt, type Ending, unobservedAttempt } from "../verdict/evidence.ts";
import { Report } from "../verdict/report.ts";
import type { Command, RunningCommand } from "./command.ts";

const LONGEST_TAIL = 2 ** 18;
const LONGEST_MESSAGE = 4000;

/** Whoever owns up is believed, even without the rest of a report. */
const Admission = z
  .object({ status: z.enum(["incomplete", "needs_input"]), summary: z.string().catch("") })
  .transform((admission): Report => ({ ...admission, changed_files: [], evidence: [] }));

export type Output = {
  transcript: Transcript;
  /** The end of its standard output, and the last line of its standard error. */
  tail: string;
  lastComplaint: string;
};

export type OutputRequest = Pick<Command, "onOutput"> & {
  secrets: Secrets;
  directory: EvidenceDirectory;
  onEvent: (event: Event, transcript: Transcript) => void;
};

/** Passes the output on as it is, and keeps it in the evidence without secrets. */
export async function readOutput(running: RunningCommand, request: OutputRequest): Promise<Output> {
  const { secrets, directory, onOutput, onEvent } = request;
  const transcript = new Transcript();
  let [tail, lastComplaint] = ["", ""];

  const read = async (
    stream: "stdout" | "stderr",
    name: string,
    onLine: (line: string | null) => void,
  ): Promise<void> => {
    async function* passedOn(): AsyncIterable<Buffer> {
      for await (const chunk of running[stream]) {
        onOutput(chunk, stream);
        yield chunk;
      }
    }
    using log = directory.openLog(name);
    await eachLine(passedOn(), (line) => {
      const clean = line && secrets.redact(line);
      log.write(clean ?? "{ (a line too long to keep)");
      onLine(clean);
    });
  };
  await Promise.all([
    read("stdout", "events.jsonl", (line) => {
      const event = transcript.read(line);
      if (event) onEvent(event, transcript);
      tail += `${line ?? ""}\n`;
      if (tail.length > 2 * LONGEST_TAIL) tail = tail.slice(-LONGEST_TAIL);
    }),
    read("stderr", "stderr.log", (line) => {
      transcript.readStderr(line ?? "");
      if (line?.trim()) lastComplaint = line;
    }),
  ]);
  if (!isCodex(transcript))
    fs.renameSync(path.join(directory.path, "events.jsonl"), path.join(directory.path, "stdout.log"));
  return { transcript, tail: stripVTControlCharacters(tail).trim(), lastComplaint };
}

/** The attempt as far as the output and the exit tell it. */
export function attemptIn({ transcript, tail, lastComplaint }: Output, exit: Omit<Ending, "turn" | "error">): Attempt {
  const complaint = exit.exitCode ? cut(oneLine(stripVTControlCharacters(lastComplaint)), 400) : "";
  if (!isCodex(transcript)) {
    const lastMessage = tail.length > LONGEST_MESSAGE ? `…${tail.slice(-LONGEST_MESSAGE)}` : tail;
    const attempt = unobservedAttempt({ ...exit, turn: "completed", error: complaint });
    return { ...attempt, ...claimIn(tail), lastMessage, isOtherCommand: true };
  }
  const { turn, error, finalMessage } = transcript;
  const attempt = transcript.toAttempt(withOutage({ ...exit, turn, error: turn === "failed" ? error : complaint }));
  return { ...attempt, ...claimIn(finalMessage), lastMessage: bothEndsOf(finalMessage) };
}

/** What is left undone is usually admitted at the end. */
function bothEndsOf(message: string): string {
  const half = LONGEST_MESSAGE / 2;
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, half)}…${message.slice(-half)}` : message;
}

/** Other JSON beside Codex's must not hide a turn that failed. */
function isCodex({ isCodexLog, threadId }: Transcript): boolean {
  return isCodexLog || threadId !== "";
}

/** A report ends the message, in a fence or not. Other words may come before it. */
function claimIn(message: string): Pick<Attempt, "report" | "isProse"> {
  const text = message.trim().replace(/\s*```$/, "");
  const starts = text.endsWith("}") ? [...text.matchAll(/(?<=^|\n|```\w*)[ \t]*\{/g)].slice(-200) : [];
  const report = starts.map(({ index }) => parseJson(Report.or(Admission), text.slice(index))).find(Boolean);
  return report ? { report } : { report: null, isProse: true };
}
