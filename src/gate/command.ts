import { withUnixLineEnds } from "../text.ts";
import type { People } from "./people.ts";
import type { Post } from "./pull-request.ts";

export type Command = { kind: "rework" | "waive"; text: string };
export type PostedCommand = Command & { post: Post };

const COMMAND = /^\/rework(?![\w/-])[:,.]?\s*(waive(?![\w-])[:,.]?)?/i;

export function parseCommand(body: string): Command | null {
  const text = withUnixLineEnds(body).replace(/^[\s\u200b]+/, "");
  // Only full-width ASCII is folded, one character for one, so that the rest can be cut from the original.
  const match = COMMAND.exec(text.replace(/[\uff01-\uff5e]/g, (character) => character.normalize("NFKC")));
  return match && { kind: match[1] ? "waive" : "rework", text: text.slice(match[0].length).trim() };
}

/** The command that a post gives, why it is not obeyed, or null when it gives none. */
export function commandIn(post: Post, people: People): PostedCommand | { refusal: string; post: Post } | null {
  const command = parseCommand(post.body);
  if (!command) return null;
  const refuse = (refusal: string): { refusal: string; post: Post } => ({ refusal, post });
  if (command.kind === "rework") {
    if (!people.mayCommand(post.author))
      return refuse("`/rework` needs write access, or a place in `allow-users` or `allow-bot-users`.");
    return people.isUntampered(post)
      ? { ...command, post }
      : refuse("Someone unauthorised edited this command. Write it again.");
  }
  if (!people.isWriter(post.author)) return refuse("A waiver needs write access.");
  // A waiver is recorded under its author's name, so nobody else may have had a hand in it.
  if (post.editor !== undefined && post.editor !== post.author)
    return refuse("Someone else edited this waiver. Write it again.");
  return command.text ? { ...command, post } : refuse("A waiver needs a reason: write `/rework waive <reason>`.");
}
