import * as z from "zod";
import { cut, oneLine, parseJson } from "../text.ts";
import type { Event } from "./events.ts";

const Summarised = z.object({ summary: z.string() });

/** One readable line for an event, or nothing. Output of commands stays in the evidence. */
export function progressLine(event: Event): string | undefined {
  const line = describe(event);
  return line && oneLine(cut(line, 300));
}

function describe(event: Event): string | undefined {
  if (event.type === "error") return `! ${event.message}`;
  if (event.type === "turn.failed") return `! ${event.error.message}`;
  if (event.type !== "item.started" && event.type !== "item.completed") return undefined;
  const { item } = event;
  if (event.type === "item.started") {
    return item.type === "command_execution"
      ? `$ ${item.command.replace(/^\S*sh -l?c (['"]?)(.*)\1$/s, "$2")}`
      : undefined;
  }
  switch (item.type) {
    case "command_execution":
      return item.exit_code ? `(exit ${item.exit_code})` : undefined;
    case "file_change":
      return `patch ${item.changes.map(({ path }) => path).join(", ")}`;
    case "agent_message":
      return `says: ${parseJson(Summarised, item.text)?.summary ?? item.text}`;
    case "error":
      return `! ${item.message}`;
  }
}
