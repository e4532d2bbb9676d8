// A push can outlive the job that made it. Its commits say enough for the next wake-up to publish the rest.
import { pack, unpack } from "../compression.ts";
import { parseJson } from "../text.ts";
import type { Conversation } from "./pull-request.ts";
import { RunRecord } from "./record.ts";

/** What nearly every record holds, so that a trailer need not. Commits depend on each byte: never change it. */
const DICTIONARY = Buffer.from(
  '"process_failed""no_change_unverified""reverted_or_ambiguous""valid_zero_change""no_change_proven""needs_input"' +
    '"edit_reverted""reported_incomplete""second_opinion_vetoed""verify_failed","proceed":false,"diff":"none"' +
    '{"version":1,"id":"","pullRequest":,"base":"","head":"","model":null,"codexVersion":"0.1","findings":[{"id":"PRRT_kwDO",' +
    '"url":"https://github.com//pull/#discussion_r","path":"src/","reviewer":"","reviewId":"PRR_kwDO","askedAt":"202",' +
    '"readUpTo":"202","closedAlready":[],"outcome":"changed","proceed":true,"reasons":["change_accounted_for"],' +
    '"attempts":[{"outcome":"changed","proceed":true,"reasons":["change_accounted_for"],"exitCode":0,"diff":"changed",' +
    '"usage":{"inputTokens":,"cachedInputTokens":,"outputTokens":},"durationMs":}],"commit":null}],"waiting":[],"waivers":[]}',
);

export const TRAILERS = {
  /** The finding that the commit fixes, or whose fix it undoes. */
  finding: "Rework-Finding",
  undoes: "Rework-Undoes",
  /** The post whose `/rework apply` or `/rework undo` made the commit. */
  command: "Rework-Command",
  /** The run's record, compressed, over as many lines as it takes. */
  run: "Rework-Run",
  /** The same on one line and not compressed, from release 1.0.0. */
  record: "Rework-Record",
} as const;

export function trailersIn(message: string, name: string): string[] {
  return [...message.matchAll(new RegExp(`^${name}: (\\S+)$`, "gm"))].map(([, value = ""]) => value);
}

export function recordTrailers(record: RunRecord): string[] {
  const packed = pack(JSON.stringify(record), DICTIONARY);
  return (packed.match(/.{1,88}/g) ?? []).map((part) => `${TRAILERS.run}: ${part}`);
}

function recordOf(message: string): RunRecord | null {
  const [whole] = trailersIn(message, TRAILERS.record);
  if (whole) return parseJson(RunRecord, Buffer.from(whole, "base64url").toString());
  const packed = trailersIn(message, TRAILERS.run).join("");
  return packed ? parseJson(RunRecord, unpack(packed, DICTIONARY)) : null;
}

/** The commit that fixes a finding. Its trailer outlasts a rebase, as its id does not. */
export function commitFor(findingId: string, { commits }: Conversation): string | null {
  return commits.findLast(({ message }) => trailersIn(message, TRAILERS.finding).includes(findingId))?.sha ?? null;
}

export function recordsInCommits(conversation: Conversation): RunRecord[] {
  return conversation.commits.flatMap(({ sha, message }) => {
    const record = recordOf(message);
    if (record?.pullRequest !== conversation.number) return [];
    const findings = record.findings.map((entry) => ({ ...entry, commit: commitFor(entry.id, conversation) }));
    // Anyone who can push can write a trailer, so none speaks for a command.
    return [{ ...record, head: sha, findings, waivers: [], applied: undefined, undone: undefined }];
  });
}
