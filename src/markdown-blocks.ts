// The blocks of a comment, as GitHub shows them.
import { Lexer, type MarkedToken, type Tokens } from "marked";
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

/** Those in lists too, but not those in quotes. */
export function codeBlocksIn(blocks: MarkedToken[]): Tokens.Code[] {
  return blocks.flatMap((block) => {
    if (block.type === "code") return [block];
    return block.type === "list" ? codeBlocksIn(block.items.flatMap(({ tokens }) => tokens as MarkedToken[])) : [];
  });
}

/** For each line of the text, whether it belongs to a block of code. */
export function linesOfCode(markdown: string): boolean[] {
  const lines = withUnixLineEnds(markdown)
    .split("\n")
    .map((line) => line.trim());
  const isCode = lines.map(() => false);
  let next = 0;
  // Blocks come without their places, so each is looked for from where the one before it ended.
  for (const block of blocksIn(markdown)) {
    const code = new Set(codeBlocksIn([block]).flatMap(({ raw }) => filledLinesOf(raw)));
    for (const line of filledLinesOf(block.raw)) {
      const at = lines.indexOf(line, next);
      if (at < 0) continue;
      isCode[at] = code.has(line);
      next = at + 1;
    }
  }
  return isCode;
}

function filledLinesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}
