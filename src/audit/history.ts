import { assess } from "../gate/assess.ts";
import type { Conversation } from "../gate/pull-request.ts";
import { looksLikeRecord, recordIn } from "../gate/record.ts";
import type { Summary } from "../verdict/summary.ts";

export type AuditedRework = Summary & {
  at: string;
  pullRequest: number | null;
  /** A comment's address, or an evidence directory. */
  url: string;
  path: string | null;
  model: string | null;
  codexVersion: string | null;
};

export const ATTENTION_KINDS = [
  "open_flag",
  "merged_while_flagged",
  "waiver",
  "edited_record",
  "unreadable_record",
  "foreign_record",
] as const;

/** Something that a person should look at. */
export type Attention = {
  kind: (typeof ATTENTION_KINDS)[number];
  at: string;
  pullRequest: number | null;
  url: string;
  who: string | null;
  detail: string;
};

export type History = {
  source: string;
  since: string | null;
  /** Pull requests or evidence directories read. */
  scanned: number;
  /** Why the scan did not reach its end, or null. */
  cutShort: string | null;
  reworks: AuditedRework[];
  attention: Attention[];
};

export type ScannedPullRequest = Conversation & { isOpen: boolean; mergedAt: string | null };

export function isSince(since: string | null, at: string): boolean {
  return since === null || Date.parse(at) >= Date.parse(since);
}

export function historyOf(pull: ScannedPullRequest, since: string | null): Pick<History, "reworks" | "attention"> {
  const reworks: AuditedRework[] = [];
  const attention: Attention[] = [];
  const pullRequest = pull.number;
  const waiversSeen = new Set<string>();

  for (const { body, at, url, author, editor, isOwn } of pull.comments.filter(
    (post) => looksLikeRecord(post.body) && isSince(since, post.at),
  )) {
    const record = recordIn(body);
    const note = (kind: Attention["kind"], who: string | null, detail: string): unknown =>
      attention.push({ kind, at, pullRequest, url, who, detail });
    if (!isOwn) note("foreign_record", author, "Not by the Action's identity. Left out of the figures.");
    else if (editor !== undefined) note("edited_record", editor, "Left out of the figures.");
    else if (record?.pullRequest !== pullRequest)
      note("unreadable_record", null, "Damaged, or from a later release. Left out of the figures.");
    else {
      const { model, codexVersion } = record;
      for (const { outcome, proceed, reasons, attempts, path } of record.findings) {
        reworks.push({ outcome, proceed, reasons, attempts, at, pullRequest, url, path, model, codexVersion });
      }
      for (const waiver of record.waivers.filter(({ commandId }) => !waiversSeen.has(commandId))) {
        waiversSeen.add(waiver.commandId);
        note("waiver", waiver.by, waiver.reason);
      }
    }
  }
  return { reworks, attention: [...attention, ...standingFlags(pull, since)] };
}

/** By the gate's own rules, as they stand now or stood at the merge. */
function standingFlags(pull: ScannedPullRequest, since: string | null): Attention[] {
  const { isOpen, mergedAt } = pull;
  if (!isOpen && !(mergedAt && isSince(since, mergedAt))) return [];
  const isInTime = ({ at }: { at: string }): boolean => mergedAt === null || at <= mergedAt;
  // Only recorded waivers count here, so no one's access is looked up: besides the author, only writers can resolve a thread.
  const records = pull.comments.filter((post) => looksLikeRecord(post.body) && isInTime(post));
  const conversation = { ...pull, comments: records, reviews: pull.reviews.filter(isInTime) };
  const { flags, history } = assess(conversation, { trigger: "command", allowed: { users: [], bots: [] } }, () => true);
  const entries = history.posted.flatMap(({ record }) => record.findings);
  const describe = (id: string): string => {
    const entry = entries.findLast((entry) => entry.id === id);
    return entry ? `${entry.outcome} on ${entry.path ?? "the review"}` : "Its record was edited.";
  };
  return flags.map(({ id, at, url, reviewer }) => ({
    kind: isOpen ? "open_flag" : "merged_while_flagged",
    at: mergedAt ?? at,
    pullRequest: pull.number,
    url,
    who: reviewer,
    detail: describe(id),
  }));
}
