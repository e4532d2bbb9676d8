import { progressLine } from "../codex/progress.ts";
import type { Turn, TurnResult } from "../codex/turn.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import type { Job } from "./job.ts";

const MOST_PROGRESS_LINES = 2000;

/** Runs a turn with its prompt and logs going to the evidence, and its progress to the log. */
export async function converse(
  { workshop, signal }: Job,
  turn: Turn,
  { prompt, directory, onQuiet }: { prompt: string; directory: EvidenceDirectory; onQuiet?: () => void },
): Promise<TurnResult> {
  const { secrets, host, repository } = workshop;
  directory.write("prompt.md", prompt);
  const [events, stderr] = [directory.openLog("events.jsonl"), directory.openLog("stderr.log")];
  let linesShown = 0;
  try {
    return await turn.run(secrets.redact(prompt), signal, {
      // Before anything is cut short: half a secret would no longer be recognised.
      clean: (line) => secrets.redact(line),
      stdout: events.write,
      stderr: stderr.write,
      event: (event, transcript) => {
        if (event.type === "item.completed" && transcript.isBetweenCommands) onQuiet?.();
        const line = progressLine(event);
        if (line && linesShown++ < MOST_PROGRESS_LINES) host.log(`  ${line.replaceAll(`${repository.root}/`, "")}`);
      },
    });
  } finally {
    events.close();
    stderr.close();
  }
}
