import { type Line, linesOf, withoutQuotes } from "./own-words.ts";
import type { People } from "./people.ts";
import type { Post } from "./pull-request.ts";
import { isMarked } from "./record.ts";

export type CommandKind = "rework" | "waive" | "stop" | "resume" | "apply" | "undo" | "help";
/** `text` is the guidance of a rework, or the reason for anything else. */
export type Command = { kind: CommandKind; text: string };
export type PostedCommand = Command & { post: Post };

const SLASH_REWORK = /^(?:@[\w[\]-]+[\s,:]+)*\/rework(?![\w/-])(?:[:,.!。、](?!\w))?\s*/i;
const SEPARATOR = "[:;,.!。、—–]|-(?=\\s)";
/** A verb that runs on into a sentence is guidance, as in "apply the same fix to tax.js". */
const STANDS_ALONE = `(?:\\s+(?:please|pls|now|it|this|that|all|anyway|thanks|(?:the|this|that) (?:patch|fix|commit|change)))*\\s*(?:$|(?:${SEPARATOR})+(?!\\w)|(?<=\\s)(?=\\())`;
const VERBS: [CommandKind, RegExp][] = [
  ["waive", new RegExp(`^waive(?![\\w(-]|\\.\\w)\\s*(?:${SEPARATOR})*`, "i")],
  // To push against a stop is the worse mistake, so only the likes of "stop using var" are guidance.
  ["stop", new RegExp(`^stop(?![\\w(-]|\\.\\w)(?!\\s+(?!(?:re)?work|push|every)\\w+ing\\b)\\s*(?:${SEPARATOR})*`, "i")],
  ["stop", new RegExp(`^(?:pause|cancel|abort|停止|中止|止めて)${STANDS_ALONE}`, "i")],
  ["resume", new RegExp(`^(?:resume|再開)${STANDS_ALONE}`, "i")],
  ["apply", new RegExp(`^apply${STANDS_ALONE}`, "i")],
  ["undo", new RegExp(`^(?:undo|revert)${STANDS_ALONE}`, "i")],
  ["help", new RegExp(`^(?:(?:--)?help\\??|\\?)${STANDS_ALONE}`, "i")],
];

/** Only full-width ASCII is folded, one character for one, so that the rest can be cut from the original. */
function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (character) => character.normalize("NFKC"));
}

function commandOn({ kind, text }: Line): Command | null {
  if (kind !== "prose") return null;
  const trimmed = text.replace(/^[\s\u200b]+/, "").trimEnd();
  const line = /^(`+|\*\*)([^`]+)\1[.!]?$/.exec(trimmed)?.[2]?.trim() ?? trimmed;
  const start = SLASH_REWORK.exec(halfWidth(line))?.[0];
  if (start === undefined) return null;
  const rest = line.slice(start.length);
  for (const [verb, pattern] of VERBS) {
    const words = pattern.exec(halfWidth(rest))?.[0];
    if (words !== undefined) return { kind: verb, text: rest.slice(words.length).trim() };
  }
  return { kind: "rework", text: rest };
}

/** Each kind of command that begins a line of the comment. The other lines go with it. */
export function parseCommands(body: string): Command[] {
  if (isMarked(body)) return [];
  const lines = linesOf(body).map((line) => ({ line, command: commandOn(line) }));
  const kinds = new Set(lines.flatMap(({ command }) => command?.kind ?? []));
  return [...kinds].map((kind) => {
    // A reason begins on its command's line. What merely follows may be a signature.
    const hasText = kind === "rework" || lines.some(({ command }) => command?.kind === kind && command.text !== "");
    const own = lines.flatMap(({ line, command }): Line[] => {
      if (!command) return [line];
      return command.kind === kind ? [{ ...line, text: command.text }] : [];
    });
    return { kind, text: hasText ? withoutQuotes(own) : "" };
  });
}

/** Whether the author's own words name the command at all, as in "please /rework this". */
export function mentionsCommand(body: string): boolean {
  return /(?<![\w/])\/rework(?![\w/-])/i.test(halfWidth(withoutQuotes(linesOf(body))));
}

/** Why the command is not obeyed; null when it is. */
export function whyRefused({ kind, text, post }: PostedCommand, people: People): string | null {
  if (kind === "waive" || kind === "apply") {
    if (!people.isWriter(post.author)) return `\`/rework ${kind}\` needs write access.`;
    // It is recorded under its author's name, so nobody else may have had a hand in it.
    if (post.editor !== undefined && post.editor !== post.author)
      return "Someone else edited this command. Write it again.";
    // The placeholder is what someone writes to explain the command.
    const hasReason = text !== "" && !text.includes("<reason>");
    return kind === "waive" && !hasReason
      ? "A waiver needs a reason on the same line: `/rework waive <reason>`."
      : null;
  }
  const isOpenToAuthor = kind === "stop" || kind === "resume" || kind === "help";
  if (!(isOpenToAuthor && people.isAuthor(post.author)) && !people.mayCommand(post.author))
    return "This command needs write access, or a place in `allow-users` or `allow-bot-users`.";
  return people.isUntampered(post) ? null : "Someone unauthorised edited this command. Write it again.";
}
