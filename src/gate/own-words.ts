// Quotes are read line by line: Markdown would take a line right below a quote for part of the quote.
import { linesOfCode } from "../markdown-blocks.ts";
import { oneLine, withUnixLineEnds } from "../text.ts";

/** A line of a comment. `literal` is code or an HTML comment, which is never a command. */
export type Line = { kind: "prose" | "literal" | "quote"; text: string };

const LEFT_OUT = "[quotation left out]";

const QUOTE = /^[\s\u200b]*(?:(?:[-*+]|\d+[.)])\s+)?[>＞]/;
const ENCLOSURES: [opening: RegExp, closing: RegExp, kind: Line["kind"]][] = [
  [/^[^`]*<blockquote\b/i, /<\/blockquote>/i, "quote"],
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

/** A comment's lines, without what an e-mail client added. */
export function linesOf(body: string): Line[] {
  const lines = kindsOf(body);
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
  const lines = withUnixLineEnds(body).split("\n");
  const code = linesOfCode(body);
  let open: { kind: Line["kind"]; closing: RegExp } | undefined;
  return lines.map((text, index): Line => {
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

export function withoutQuotes(lines: Line[]): string {
  return lines
    .flatMap(({ kind, text }) => (kind === "quote" ? [] : [text]))
    .join("\n")
    .trim();
}

/** What the comment's author wrote themselves. */
export function ownWords(body: string): string {
  return withoutQuotes(linesOf(body));
}

/** For a prompt. A quote may hold anybody's words, so it stays only where `mayStay` says so. */
export function withTrustedQuotes(lines: Line[], mayStay: (quote: string) => boolean): string {
  const runs: Line[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (line.kind === "quote" && last?.[0]?.kind === "quote") last.push(line);
    else runs.push([line]);
  }
  const isTrusted = (run: Line[]): boolean =>
    run[0]?.kind !== "quote" || mayStay(oneLine(run.map(({ text }) => text.replace(/^[\s>＞]+/, "")).join(" ")));
  return runs
    .map((run) => (isTrusted(run) ? run.map(({ text }) => text).join("\n") : LEFT_OUT))
    .join("\n")
    .trim();
}
