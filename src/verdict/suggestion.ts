import { withUnixLineEnds } from "../text.ts";
import type { Attempt } from "./evidence.ts";
import type { Finding, Lines } from "./finding.ts";

/** The lines of each suggestion block in a comment. One that is quoted or inside another fence is none. */
export function suggestionsIn(comment: string): string[][] {
  const suggestions: string[][] = [];
  let open: { fence: string; indent: RegExp; lines: string[] } | undefined;
  for (const line of withUnixLineEnds(comment).trimEnd().split("\n")) {
    const [, indent = "", fence, info = ""] = /^(\s*)(`{3,}|~{3,})([^`]*)$/.exec(line) ?? [];
    if (open && fence?.startsWith(open.fence) && info.trim() === "") {
      open = undefined;
    } else if (open) {
      open.lines.push(line.replace(open.indent, ""));
    } else if (fence) {
      open = { fence, indent: new RegExp(`^ {0,${indent.length}}`), lines: [] };
      if (/^\s*suggestion\b/i.test(info)) suggestions.push(open.lines);
    }
  }
  return suggestions;
}

/** The latest comment with suggestions stands. Several in one comment are alternatives for the same lines. */
export function suggestionsOf({ messages, guidance }: Finding): string[][] {
  const comments = [...messages.map(({ text }) => text), guidance];
  return comments.map(suggestionsIn).findLast((suggestions) => suggestions.length > 0) ?? [];
}

export function checkSuggestion(finding: Finding, content: string | undefined): Attempt["suggestion"] {
  const suggestions = suggestionsOf(finding);
  if (suggestions.length === 0) return "none";
  if (content === undefined) return "not_applied";
  const file = withUnixLineEnds(content).split("\n");
  return suggestions.some((suggestion) => readsAs(file, finding.lines, suggestion)) ? "applied" : "not_applied";
}

// The match must cover all of the finding's lines, or a suggestion that only drops one would pass.
function readsAs(file: string[], lines: Lines | null, suggestion: string[]): boolean {
  if (suggestion.length === 0) return lines !== null && lines.end < lines.start;
  return file.some((_, index) => {
    const covers = lines === null || (index < lines.start && index + suggestion.length >= lines.end);
    return covers && suggestion.every((line, offset) => file[index + offset] === line);
  });
}
