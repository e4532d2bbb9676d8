/** Lines of a file, from 1, both ends included. `end < start` marks a place whose lines are gone. */
export type Lines = { start: number; end: number };

/** One thing that a reviewer asked for. All of its text is from authorised people. */
export type Finding = {
  /** The request and its replies, oldest first. `isOwn` marks what an earlier rework said, did and was held for. */
  messages: { author: string | null; text: string; isOwn?: boolean; isBot?: boolean }[];
  /** The body of the review that the request is part of. */
  context: string;
  /** What followed `/rework`. */
  guidance: string;
  path: string | null;
  lines: Lines | null;
  /** Why a finding on a file has no lines. */
  placement: "whole_file" | "deleted_lines" | "outdated" | null;
  /** The reviewer chose lines on both sides of the diff, and `lines` is only the last. */
  startsInDeletedLines?: boolean | undefined;
  /** The sorting has read `path` and `lines` out of the reviewer's words. */
  isPlaceGuessed?: boolean;
  diffHunk: string;
  /** The code behind its permalinks. */
  linked?: { url: string; firstLine: number; text: string }[];
  background?: Background;
  /** With this, nothing is reworked. */
  claim?: Claim;
};

/** Somebody's word that the finding is fixed. */
export type Claim = {
  by: string;
  how: "reply" | "resolution" | "push";
  /** The commit on which the finding was raised. Null where GitHub no longer has it. */
  since: string | null;
  /** Where it has been confirmed since anything was last asked, oldest first. */
  confirmedOn: { head: string; tree: string }[];
  /** The checks that have flagged a claim on this finding, oldest first. */
  earlier: { tree: string; reasons: string[]; objections: string[] }[];
};

/** What a colleague would know of the pull request before starting on one of its findings. */
export type Background = {
  baseBranch: string;
  /** Whether git has its commits, and `origin/<baseBranch>`. */
  hasHistory?: boolean;
  /** Empty unless an authorised person wrote them. */
  title: string;
  description: string;
  /** The other findings of the same review. */
  otherFindings: { path: string | null; line: number | null; text: string }[];
  /** Recent subjects, which show the repository's convention. */
  commitSubjects: string[];
};

export type Hunk = { oldStart: number; oldLines: number; newLines: number };

export function overlapsLines({ oldStart, oldLines }: Hunk, { start, end }: Lines): boolean {
  return oldStart + oldLines > start && oldStart <= end;
}

/** Where `lines` are after the hunks of a diff without context. A hunk that overlaps them is taken in whole. */
export function mapLines(lines: Lines, hunks: Hunk[]): Lines {
  let { start, end } = lines;
  let shift = 0;
  let growth = 0;
  for (const hunk of hunks) {
    const { oldStart, oldLines, newLines } = hunk;
    const oldEnd = oldStart + oldLines - 1;
    if (oldEnd < lines.start) {
      shift += newLines - oldLines;
    } else if (overlapsLines(hunk, lines)) {
      start = Math.min(start, oldStart);
      end = Math.max(end, oldEnd);
      growth += newLines - oldLines;
    }
  }
  return { start: start + shift, end: end + shift + growth };
}
