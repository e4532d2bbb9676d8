// A model's Markdown is parsed and written anew, so only what is listed here can come out of it.
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { blocks, fenced, printable, withUnixLineEnds } from "../text.ts";
import { code, escaped, table, ZERO_WIDTH_SPACE } from "./markdown.ts";

/** GitHub would draw these, or offer to commit them. */
const ACTIVE_LANGUAGE = /^(?:suggestion|mermaid|math|geojson|topojson|stl)/i;
const DEEPEST_NESTING = 8;
/** Each level lengthens every line within it. */
const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|[-*+][ \\t]|\\d+[.)][ \\t])){${DEEPEST_NESTING}}`, "m");

/** Keeps paragraphs, lists, tables, emphasis and code. It cannot mention, link, embed, or pass for the Action's words. */
export function quotedProse(markdown: string): string {
  const text = printable(withUnixLineEnds(markdown));
  try {
    return quoted(TOO_DEEP.test(text) ? fenced(text) : blocksOf(Lexer.lex(text)));
  } catch {
    // Emphasis within emphasis can overflow the lexer's stack. The verdict must still be posted.
    return quoted(fenced(text));
  }
}

function quoted(markdown: string): string {
  return markdown && prefixed(markdown, "> ", "> ");
}

function prefixed(text: string, first: string, others: string): string {
  return text
    .split("\n")
    .map((line, index) => (index === 0 ? first + line : line ? others + line : others.trimEnd()))
    .join("\n");
}

function blocksOf(tokens: Token[]): string {
  return blocks(...(tokens as MarkedToken[]).map(block));
}

function block(token: MarkedToken): string {
  switch (token.type) {
    case "space":
    case "hr":
    case "checkbox":
      return "";
    case "code": {
      const language = /^[\w+#-]{1,20}(?!\S)/.exec(token.lang ?? "")?.[0] ?? "";
      return fenced(token.text, ACTIVE_LANGUAGE.test(language) ? "" : language);
    }
    case "list":
      return list(token);
    case "blockquote":
      return quoted(blocksOf(token.tokens));
    case "table": {
      const cells = (row: Tokens.TableCell[]): string[] => row.map(({ tokens }) => inline(tokens));
      return table(cells(token.header), token.rows.map(cells));
    }
    case "heading":
      return paragraph(`**${inline(token.tokens)}**`);
    case "paragraph":
    case "text":
      return paragraph(inline(token.tokens ?? [token]));
    default:
      return paragraph(escaped(token.raw));
  }
}

function list({ items, ordered, start, loose }: Tokens.List): string {
  const rendered = items.map(({ tokens, task, checked }, index) => {
    const marker = ordered ? `${Number(start) + index}. ` : "- ";
    const box = task ? (checked ? "☑ " : "☐ ") : "";
    // Without a blank line before it, a list within an item leaves the outer one tight.
    const content = blocksOf(tokens).replace(/^(.+)\n\n(?=- |1\. )/, (whole, line) => (loose ? whole : `${line}\n`));
    // Four spaces after the marker would make code of the item, so its content always starts with a visible character.
    return prefixed(box + content || ZERO_WIDTH_SPACE, marker, " ".repeat(marker.length));
  });
  return rendered.join(loose ? "\n\n" : "\n");
}

/** No line of it may start another kind of block. */
function paragraph(text: string): string {
  return text
    .split("\n")
    .map((line) => line.trim().replace(/^(?=[-+=:]|\d+[.)]|```|\*+(?:\s|$))/, ZERO_WIDTH_SPACE))
    .filter(Boolean)
    .join("\n");
}

type Span = { kind: "text" | "code" | "mark"; text: string };

function inline(tokens: Token[]): string {
  const spans: Span[] = [];
  // Neighbouring text is escaped as one, since a link or a mention may be split over tokens.
  for (const span of spansOf(tokens)) {
    const last = spans.at(-1);
    if (last?.kind === "text" && span.kind === "text") last.text += span.text;
    else if (last?.kind === "code" && span.kind === "code") spans.push({ kind: "text", text: " " }, span);
    else spans.push(span);
  }
  const render = { text: escaped, code: (text: string): string => code(text) || " ", mark: String };
  return spans.map(({ kind, text }) => render[kind](text)).join("");
}

function spansOf(tokens: Token[]): Span[] {
  const text = (words: string): Span => ({ kind: "text", text: words });
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    switch (token.type) {
      case "codespan":
        return [{ kind: "code", text: token.text }];
      case "strong":
      case "em": {
        const mark = token.type === "em" ? "*" : "**";
        return [{ kind: "mark", text: mark }, ...spansOf(token.tokens), { kind: "mark", text: mark }];
      }
      case "link":
      case "image": {
        const address: Span = { kind: "code", text: token.href };
        return token.raw.includes("](") || token.raw.startsWith("[")
          ? [...spansOf(token.tokens), text(" ("), address, text(")")]
          : [{ kind: "code", text: token.text }];
      }
      case "br":
        return [text("\n")];
      case "text":
      case "escape":
        return [text(token.text)];
      default:
        return [text(token.raw)];
    }
  });
}
