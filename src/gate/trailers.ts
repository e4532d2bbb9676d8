// A push can outlive the job that made it. Its commits say enough for the next wake-up to publish the rest.
import { parseJson } from "../text.ts";
import type { Conversation } from "./pull-request.ts";
import { type RecordedFinding, RunRecord } from "./record.ts";

/** It holds no text from the model or a reviewer, so nothing in it can skip CI or close an issue. */
export function commitMessage({ id, path, url }: RecordedFinding, record: RunRecord | null): string {
  const subject =
    path !== null && /^[\p{L}\p{N}_./-]{1,120}$/u.test(path) ? `Address review of ${path}` : "Address review";
  const trailers = [
    `Rework-Finding: ${id}`,
    ...(record ? [`Rework-Record: ${Buffer.from(JSON.stringify(record)).toString("base64url")}`] : []),
  ];
  return `${subject}\n\nReworked by Codex for ${url}\n\n${trailers.join("\n")}\n`;
}

function trailer(message: string, name: string): string | undefined {
  return new RegExp(`^${name}: (\\S+)$`, "m").exec(message)?.[1];
}

export function recordsInCommits({ number, commits }: Conversation): RunRecord[] {
  const commitOf = (id: string): string | null =>
    commits.findLast(({ message }) => trailer(message, "Rework-Finding") === id)?.sha ?? null;
  return commits.flatMap(({ sha, message }) => {
    const encoded = trailer(message, "Rework-Record");
    const record = encoded && parseJson(RunRecord, Buffer.from(encoded, "base64url").toString());
    if (!record || record.pullRequest !== number) return [];
    return [
      {
        ...record,
        head: sha,
        waivers: [],
        findings: record.findings.map((entry) => ({ ...entry, commit: commitOf(entry.id) })),
      },
    ];
  });
}
