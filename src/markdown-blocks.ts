// The blocks of a comment, as GitHub shows them.
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { withUnixLineEnds } from "./text.ts";

/** What is inline is not parsed, which for some texts would take quadratic time. */
export function blocksIn(markdown: string): MarkedToken[] {
  const text = withUnixLineEnds(markdown);
  try {
    return new Lexer().blockTokens(text, []) as MarkedToken[];
  } catch {
    // Thousands of nested quotes or lists overflow the stack. As code, the text can neither command nor suggest.
    return [{ type: "code", raw: text, text }];
  }
}

/** Those in lists too, and with `inQuotes` those in quotes. */
export function codeBlocksIn(blocks: MarkedToken[], inQuotes = false): Tokens.Code[] {
  const within = (tokens: Token[]): Tokens.Code[] => codeBlocksIn(tokens as MarkedToken[], inQuotes);
  return blocks.flatMap((block) => {
    if (block.type === "code") return [block];
    if (block.type === "list") return within(block.items.flatMap(({ tokens }) => tokens));
    return block.type === "blockquote" && inQuotes ? within(block.tokens) : [];
  });
}

/** For each line of the text, whether it belongs to a block of code. */
export function linesOfCode(markdown: string, inQuotes = false): boolean[] {
  const lines = bareLinesOf(withUnixLineEnds(markdown));
  const isCode = lines.map(() => false);
  let next = 0;
  // Blocks come without their places, so each is looked for from where the one before it ended.
  for (const block of blocksIn(markdown)) {
    const code = new Set(codeBlocksIn([block], inQuotes).flatMap(({ raw }) => bareLinesOf(raw)));
    for (const line of bareLinesOf(block.raw)) {
      const at = line === "" ? -1 : lines.indexOf(line, next);
      if (at < 0) continue;
      isCode[at] = code.has(line);
      // Blank lines between two lines of one block of code belong to it.
      if (isCode[at] && isCode[next - 1]) isCode.fill(true, next, at);
      next = at + 1;
    }
  }
  return isCode;
}

/** Without what a list or a quote around them adds. */
function bareLinesOf(text: string): string[] {
  return text.split("\n").map((line) => line.replace(/^[\s>]+/, "").trimEnd());
}
