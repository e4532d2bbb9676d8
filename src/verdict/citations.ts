import type { CheckedCitation } from "./evidence.ts";
import { type Reason, reasonIf, reasonNaming } from "./reasons.ts";
import type { Citation } from "./report.ts";

/** Shorter quotes, such as `}`, are in every file. */
const SHORTEST_QUOTE = 8;

export function squeeze(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, "");
}

/** Looks for the quote, white space aside, and corrects the line to where it stands nearest. */
export function checkCitation(citation: Citation, content: string | undefined): CheckedCitation {
  const quote = squeeze(citation.quote);
  const lines = (content ?? "").split("\n").map(squeeze);
  const whole = lines.join("");
  let nearest: number | undefined;
  let lineStart = 0;
  let match = content === undefined ? -1 : whole.indexOf(quote);
  for (const [index, line] of lines.entries()) {
    if (match === -1) break;
    lineStart += line.length;
    if (match >= lineStart) continue;
    const isNearer = nearest === undefined || Math.abs(index + 1 - citation.line) < Math.abs(nearest - citation.line);
    if (isNearer) nearest = index + 1;
    match = whole.indexOf(quote, lineStart);
  }
  return { ...citation, line: nearest ?? citation.line, found: nearest !== undefined };
}

export function citationFaults(citations: CheckedCitation[]): Reason[] {
  const invented = citations.filter(({ found }) => !found).map(({ path }) => path);
  const cited = citations.some(({ quote }) => [...squeeze(quote)].length >= SHORTEST_QUOTE);
  return [
    ...reasonIf(!cited, "no_citation", `Codex quoted no code of ${SHORTEST_QUOTE} or more characters.`),
    ...reasonNaming(
      invented,
      "citation_not_found",
      (list) => `Codex's quote from ${list} was not found in a tracked file of that name.`,
    ),
  ];
}
