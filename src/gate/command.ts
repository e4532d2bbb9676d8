import { type Comment, type Line, linesOf, withoutQuotes } from "./comment-lines.ts";
import type { People } from "./people.ts";
import type { Post } from "./pull-request.ts";
import { isMarked } from "./record.ts";

export type CommandKind = "rework" | "waive" | "stop" | "resume" | "apply" | "undo" | "help";
/** `text` is the guidance of a rework, or the reason for anything else, without what it quotes. */
export type Command = { kind: CommandKind; text: string; isUnclear?: true };
export type PostedCommand = Command & { post: Post };

const SLASH_REWORK = /^(?:@[\w[\]-]+[\s,:]+)*\/rework(?![\w/-])(?:[:,.!。、](?!\w))?\s*/i;
/** That makes a line code, or look as if it were. */
const INDENTED = /^(?: {4}| {0,3}\t)/;
const FILLERS =
  "(?:\\s+(?:please|pls|now|it|this|that|all|anyway|thanks|(?:the|this|that) (?:patch|fix|commit|change)))*";
const PUNCTUATION = "(?:[:;,.!?。、—–]|-(?=\\s))+(?!\\w)";
/** A verb that runs on into a sentence is guidance, as in "apply the same fix to tax.js". */
const STANDS_ALONE = `${FILLERS}\\s*(?:$|(${PUNCTUATION})|(?<=\\s)(?=\\())`;
const VERBS: [CommandKind, RegExp][] = [
  ["waive", new RegExp(`^waive(?![\\w(-]|\\.\\w)\\s*(${PUNCTUATION}|[:;,。、—–])?`, "i")],
  ["stop", new RegExp(`^(?:stop|pause|cancel|abort|停止|中止|止めて)${STANDS_ALONE}`, "i")],
  // To push against a stop is the worse mistake. One more word is no guidance, and "I" is no object of the verb.
  ["stop", /^stop(?=\s+(?:\p{L}+[.!]*$|(?:I|we)(?:\s|['’])))/iu],
  ["resume", new RegExp(`^(?:resume|再開)${STANDS_ALONE}`, "i")],
  ["apply", new RegExp(`^apply${STANDS_ALONE}`, "i")],
  ["undo", new RegExp(`^(?:undo|revert)${STANDS_ALONE}`, "i")],
  ["help", new RegExp(`^(?:(?:--)?help|\\?)${STANDS_ALONE}`, "i")],
];
const LIST_ITEM = /^\s*(?:[-*+・]|\d+[.)])\s/;

/** `mark` is the punctuation after its verb. */
type CommandLine = Pick<Command, "kind" | "text"> & { mark: string };

/** Only full-width ASCII is folded, one character for one, so that the rest can be cut from the original. */
function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (character) => character.normalize("NFKC"));
}

function commandOn({ kind, text }: Line): CommandLine | null {
  if (kind !== "prose" || INDENTED.test(text)) return null;
  const trimmed = text.replace(/^[\s\u200b]+/, "").trimEnd();
  const line = /^(`{1,3}|\*\*)([^`]+)\1[.!]?$/.exec(trimmed)?.[2]?.trim() ?? trimmed;
  const start = SLASH_REWORK.exec(halfWidth(line))?.[0];
  if (start === undefined) return null;
  const rest = line.slice(start.length);
  for (const [verb, pattern] of VERBS) {
    const [words, mark = ""] = pattern.exec(halfWidth(rest)) ?? [];
    if (words !== undefined) return { kind: verb, text: rest.slice(words.length).trim(), mark };
  }
  return { kind: "rework", text: rest, mark: "" };
}

function commandLinesOf(comment: Comment): { line: Line; command: CommandLine | null }[] {
  if (isMarked(comment.body) || !/\/rework/i.test(halfWidth(comment.body))) return [];
  return linesOf(comment).map((line) => ({ line, command: commandOn(line) }));
}

/** The comment's lines, with what follows the commands of one kind in place of those, and without other commands. */
export function linesBeside(comment: Comment, kind: CommandKind): Line[] {
  return commandLinesOf(comment).flatMap(({ line, command }): Line[] => {
    if (!command) return [line];
    return command.kind === kind ? [{ ...line, text: command.text }] : [];
  });
}

/** Each kind of command that begins a line of the comment. The other lines go with it. */
export function parseCommands(comment: Comment): Command[] {
  const lines = commandLinesOf(comment);
  const kinds = new Set(lines.flatMap(({ command }) => command?.kind ?? []));
  return [...kinds].map((kind) => {
    // A reason begins on its command's line. What merely follows may be a signature.
    const hasText = kind === "rework" || lines.some(({ command }) => command?.kind === kind && command.text !== "");
    const isUnclear = lines.some(({ command }, index) => {
      if (command?.kind !== kind) return false;
      const below = lines.slice(index + 1, index + 4).map((each) => (each.command ? "" : withoutQuotes([each.line])));
      return asksForMore(command, below);
    });
    return { kind, text: hasText ? withoutQuotes(linesBeside(comment, kind)) : "", ...(isUnclear && { isUnclear }) };
  });
}

/** These three are hard to take back, so they are not obeyed as a question, or with what may be a condition. */
function asksForMore({ kind, text, mark }: CommandLine, below: string[]): boolean {
  const isQuestion = mark.includes("?") || halfWidth(text).endsWith("?");
  if (kind === "waive") return isQuestion;
  if (kind !== "apply" && kind !== "undo") return false;
  if (text !== "") return isQuestion || mark !== ":";
  const next = below.find(Boolean);
  return isQuestion || (next !== undefined && (mark === ":" || below[0] !== "" || LIST_ITEM.test(next)));
}

const WHAT_TO_WRITE: Partial<Record<CommandKind, string>> = {
  waive: "Write `/rework waive <reason>` to waive, or `/rework <guidance>` to have it fixed.",
  apply: "Write `/rework apply` alone to push the held patch as it is, or `/rework <guidance>` to have it changed.",
  undo: "Write `/rework undo` alone to revert the whole fix, or `/rework <guidance>` to have it changed.",
};

/** Why the command is not obeyed; null when it is. */
export function whyRefused({ kind, text, post, isUnclear }: PostedCommand, people: People): string | null {
  if (isUnclear) return `That could be read in two ways, so nothing was done. ${WHAT_TO_WRITE[kind]}`;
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
