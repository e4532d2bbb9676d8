// What the model's service says can name an organisation, a project or the end of a key. So only the job's log gets it.
import { Event } from "../../codex/events.ts";
import { parseJson } from "../../text.ts";
import type { Ending } from "../../verdict/evidence.ts";

const SEE_LOG = "see the job's log";

export function withErrorLogged(ending: Ending, log: (line: string) => void): Ending {
  if (ending.error === "") return ending;
  log(`  Codex ended with: ${ending.error}`);
  return { ...ending, error: SEE_LOG };
}

/** For a line of Codex's JSONL. */
export function withoutServiceMessage(line: string): string {
  const event = line.includes('"error"') ? parseJson(Event, line) : null;
  if (event?.type === "error") return JSON.stringify({ ...event, message: SEE_LOG });
  return event?.type === "turn.failed" ? JSON.stringify({ ...event, error: { message: SEE_LOG } }) : line;
}
