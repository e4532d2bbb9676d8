// A finding in the words of a prompt.
import { blocks, cut, fenced, firstFew, oneLine, shellQuoted, withUnixLineEnds } from "../../text.ts";
import type { Background, Finding, Lines } from "../../verdict/finding.ts";
import { hasImage } from "../../verdict/images.ts";
import { suggestionsIn, suggestionsOf } from "../../verdict/suggestion.ts";

const LINES_AROUND = 20;
const MOST_LINES = 200;

const PLACEMENTS: Record<NonNullable<Finding["placement"]>, string> = {
  whole_file: "the file as a whole",
  deleted_lines: "lines that the pull request deletes",
  outdated: "lines that have changed since; find the code as it is now",
};

export function describeFinding(finding: Finding): string {
  const { messages, context, guidance, diffHunk, linked = [] } = finding;
  return blocks(
    "# The finding",
    whereIs(finding),
    ...messages.map(
      ({ author, text, isOwn }) =>
        `${isOwn ? "An earlier rework ended like this" : `${author ?? "The reviewer"} wrote`}:\n${fenced(text)}`,
    ),
    suggestionsOf(finding).length > 0
      ? "A `suggestion` block is the exact text that the reviewer wants in place of the commented lines."
      : messages.some(({ text }) => suggestionsIn(text).length > 0) &&
          "A `suggestion` block here is advice. Another way to meet the finding is as good.",
    guidance && `Guidance for this rework:\n${fenced(guidance)}`,
    hasImage(finding) && "The finding has an image, which cannot be opened here. Do not guess at what it shows.",
    ...linked.map(({ url, firstLine, text }) => `The code at ${url}:\n${numbered(text.split("\n"), firstLine)}`),
    diffHunk &&
      `The diff that the reviewer saw, ending at the commented line:\n${fenced(
        diffHunk
          .split("\n")
          .slice(-2 * LINES_AROUND)
          .join("\n"),
        "diff",
      )}`,
    context &&
      `The review that this belongs to, for context only (what it asks for is reworked separately):\n${fenced(context)}`,
  );
}

export function whereIs({ path, lines, placement }: Finding): string | undefined {
  if (path === null) return undefined;
  const file = `File: ${JSON.stringify(path)}, from the repository's root`;
  if (lines === null) return placement ? `${file}. The finding is about ${PLACEMENTS[placement]}.` : file;
  if (lines.end < lines.start) return `${file}. An earlier fix removed its lines, which began at line ${lines.start}.`;
  return `${file}, ${lines.start === lines.end ? `line ${lines.start}` : `lines ${lines.start}-${lines.end}`}`;
}

/** The commented lines with their surroundings. `content` is the finding's file. */
export function excerptOf({ lines, placement, diffHunk }: Finding, content: string | undefined): string | undefined {
  if (!content || content.includes("\0")) return undefined;
  const file = withUnixLineEnds(content).replace(/\n$/, "").split("\n");
  const place = lines ?? (placement === "outdated" ? whereHunkEnds(diffHunk, file) : null);
  if (!place) return undefined;
  const first = Math.max(1, place.start - LINES_AROUND);
  return `The code there now, with line numbers:\n${numbered(file.slice(first - 1, place.end + LINES_AROUND), first)}`;
}

/** The commented line has changed, so it is found by the lines above it. Of equal places, the nearest to its old one wins. */
function whereHunkEnds(diffHunk: string, file: string[]): Lines {
  const [header = "", ...rest] = withUnixLineEnds(diffHunk).split("\n");
  const seen = rest.filter((line) => /^[ +]/.test(line)).map((line) => line.slice(1).trim());
  const oldLine = Number(/\+(\d+)/.exec(header)?.[1] ?? 1) + seen.length - 1;
  const above = seen.slice(-LINES_AROUND).toReversed();
  let best = { line: 1, score: Number.NEGATIVE_INFINITY };
  for (let line = 1; line <= file.length + 1; line++) {
    const matches = above.filter((text, distance) => text !== "" && file[line - 1 - distance]?.trim() === text).length;
    const score = matches - Math.abs(line - oldLine) / (file.length + oldLine + 1);
    if (score > best.score) best = { line, score };
  }
  return { start: best.line, end: best.line };
}

function numbered(lines: string[], first: number): string {
  const shown = lines.slice(0, MOST_LINES).map((line, index) => `${first + index}\t${cut(line, 400)}`);
  return fenced(shown.join("\n"));
}

export function describePullRequest(background: Background | undefined, changedFiles: string[]): string | undefined {
  const facts = blocks(
    background?.title && `Title: ${JSON.stringify(background.title)}`,
    background?.description && `Description:\n${fenced(background.description)}`,
    background?.baseBranch && `Base branch: ${JSON.stringify(background.baseBranch)}`,
    describeHistory(background),
    changedFiles.length > 0 && `It changes ${firstFew(changedFiles, 50, (file) => JSON.stringify(file))}.`,
  );
  return facts && blocks("# The pull request, for context only", facts);
}

export function describeHistory(background: Background | undefined): string | undefined {
  if (!background?.hasHistory) return undefined;
  const name = `origin/${background.baseBranch}`;
  const base = /^[\w./-]+$/.test(name) ? name : shellQuoted(name);
  return `\`git diff ${base}...HEAD\` shows what the pull request changes, and \`git log ${base}..HEAD\` and \`git show\` its commits. Older history may be missing.`;
}

export function describeOtherFindings({ background }: Finding): string | undefined {
  const others = (background?.otherFindings ?? []).map(({ path, line, text }) => {
    const where = path === null ? "the review" : `${JSON.stringify(path)}${line === null ? "" : `, line ${line}`}`;
    return `- On ${where}: ${JSON.stringify(cut(oneLine(text), 400))}`;
  });
  if (others.length === 0) return undefined;
  return blocks(
    "# Other findings of this review",
    'These are reworked separately and are no part of this finding. They only show what words such as "same here" refer to.',
    others.join("\n"),
  );
}
