// Quotes and suggestions are looked up in git's trees, never on disk, where a link could lead anywhere.
import { readTexts } from "../../git/blobs.ts";
import type { Checkout } from "../../git/checkout.ts";
import type { TreePair } from "../../git/trees.ts";
import { checkCitation } from "../../verdict/citations.ts";
import type { Attempt, Change, CheckedCitation } from "../../verdict/evidence.ts";
import type { Finding } from "../../verdict/finding.ts";
import type { Citation } from "../../verdict/report.ts";
import { carriesSuggestion, hasSuggestionAlready, suggestionsOf } from "../../verdict/suggestion.ts";
import { readingsOf, type WorkingDirectory } from "../evidence/reported-paths.ts";

export async function checkCitations(
  { store }: Checkout,
  workingDirectory: WorkingDirectory,
  tree: string,
  citations: Citation[],
): Promise<CheckedCitation[]> {
  const files = [...new Set(citations.flatMap(({ path }) => readingsOf(path, workingDirectory)))];
  const texts = await readTexts(store.git, tree, files);
  return citations.map((citation) => {
    const checked = readingsOf(citation.path, workingDirectory).map((path) =>
      checkCitation({ ...citation, path }, texts[files.indexOf(path)]),
    );
    return checked.find(({ found }) => found) ?? { ...citation, found: false };
  });
}

/** With no `changes`, the file must read as the suggestion does already. */
export async function checkSuggestion(
  { store }: Checkout,
  finding: Finding,
  { from, to }: TreePair,
  changes: Change[],
): Promise<Attempt["suggestion"]> {
  if (suggestionsOf(finding).length === 0) return "none";
  const [before] = await readTexts(store.git, from, finding.path === null ? [] : [finding.path]);
  if (changes.length === 0) return hasSuggestionAlready(finding, before) ? "applied" : "not_applied";

  // The file may have been renamed, or the finding may name none.
  const stays = finding.path !== null && !changes.some(({ path, kind }) => path === finding.path && kind === "deleted");
  const afters = await readTexts(store.git, to, stays ? [finding.path ?? ""] : changes.map(({ path }) => path));
  return afters.some((after) => carriesSuggestion(finding, before ?? "", after ?? "")) ? "applied" : "not_applied";
}
