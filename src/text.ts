import type * as z from "zod";

const ELLIPSIS = "…";

export function byteLength(text: string): number {
  return Buffer.byteLength(text);
}

/** At most `bytes` of UTF-8, cut between characters and marked where it was cut. */
export function cut(text: string, bytes: number): string {
  if (byteLength(text) <= bytes) return text;
  const room = new Uint8Array(Math.max(0, bytes - byteLength(ELLIPSIS)));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}

/** Control and bidirectional characters could restyle a terminal or reorder what a reader sees. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
}

export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " ")).trim();
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

/** For versions such as 2.39.5. */
export function isOlder(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}

/** The first `most` items, and how many more there are. */
export function firstFew(items: string[], most: number, show: (item: string) => string): string {
  const shown = items.slice(0, most).map(show).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** The parts that are there, with a blank line between them. */
export function blocks(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** One word for `sh`, whatever the text holds. */
export function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** A fence longer than any run of backticks inside cannot be closed by the text. */
export function fenced(text: string, language = ""): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

export function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** Null for text that is not JSON of that shape. */
export function parseJson<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> | null {
  try {
    return schema.safeParse(JSON.parse(text)).data ?? null;
  } catch {
    return null;
  }
}
