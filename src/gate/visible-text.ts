// Much of a bot's comment is markup that no reader sees: hidden state, buttons, folds and badges.
import { linesOfCode } from "../markdown-blocks.ts";
import { withUnixLineEnds } from "../text.ts";

/** A longer address is a button that carries its payload, and no reference. */
const LONGEST_ADDRESS = 300;
const LAYOUT_TAGS =
  "a|b|blockquote|br|dd|details|div|dl|dt|em|h[1-6]|hr|i|img|p|picture|source|span|strong|sub|summary|sup";
/** Inline code comes first, and stays as it is. */
const MARKUP = new RegExp(
  `(\`[^\`\\n]*\`)|<!--[\\s\\S]*?(?:-->|($))|</?(?:${LAYOUT_TAGS})(?=[\\s/>])[^<>]*>|!\\[([^[\\]]*)\\]\\([^()]*\\)`,
  "g",
);
const LINK = /(`[^`\n]*`)|\[([^[\]]*)\]\(([^()\s]*)\)/g;

/** What a reader sees of a comment. Code stays byte for byte, and an image leaves its description. */
export function visibleText(markdown: string): string {
  const isCode = linesOfCode(markdown, true);
  const runs: string[][] = [];
  for (const [index, line] of withUnixLineEnds(markdown).split("\n").entries()) {
    if (index === 0 || isCode[index] !== isCode[index - 1]) runs.push([]);
    runs.at(-1)?.push(line);
  }
  const startsWithCode = Number(isCode[0] === true);
  return runs
    .map((lines, index) => (index % 2 === startsWithCode ? withoutMarkup(lines.join("\n")) : lines.join("\n")))
    .join("\n")
    .trim();
}

function withoutMarkup(text: string): string {
  const lines = text
    .replace(MARKUP, (markup, code?: string, unclosed?: string, description?: string) =>
      code || unclosed !== undefined ? markup : (description ?? /\salt="([^"]*)"/.exec(markup)?.[1] ?? ""),
    )
    .replace(LINK, (link, code?: string, label = "", address = "") =>
      code || address.length <= LONGEST_ADDRESS ? link : label,
    )
    .split("\n");
  const isBlank = (line: string | undefined): boolean => line !== undefined && !/[^\s>]/.test(line);
  return lines.filter((line, index) => !(isBlank(line) && isBlank(lines[index - 1]))).join("\n");
}
