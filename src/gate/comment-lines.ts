// Quotes are read line by line: Markdown would take a line right below a quote for part of the quote.
import { linesOfCode } from "../markdown-blocks.ts";
import { withUnixLineEnds } from "../text.ts";
import type { Post } from "./pull-request.ts";

/** A line of a comment. `literal` is code or an HTML comment. Only `prose` can be a command. */
export type Line = { kind: "prose" | "literal" | "quote"; text: string };

export type Comment = Pick<Post, "body" | "isEmail">;

const QUOTE = /^[\s\u200b]*(?:(?:[-*+]|\d+[.)])\s+)?[>＞]/;
const ENCLOSURES: [opening: RegExp, closing: RegExp, kind: Line["kind"]][] = [
  [/^[^`]*<blockquote\b/i, /<\/blockquote>/i, "quote"],
  [/^[^`]*<(?:pre|code)\b/i, /<\/(?:pre|code)>/i, "literal"],
  [/^\s*<!--/, /-->/, "literal"],
];
/** From such a line on, an e-mail holds only a signature, or an earlier message with no `>` before it. */
const END_OF_EMAIL = new RegExp(
  `^(?:${[
    "-- $",
    "-{2,} ?(?:Original Message|Forwarded message|元のメッセージ|転送メッセージ)",
    "(?:_{10,99}\\n+)?\\**(?:From|Von|De|差出人) ?[:：].*\\n\\**(?:Sent|Date|Gesendet|Envoyé|Enviado|送信日時|日付) ?[:：]",
    "(?:—\\n)?Reply to this email directly",
  ].join("|")})`,
  "im",
);
const MOBILE_SIGNATURE =
  /^(?:Sent from (?:my|Outlook|Mail|Yahoo)\b.{0,30}|Get Outlook for .*|(?:iPhone|iPad|Android|Galaxy|Xperia|スマートフォン).{0,10}から送信)$/i;
const ATTRIBUTION = /^(?:On .*\d{2}.*(?:wrote:|@\S*>|\s<)|.*\d.*<\S*@\S*>.*[:：]|(?:\S*@\S*> )?wrote:)$/;

/** Of a comment that came by e-mail, those that the mail client added are left out. */
export function linesOf({ body, isEmail }: Comment): Line[] {
  const lines = kindsOf(body);
  if (!isEmail) return lines;
  const prose = lines.map(({ kind, text }) => (kind === "prose" ? text : ">")).join("\n");
  const end = END_OF_EMAIL.exec(prose)?.index;
  return lines
    .slice(0, end === undefined ? undefined : prose.slice(0, end).split("\n").length - 1)
    .filter(({ kind, text }) => kind !== "prose" || !isAddedByClient(text.trim()));
}

function isAddedByClient(line: string): boolean {
  return line.length < 200 && (MOBILE_SIGNATURE.test(line) || ATTRIBUTION.test(line));
}

function kindsOf(body: string): Line[] {
  const code = linesOfCode(body);
  let open: { kind: Line["kind"]; closing: RegExp } | undefined;
  return withUnixLineEnds(body)
    .split("\n")
    .map((text, index): Line => {
      if (!open) {
        if (code[index]) return { kind: "literal", text };
        if (QUOTE.test(text)) return { kind: "quote", text };
        const [, closing, kind] = ENCLOSURES.find(([opening]) => opening.test(text)) ?? [];
        if (!closing || !kind) return { kind: "prose", text };
        open = { kind, closing };
      }
      const { kind, closing } = open;
      if (closing.test(text)) open = undefined;
      return { kind, text };
    });
}

export function textOf(lines: Line[]): string {
  return lines
    .map(({ text }) => text)
    .join("\n")
    .trim();
}

export function withoutQuotes(lines: Line[]): string {
  return textOf(lines.filter(({ kind }) => kind !== "quote"));
}
