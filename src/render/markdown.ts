// Text from a model or a reviewer goes into Markdown only through `plain`, `code`, `foldedCode` and `quotedProse`.
import { blocks, byteLength, cut, fenced, longestBacktickRun, oneLine, printable } from "../text.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
export const ZERO_WIDTH_SPACE = "\u200b";

/** One line of text that stays text. Its code spans stay code. It must not begin a line. */
export function plain(text: string): string {
  return oneLine(text)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? code(part) || " " : escaped(part)))
    .join("");
}

export function escaped(text: string): string {
  return (
    text
      .replace(/[\\`*_[\]|~$]/g, "\\$&")
      .replace(/[&<>]/g, (character) => ENTITIES[character] ?? "")
      // GitHub finds mentions, references and bare links after it has undone the escapes.
      .replace(/[@#]|:(?=\/\/)|www(?=\.)|GH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
  );
}

export function code(text: string): string {
  const line = oneLine(text);
  if (line === "") return "";
  const ticks = "`".repeat(longestBacktickRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** The label must be Markdown already. What is no web address is left unlinked. */
export function link(label: string, url: string | null): string {
  return url !== null && /^https?:\/\/[^\s<>()|\\]+$/.test(url) ? `[${label}](${url})` : label;
}

export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

export function foldedCode(title: string, text: string, language: string, bytes: number, caption = ""): string {
  if (text.trim() === "") return "";
  const isCut = byteLength(text) > bytes;
  return folded(
    title,
    blocks(
      caption,
      fenced(printable(cut(text, bytes)), language),
      isCut && "Cut short. The whole of it is in the evidence.",
    ),
  );
}

export function table(header: string[], rows: (string | number)[][]): string {
  // A bar ends a cell even inside a code span, and an entity is the one form that no backslash can undo.
  const cell = (content: string | number): string => String(content).replace(/\\?\|/g, "&#124;");
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}
