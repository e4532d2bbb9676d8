import { assess } from "../gate/assess.ts";
import type { Conversation, Post } from "../gate/pull-request.ts";
import {
  type CommandCommit,
  looksLikeRecord,
  type RecordedFinding,
  type RunRecord,
  recordIn,
  sourceIdOf,
  type Waiver,
} from "../gate/record.ts";
import type { PostedRecord } from "../gate/record-history.ts";
import { awaitsApply } from "../verdict/reasons.ts";
import { type Fate, fateOf } from "./fixes.ts";
import {
  type Attention,
  type AuditedClaim,
  type AuditedOutage,
  type AuditedRework,
  type AuditHistory,
  isSince,
} from "./history.ts";
import { outageCodeOf } from "./left-out.ts";

export type ScannedPullRequest = Conversation & { isOpen: boolean; mergedAt: string | null };

/** A flag by the records. One in a thread that still exists may have been settled there, after it was raised. */
export type StandingFlag = { item: Attention; thread: string | undefined; raisedAt: string };

type Doubt = Pick<Attention, "kind" | "who" | "detail">;

/** What one pull request adds to the audit. */
export function historyOf(
  pull: ScannedPullRequest,
  since: string | null,
): Pick<AuditHistory, "reworks" | "claims" | "outages" | "attention"> & { flags: StandingFlag[] } {
  const posted: PostedRecord[] = [];
  const doubted: Attention[] = [];
  for (const post of pull.comments.filter(({ body, at }) => looksLikeRecord(body) && isSince(since, at))) {
    const read = readRecord(post, pull.number);
    if ("kind" in read) doubted.push({ ...read, at: post.at, pullRequest: pull.number, url: post.url });
    else posted.push({ post, record: read });
  }
  return {
    reworks: posted.flatMap((run) => reworksIn(run, posted, pull)),
    claims: posted.flatMap(claimsIn),
    outages: posted.flatMap(outagesIn),
    attention: [...doubted, ...commandsIn(posted)],
    flags: standingFlags(pull, since),
  };
}

function readRecord({ body, author, editor, isOwn }: Post, pullRequest: number): RunRecord | Doubt {
  const doubt = (kind: Doubt["kind"], who: string | null, why: string): Doubt => ({
    kind,
    who,
    detail: `${why}Left out of the figures.`,
  });
  if (!isOwn) return doubt("foreign_record", author, "Not by the Action's identity. ");
  if (editor !== undefined) return doubt("edited_record", editor, "");
  const record = recordIn(body);
  return record?.pullRequest === pullRequest
    ? record
    : doubt("unreadable_record", null, "Damaged, or from a later release. ");
}

function reworksIn({ record, post }: PostedRecord, all: PostedRecord[], pull: ScannedPullRequest): AuditedRework[] {
  const { model, codexVersion, pullRequest } = record;
  const records = all.map((each) => each.record);
  return record.findings
    .filter(({ claim }) => !claim)
    .map((finding) => {
      const { id, attempts, path } = finding;
      // A fix that waits for a person has passed its checks.
      const { outcome, proceed, reasons } = awaitsApply(finding) ? (attempts.at(-1) ?? finding) : finding;
      const isWaived = records.some(({ waivers }) =>
        waivers.some((waiver) => names(waiver, id) && waiver.at >= post.at),
      );
      const isApplied = records.some(({ applied }) => applied?.some((command) => names(command, id)));
      return {
        outcome,
        proceed,
        reasons,
        attempts,
        at: post.at,
        pullRequest,
        url: post.url,
        path,
        model,
        codexVersion,
        overruledBy: proceed ? null : isApplied ? "apply" : isWaived ? "waiver" : null,
        fixAtMerge: pull.mergedAt === null ? null : fixAtMerge(finding, record, records, pull),
      };
    });
}

function claimsIn({ record: { pullRequest, findings }, post: { at, url } }: PostedRecord): AuditedClaim[] {
  return findings.flatMap(({ id, claim, proceed }) =>
    claim
      ? { id: `${pullRequest} ${sourceIdOf(id)} ${claim.by}`, by: claim.by, isConfirmed: proceed, at, pullRequest, url }
      : [],
  );
}

function names({ findings }: Waiver, findingId: string): boolean {
  return findings.includes(findingId);
}

function fixAtMerge(finding: RecordedFinding, run: RunRecord, all: RunRecord[], pull: ScannedPullRequest): Fate | null {
  const isAbout = (command: CommandCommit): boolean => names(command, finding.id);
  const applying = all.find(({ applied }) => applied?.some(isAbout));
  const commit = applying?.applied?.find(isAbout)?.commit ?? finding.commit;
  if (commit === null) return null;
  if (all.some(({ undone }) => undone?.some(isAbout))) return "undone";
  return fateOf({ findingId: finding.id, commit, base: (applying ?? run).base }, pull);
}

/** Release 1.0.0 recorded an outage as held findings. */
function outagesIn({ record, post: { at, url } }: PostedRecord): AuditedOutage[] {
  const codes = new Set([record.outage?.code, ...record.findings.map(outageCodeOf)]);
  return [...codes].flatMap((code) => (code ? [{ code, at, pullRequest: record.pullRequest, url }] : []));
}

/** Two jobs can record one command. */
function commandsIn(posted: PostedRecord[]): Attention[] {
  const seen = new Map<string, Attention>();
  for (const { record, post } of posted) {
    const note = (kind: Attention["kind"], key: string, { by, reason }: Waiver): void => {
      const item = { kind, at: post.at, pullRequest: record.pullRequest, url: post.url, who: by, detail: reason };
      if (!seen.has(key)) seen.set(key, item);
    };
    for (const waiver of record.waivers) note("waiver", waiver.commandId, waiver);
    for (const [kind, commands = []] of [
      ["applied_fix", record.applied],
      ["undone_fix", record.undone],
    ] as const) {
      for (const command of commands)
        for (const id of command.findings) note(kind, `${command.commandId} ${id}`, command);
    }
  }
  return [...seen.values()];
}

/** By the gate's own rules, as they stand now or stood at the merge. */
function standingFlags(pull: ScannedPullRequest, since: string | null): StandingFlag[] {
  const { isOpen, mergedAt } = pull;
  if (!isOpen && !(mergedAt && isSince(since, mergedAt))) return [];
  const isInTime = ({ at }: { at: string }): boolean => mergedAt === null || at <= mergedAt;
  // Only recorded waivers count here, so no one's access is looked up: besides the author, only writers can resolve a thread.
  // The other comments only have to be there, as a bot's flag goes with its comment.
  const records = pull.comments
    .filter(isInTime)
    .map((post) => (looksLikeRecord(post.body) ? post : { ...post, body: "" }));
  const conversation = { ...pull, comments: records, reviews: pull.reviews.filter(isInTime), commits: [] };
  const { flags, history } = assess(
    conversation,
    { trigger: "command", fixes: "push", allowed: { users: [], bots: [] } },
    () => true,
  );
  const findings = history.posted.flatMap(({ record }) => record.findings);
  const describe = (id: string): string => {
    const finding = findings.findLast((finding) => finding.id === id);
    return finding
      ? `${finding.outcome} (${finding.reasons[0]}) on ${finding.path ?? "the review"}`
      : "Its record was edited.";
  };
  return flags.map(({ id, at, url, reviewer }) => ({
    item: {
      kind: isOpen ? "open_flag" : "merged_while_flagged",
      at: mergedAt ?? at,
      pullRequest: pull.number,
      url,
      who: reviewer,
      detail: describe(id),
    },
    thread: pull.threads.find((thread) => thread.id === sourceIdOf(id))?.id,
    raisedAt: at,
  }));
}
