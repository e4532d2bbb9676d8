// A finding in the words of a prompt.
import { blocks, cut, fenced, firstFew, oneLine, withUnixLineEnds } from "../../text.ts";
import type { Background, Finding } from "../../verdict/finding.ts";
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
export function excerptOf({ lines }: Finding, content: string | undefined): string | undefined {
  if (!lines || !content || content.includes("\0")) return undefined;
  const first = Math.max(1, lines.start - LINES_AROUND);
  const shown = withUnixLineEnds(content)
    .replace(/\n$/, "")
    .split("\n")
    .slice(first - 1, lines.end + LINES_AROUND);
  return `The code there now, with line numbers:\n${numbered(shown, first)}`;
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
    changedFiles.length > 0 && `It changes ${firstFew(changedFiles, 50, (file) => JSON.stringify(file))}.`,
  );
  return facts && blocks("# The pull request, for context only", facts);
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
