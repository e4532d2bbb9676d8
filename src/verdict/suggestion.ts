import { blocksIn, codeBlocksIn } from "../markdown-blocks.ts";
import { withUnixLineEnds } from "../text.ts";
import { squeeze } from "./citations.ts";
import type { Finding, Lines } from "./finding.ts";

/** The lines of each suggestion block. One that is quoted, inside another fence or never closed is none. */
export function suggestionsIn(comment: string): string[][] {
  return (
    codeBlocksIn(blocksIn(comment.trimEnd()))
      .filter(({ lang = "", raw }) => /^suggestion\b/i.test(lang) && isClosed(raw))
      // Only the fences around it tell one blank line from none.
      .map(({ text, raw }) => (text === "" && raw.trim().split("\n").length < 3 ? [] : text.split("\n")))
  );
}

function isClosed(block: string): boolean {
  const [first = "", ...rest] = block.trim().split("\n");
  const fence = /^(?:`+|~+)/.exec(first)?.[0] ?? "";
  const last = rest.at(-1)?.trim() ?? "";
  return last.startsWith(fence) && /^(?:`+|~+)$/.test(last);
}

/** Whether the file has at the finding's lines what the reviewer saw there, all of it on the new side of the diff. */
export function hasLinesAsReviewed({ lines, diffHunk, startsInDeletedLines }: Finding, content: string): boolean {
  if (lines === null || startsInDeletedLines) return false;
  const linesOf = (text: string): string[] => withUnixLineEnds(text).replaceAll("\ufeff", "").split("\n");
  const hunk = linesOf(diffHunk.replace(/\r?\n$/, "")).filter((line) => !/^(?:@@|\\)/.test(line));
  const commented = linesOf(content).slice(lines.start - 1, lines.end);
  // A hunk ends at the last commented line. The command line has none.
  const seen = diffHunk === "" ? [] : hunk.slice(-commented.length);
  return seen.every((line, index) => !line.startsWith("-") && line.slice(1) === commented.at(index - seen.length));
}

/** The one suggestion that is all of a comment, or undefined. */
export function plainSuggestionIn(comment: string): string[] | undefined {
  if (!/suggestion/i.test(comment)) return undefined;
  const [block, ...others] = blocksIn(comment).filter(({ raw }) => raw.trim() !== "");
  return block?.type === "code" && others.length === 0 ? suggestionsIn(comment)[0] : undefined;
}

/** A bot's replies take nothing back. Outside a thread, a suggestion block has no lines to replace. */
function commentsOf({ messages, guidance, isPlaceGuessed }: Finding): Finding["messages"] {
  const comments = messages.filter(({ isOwn, isBot }, index) => !isOwn && (!isBot || index === 0));
  return isPlaceGuessed ? [] : [...comments, { author: null, text: guidance }].filter(({ text }) => text.trim());
}

/**
 * The suggestions that bind: those of the last comment. Several in one comment are alternatives for the same lines.
 * Where a bot also says what it wants in words, its block is only advice.
 */
export function suggestionsOf(finding: Finding): string[][] {
  const last = commentsOf(finding).at(-1);
  return !last || (last.isBot && !plainSuggestionIn(last.text)) ? [] : suggestionsIn(last.text);
}

/** The one suggestion that is all of the finding, or undefined. */
export function plainSuggestionOf(finding: Finding): string[] | undefined {
  const [comment, ...later] = commentsOf(finding);
  return comment && later.length === 0 ? plainSuggestionIn(comment.text) : undefined;
}

/** `content` with the suggestion in place of `lines`, in its own line ends. Undefined if it has no such lines. */
export function applySuggestion(content: string, { start, end }: Lines, suggestion: string[]): string | undefined {
  const [, mark = "", text = ""] = /^(\ufeff?)(.*)$/s.exec(content) ?? [];
  const lines = text.split(/(?<=\n)/);
  if (end < start || end > lines.length) return undefined;
  const endOf = (line = ""): string => /\r?\n$/.exec(line)?.[0] ?? "";
  const lineEnd = endOf(lines[start - 1]) || endOf(lines[0]) || "\n";
  const replacement = suggestion.length === 0 ? "" : suggestion.join(lineEnd) + endOf(lines[end - 1]);
  return mark + [...lines.slice(0, start - 1), replacement.replace(/^\ufeff/, ""), ...lines.slice(end)].join("");
}

/** Whether the file reads exactly as a suggestion does already. */
export function hasSuggestionAlready(finding: Finding, content: string | undefined): boolean {
  if (content === undefined) return false;
  const file = withUnixLineEnds(content).split("\n");
  return suggestionsOf(finding).some((suggestion) => readsAs(file, finding.lines, suggestion));
}

/** Whether a fix put a suggestion in place of the commented lines, white space aside. It may have done more. */
export function carriesSuggestion(finding: Finding, before: string, after: string): boolean {
  const { lines } = finding;
  const commented =
    lines && hasLinesAsReviewed(finding, before)
      ? squeeze(
          withUnixLineEnds(before)
            .split("\n")
            .slice(lines.start - 1, lines.end)
            .join(""),
        )
      : "";
  const count = (text: string, part: string): number => squeeze(text).split(part).length - 1;
  return suggestionsOf(finding).some((suggestion) => {
    const wanted = squeeze(suggestion.join(""));
    const isThere = wanted === "" || count(after, wanted) > 0;
    // The same text may stand elsewhere in the file, so the fix must have added it, or removed what it replaces.
    const isNew = wanted !== "" && count(after, wanted) > count(before, wanted);
    if (commented === "" || wanted === commented) return isThere;
    if (wanted.includes(commented)) return isNew || (isThere && hasSuggestionAlready(finding, before));
    return isThere && count(after, commented) < count(before, commented) && (isNew || commented.includes(wanted));
  });
}

// The match must cover all of the finding's lines, or a suggestion that only drops one would pass.
function readsAs(file: string[], lines: Lines | null, suggestion: string[]): boolean {
  if (suggestion.length === 0) return lines !== null && lines.end < lines.start;
  return file.some((_, index) => {
    const covers = lines === null || (index < lines.start && index + suggestion.length >= lines.end);
    return covers && suggestion.every((line, offset) => file[index + offset] === line);
  });
}
