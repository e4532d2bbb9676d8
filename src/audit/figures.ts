import { OUTCOMES, type Outcome } from "../verdict/classify.ts";
import type { ReasonCode } from "../verdict/reasons.ts";
import { costOf, type Judgement } from "../verdict/summary.ts";
import { type FixesAtMerge, fixesAtMergeOf, type Overruled, overruledOf } from "./afterwards.ts";
import { type ClaimsOfAuthor, claimsByAuthor } from "./claims.ts";
import {
  ATTENTION_KINDS,
  type Attention,
  type AuditedOutage,
  type AuditedRework,
  type AuditHistory,
} from "./history.ts";
import { isRated, whyLeftOut } from "./left-out.ts";
import { groupBy, type Rate, type Spread, share, spreadOf } from "./statistics.ts";
import { type Trend, trendOf, weekOf } from "./trend.ts";

export type Endings = { held: Rate; outcomes: Record<Outcome, Rate>; reasons: Record<string, Rate> };
export type Group = { name: string; firstHeld: Rate; finalHeld: Rate };
/** `url` is that of the latest run. */
export type OutageGroup = { code: string; runs: number; firstAt: string; lastAt: string; url: string };

/** Version 1 of the audit's JSON: add fields, and remove none. */
export type Audit = {
  version: 1;
  source: string;
  since: string | null;
  scanned: number;
  complete: boolean;
  cutShort: string | null;
  olderUnread: boolean;
  reworks: number;
  /** Final verdicts, counted. Unlike the rates, these include outages and questions. */
  outcomes: Record<Outcome, number>;
  firstAttempts: Endings;
  finalVerdicts: Endings;
  /** First attempts that were held although Codex exited 0 and left the worktree clean. */
  cleanExitsHeld: Rate;
  /** Attempts whose report git contradicts. */
  contradictions: Rate;
  /** First attempts in which Codex only asked a person something. */
  questions: Rate;
  /** No other figure includes them. */
  claims: ClaimsOfAuthor[];
  outages: OutageGroup[];
  fixesAtMerge: FixesAtMerge;
  overruled: { held: Overruled; vetoes: Overruled };
  /** Fixes that `/rework apply` pushed and that `/rework undo` reverted. */
  applied: number;
  undone: number;
  trend: Trend;
  weeks: Group[];
  models: Group[];
  codexVersions: Group[];
  paths: Group[];
  cost: { tokens: Spread; durationMs: Spread };
  attention: Attention[];
};

const CONTRADICTIONS: string[] = [
  "claimed_change_missing",
  "report_contradicts_diff",
  "named_file_unchanged",
  "stray_file",
  "no_file_named",
  "unreported_change",
] satisfies ReasonCode[];
const MOST_PATHS = 10;

export const firstAttemptOf = (rework: AuditedRework): Judgement => rework.attempts[0] ?? rework;

const heldShare = (judgements: Judgement[]): Rate => share(judgements.filter(isRated), ({ proceed }) => !proceed);

function byOutcome<Value>(read: (outcome: Outcome) => Value): Record<Outcome, Value> {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, read(outcome)])) as Record<Outcome, Value>;
}

function endingsOf(all: Judgement[]): Endings {
  const judgements = all.filter(isRated);
  const codes = new Set(judgements.flatMap(({ proceed, reasons }) => (proceed ? [] : reasons)));
  const reasons = [...codes].map((code): [string, Rate] => [
    code,
    share(judgements, ({ reasons }) => reasons.includes(code)),
  ]);
  return {
    held: heldShare(judgements),
    outcomes: byOutcome((outcome) => share(judgements, (judgement) => judgement.outcome === outcome)),
    reasons: Object.fromEntries(reasons.sort(([a, one], [b, other]) => other.count - one.count || a.localeCompare(b))),
  };
}

function groupsOf(reworks: AuditedRework[], nameOf: (rework: AuditedRework) => string): Group[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...groupBy(reworks, nameOf)]
    .map(([name, group]) => ({ name, firstHeld: heldShare(group.map(firstAttemptOf)), finalHeld: heldShare(group) }))
    .sort((a, b) => compare(a.name, b.name));
}

function outageGroupsOf(outages: AuditedOutage[]): OutageGroup[] {
  const latestFirst = outages.toSorted((a, b) => b.at.localeCompare(a.at));
  return [...groupBy(latestFirst, ({ code }) => code)].map(([code, [latest, ...earlier]]) => ({
    code,
    runs: earlier.length + 1,
    firstAt: (earlier.at(-1) ?? latest).at,
    lastAt: latest.at,
    url: latest.url,
  }));
}

export function auditOf(history: AuditHistory): Audit {
  const { source, since, scanned, cutShort, olderUnread, attention } = history;
  const isAnswer = (judgement: Judgement): boolean => whyLeftOut(judgement) !== "outage";
  const answered = history.reworks.filter((rework) => isAnswer(firstAttemptOf(rework)));
  const reworks = answered.filter((rework) => isRated(firstAttemptOf(rework)));
  const paths = groupsOf(reworks, ({ path }) => path ?? "(no file)").filter(
    ({ firstHeld, finalHeld }) => firstHeld.count + finalHeld.count > 0,
  );
  // An outage that spent nothing would only pull the median down.
  const costs = history.reworks
    .filter((rework) => isAnswer(rework) || costOf(rework.attempts).tokens > 0)
    .map(({ attempts }) => costOf(attempts));
  return {
    version: 1,
    source,
    since,
    scanned,
    complete: cutShort === null,
    cutShort,
    olderUnread,
    reworks: history.reworks.length,
    outcomes: byOutcome((outcome) => history.reworks.filter((rework) => rework.outcome === outcome).length),
    firstAttempts: endingsOf(reworks.map(firstAttemptOf)),
    finalVerdicts: endingsOf(reworks),
    cleanExitsHeld: share(
      reworks,
      ({ attempts: [first] }) => first?.exitCode === 0 && first.diff === "none" && !first.proceed,
    ),
    contradictions: share(answered.flatMap(({ attempts }) => attempts).filter(isAnswer), ({ reasons }) =>
      reasons.some((code) => CONTRADICTIONS.includes(code)),
    ),
    questions: share(answered, (rework) => whyLeftOut(firstAttemptOf(rework)) === "question"),
    claims: claimsByAuthor(history.claims),
    outages: outageGroupsOf(history.outages),
    fixesAtMerge: fixesAtMergeOf(history.reworks),
    overruled: overruledOf(history.reworks),
    applied: attention.filter(({ kind }) => kind === "applied_fix").length,
    undone: attention.filter(({ kind }) => kind === "undone_fix").length,
    trend: trendOf(
      reworks.map((rework) => ({
        week: weekOf(rework.at),
        pullRequest: rework.pullRequest ?? rework.url,
        held: !firstAttemptOf(rework).proceed,
      })),
    ),
    weeks: groupsOf(reworks, ({ at }) => weekOf(at)),
    models: groupsOf(reworks, ({ model }) => model ?? "(Codex's default)"),
    codexVersions: groupsOf(reworks, ({ codexVersion }) => codexVersion ?? "(unknown)"),
    paths: paths
      .sort((a, b) => b.finalHeld.count - a.finalHeld.count || b.firstHeld.count - a.firstHeld.count)
      .slice(0, MOST_PATHS),
    cost: {
      tokens: spreadOf(costs.map(({ tokens }) => tokens)),
      durationMs: spreadOf(costs.map(({ durationMs }) => durationMs)),
    },
    attention: attention.toSorted(
      (a, b) => ATTENTION_KINDS.indexOf(a.kind) - ATTENTION_KINDS.indexOf(b.kind) || b.at.localeCompare(a.at),
    ),
  };
}
