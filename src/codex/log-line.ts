import { stripVTControlCharacters } from "node:util";

/** A line of a log, which a runner or a wrapper may have saved with a timestamp or a tag before it. */
export type LogLine =
  | { kind: "json"; prefix: string; json: unknown }
  | { kind: "broken"; prefix: string; text: string }
  | { kind: "text"; text: string };

/** The first brace that is no part of a tag such as `job{id=1}`. */
const OPENING_BRACE = /\{(?![\w=. -]*\})/;
const EVENT_OPENING = '{"type"';

export function parseLogLine(line: string): LogLine {
  const isBare = line.startsWith('{"') && line.endsWith("}");
  const text = isBare ? line : stripVTControlCharacters(line).trim();
  const start = isBare ? 0 : text.search(OPENING_BRACE);
  if (start === -1) return { kind: "text", text };
  const prefix = text.slice(0, start);
  if (start > 0 && !/^\{\s*"/.test(text.slice(start))) return { kind: "text", text };
  try {
    return { kind: "json", prefix, json: JSON.parse(text.slice(start)) };
  } catch {
    const wasEvent = start === 0 || EVENT_OPENING.startsWith(text.slice(start, start + EVENT_OPENING.length));
    return wasEvent ? { kind: "broken", prefix, text } : { kind: "text", text };
  }
}

/** Timestamps, counters and ids differ from line to line. The number of words around them does not. */
export function wordsIn(prefix: string): number {
  return prefix === "" ? 0 : (prefix.match(/\b[a-z]{3,}\b/gi)?.length ?? 0);
}
