import type { RunRecord } from "../gate/record.ts";
import { recordTrailers, TRAILERS } from "../gate/trailers.ts";
import { blocks } from "../text.ts";
import type { Report } from "../verdict/report.ts";
import { type ChangedFile, type CommitHistory, commitBody, commitSubject, undoSubject } from "./commit-subject.ts";

/** commitlint's conventional limit. */
export const LONGEST_LINE = 100;

/** `signedOffBy` is `Name <address>`, or undefined for no sign-off. */
export type CommitStyle = { pull: CommitHistory; signedOffBy: string | undefined };

export type FixCommit = {
  /** The findings that the commit settles, its own first. */
  findings: { id: string; url: string }[];
  /** Null where no model made the fix. Secrets must have been redacted. */
  report: (Pick<Report, "summary"> & { subject?: string | undefined }) | null;
  files: ChangedFile[];
  /** For the last commit of a push. */
  record?: RunRecord | undefined;
  /** The post whose `/rework apply` pushes a held patch. */
  appliedBy?: { id: string; author: string | null };
};

/** It holds a model's words only where nothing in them can skip CI, close an issue or mention anyone. */
export function fixMessage({ findings, report, files, record, appliedBy }: FixCommit, style: CommitStyle): string {
  const candidates = report
    ? [report.subject ?? "", report.summary]
    : files.map(({ path }) => `Apply the suggestion to ${path}`);
  const subject = commitSubject(candidates, files, style.pull);
  const why = appliedBy
    ? `Made by Codex in answer to a review, and applied by ${appliedBy.author}.`
    : report
      ? "Reworked by Codex in answer to a review."
      : "Applied as the reviewer suggested it.";
  return message(subject, blocks(commitBody(report?.summary ?? ""), why), style, [
    ...findings.flatMap(({ id, url }) => [`Rework-Comment: ${url}`, `${TRAILERS.finding}: ${id}`]),
    ...(appliedBy ? [`${TRAILERS.command}: ${appliedBy.id}`] : []),
    ...(record ? recordTrailers(record) : []),
  ]);
}

export function undoMessage(
  undone: { sha: string; message: string; findings: string[] },
  command: { id: string; author: string | null },
  style: CommitStyle,
): string {
  const why = `This reverts commit ${undone.sha}.\nAsked for by ${command.author}.`;
  return message(undoSubject(undone.message, style.pull), why, style, [
    ...undone.findings.map((id) => `${TRAILERS.undoes}: ${id}`),
    `${TRAILERS.command}: ${command.id}`,
  ]);
}

function message(subject: string, body: string, { signedOffBy }: CommitStyle, trailers: string[]): string {
  const lines = [...trailers, ...(signedOffBy ? [`Signed-off-by: ${signedOffBy}`] : [])];
  // Only the address of a comment can be too long, and it is a convenience.
  return `${subject}\n\n${body}\n\n${lines.filter((line) => line.length <= LONGEST_LINE).join("\n")}\n`;
}
