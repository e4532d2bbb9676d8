// What the model is given of a post.
import { oneLine } from "../text.ts";
import { type Line, linesOf, textOf } from "./comment-lines.ts";
import { isBot, type People } from "./people.ts";
import { type Conversation, type Post, postsOf, versionOf } from "./pull-request.ts";
import { isMarked } from "./record.ts";
import { visibleText } from "./visible-text.ts";

const LEFT_OUT = "[quotation left out]";
/** A shorter line is in many a post by chance. It counts only as part of a quote that repeats one as a whole. */
const SHORTEST_REPEAT = 16;

/** Gives an authorised post whole, but for what its quotes repeat of an unauthorised one. */
export class Words {
  private readonly known = new Map<Post, string>();
  private posts: { post: Post; text: string }[] | undefined;
  private readonly conversation: Conversation;
  private readonly people: People;

  constructor(conversation: Conversation, people: People) {
    this.conversation = conversation;
    this.people = people;
  }

  of(post: Post): string {
    const words = this.known.get(post) ?? this.ofLines(post, linesOf(post));
    this.known.set(post, words);
    return words;
  }

  ofDescription(): string {
    // It may have been edited to quote any post.
    return this.of({ ...descriptionOf(this.conversation), editedAt: "9999" });
  }

  /** For some of the post's lines. */
  ofLines(post: Post, lines: Line[]): string {
    const runs: Line[][] = [];
    for (const line of lines) {
      const last = runs.at(-1);
      if (line.kind === "quote" && last?.[0]?.kind === "quote") last.push(line);
      else runs.push([line]);
    }
    const text = textOf(runs.flatMap((run) => (run[0]?.kind === "quote" ? this.withoutRepeats(post, run) : run)));
    return post.author !== null && isBot(post.author) ? visibleText(text) : text;
  }

  private withoutRepeats(post: Post, quote: Line[]): Line[] {
    const leftOut: Line = { kind: "quote", text: LEFT_OUT };
    if (this.isUnauthorised(post, comparable(textOf(quote)))) return [leftOut];
    const lines = quote.map((line) => {
      const text = comparable(line.text);
      return text.length >= SHORTEST_REPEAT && this.isUnauthorised(post, text) ? leftOut : line;
    });
    return lines.filter((line, index) => line !== leftOut || lines[index - 1] !== leftOut);
  }

  /** Whether the first to write this was unauthorised. So nobody can have words cut by copying them, or the diff. */
  private isUnauthorised(quoting: Post, quote: string): boolean {
    if (quote === "") return false;
    const { threads } = this.conversation;
    this.posts ??= [descriptionOf(this.conversation), ...postsOf(this.conversation)]
      .toSorted((a, b) => a.at.localeCompare(b.at))
      .map((post) => ({ post, text: comparable(post.body) }));
    const first = this.posts.find(
      ({ post, text }) => post.id !== quoting.id && post.at <= versionOf(quoting) && text.includes(quote),
    )?.post;
    if (!first || (first.isOwn && isMarked(first.body)) || this.people.isHeard(first)) return false;
    return !threads.some(({ diffHunk = "" }) => comparable(diffHunk).includes(quote));
  }
}

function descriptionOf({ author, details }: Conversation): Post {
  return { id: "", url: "", author, editor: details?.editor, body: details?.description ?? "", at: "", isOwn: false };
}

/** Without the marks of a quote, and however its lines were broken. */
function comparable(text: string): string {
  return oneLine(text.replace(/<\/?blockquote>/gi, " ").replace(/^[ \t\u200b]*(?:[-*+] +)?[>＞][ \t>＞]*/gm, ""));
}
