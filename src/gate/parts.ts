// The findings in a body. The model only says where each begins, so their words are the reviewer's own.
import { digestOf } from "../digest.ts";
import type { Part } from "./record.ts";

const LONGEST_BEGINNING = 40;
/** A model copies the first words faithfully, and may stray after them. */
const LETTERS_COMPARED = [200, 40];

export type QuotedFinding = Pick<Part, "path" | "line"> & { quote: string; isMinor: boolean };
export type Split = { part: Part; isMinor: boolean }[];

export function partOf(text: string, { path, line }: Pick<Part, "path" | "line">): Part {
  const beginning = [...text.slice(0, 2 * LONGEST_BEGINNING)].slice(0, LONGEST_BEGINNING).join("");
  return { digest: digestOf(text), beginning, length: text.length, path, line };
}

/** Where the body has the part now, or -1 if it has been edited. */
export function startOf({ digest, beginning, length }: Part, body: string): number {
  for (let at = body.indexOf(beginning); at >= 0 && at < body.length; at = body.indexOf(beginning, at + 1)) {
    if (digestOf(body.slice(at, at + length)) === digest) return at;
  }
  return -1;
}

/** Each finding runs from its quote to the next. Null if one that matters is not found, as it could be anywhere. */
export function splitAt(findings: QuotedFinding[], body: string): Split | null {
  const { letters, places } = lettersOf(body);
  const starts = new Map<number, QuotedFinding>();
  let next = 0;
  for (const finding of findings) {
    const quote = lettersOf(finding.quote).letters;
    // Findings often begin alike, so each is looked for after the one before it first.
    const at = LETTERS_COMPARED.flatMap((most) =>
      [next, 0].map((from) => letters.indexOf(quote.slice(0, most), from)),
    ).find((found) => found >= 0 && !starts.has(places[found] ?? 0));
    if (at !== undefined && quote !== "") {
      starts.set(places[at] ?? 0, finding);
      next = at + 1;
    } else if (!finding.isMinor) return null;
  }

  const found = [...starts].toSorted(([a], [b]) => a - b);
  // What stands before a quote on its line, such as a number or a rating, belongs to it.
  const cuts = found.map(([at], index) => {
    const lineStart = body.lastIndexOf("\n", at) + 1;
    return lineStart > (found[index - 1]?.[0] ?? -1) ? lineStart : at;
  });
  return found.map(([, finding], index) => ({
    part: partOf(body.slice(cuts[index], cuts[index + 1]).trim(), finding),
    isMinor: finding.isMinor,
  }));
}

/** A text without its markup, white space and letter case, and where each unit of that stands in the text. */
function lettersOf(text: string): { letters: string; places: number[] } {
  const units = [...text.matchAll(/[\p{L}\p{N}]/gu)].map(({ 0: letter, index }) => ({
    letter: letter.toLowerCase(),
    index,
  }));
  return {
    letters: units.map(({ letter }) => letter).join(""),
    places: units.flatMap(({ letter, index }) => Array<number>(letter.length).fill(index)),
  };
}
