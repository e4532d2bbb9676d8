import { OUTCOMES, type Outcome } from "../verdict/classify.ts";

import type { ReasonCode } from "../verdict/reasons.ts";
import { costOf, type Judgement } from "../verdict/summary.ts";
import { ATTENTION_KINDS, type Attention, type AuditedRework, type History } from "./history.ts";
import { type Rate, rateOf, type Spread, spreadOf } from "./statistics.ts";
import { type Trend, trendOf, weekOf } from "./trend.ts";

export type Endings = { held: Rate; outcomes: Record<Outcome, Rate>; reasons: Record<string, Rate> };
export type Group = { name: string; firstHeld: Rate; finalHeld: Rate };

/** Version 1 of the audit's JSON. */
export type Audit = {
  version: 1;
  source: string;
  since: string | null;
  scanned: number;
  complete: boolean;
  cutShort: string | null;
  reworks: number;
  /** Final verdicts, counted. */
  outcomes: Record<Outcome, number>;
  firstAttempts: Endings;
  finalVerdicts: Endings;
  /** First attempts that were held although Codex exited 0 and left the worktree clean. */
  cleanExitsHeld: Rate;
  /** Attempts whose report git contradicts. */
  contradictions: Rate;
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
] satisfies ReasonCode[];
const MOST_PATHS = 10;

export const firstAttemptOf = (rework: AuditedRework): Judgement => rework.attempts[0] ?? rework;

function share<Item>(items: Item[], matches: (item: Item) => boolean): Rate {
  return rateOf(items.filter(matches).length, items.length);
}

const heldShare = (judgements: Judgement[]): Rate => share(judgements, ({ proceed }) => !proceed);

function byOutcome<Value>(read: (outcome: Outcome) => Value): Record<Outcome, Value> {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, read(outcome)])) as Record<Outcome, Value>;
}

function endingsOf(judgements: Judgement[]): Endings {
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
  const members = new Map<string, AuditedRework[]>();
  for (const rework of reworks) {
    const group = members.get(nameOf(rework)) ?? [];
    members.set(nameOf(rework), group);
    group.push(rework);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...members]
    .map(([name, group]) => ({ name, firstHeld: heldShare(group.map(firstAttemptOf)), finalHeld: heldShare(group) }))
    .sort((a, b) => compare(a.name, b.name));
}

export function auditOf({ source, since, scanned, cutShort, reworks, attention }: History): Audit {
  const finalVerdicts = endingsOf(reworks);
  const costs = reworks.map(({ attempts }) => costOf(attempts));
  const weeks = groupsOf(reworks, ({ at }) => weekOf(at));
  const paths = groupsOf(reworks, ({ path }) => path ?? "(no file)").filter(
    ({ firstHeld, finalHeld }) => firstHeld.count + finalHeld.count > 0,
  );
  return {
    version: 1,
    source,
    since,
    scanned,
    complete: cutShort === null,
    cutShort,
    reworks: reworks.length,
    outcomes: byOutcome((outcome) => finalVerdicts.outcomes[outcome].count),
    firstAttempts: endingsOf(reworks.map(firstAttemptOf)),
    finalVerdicts,
    cleanExitsHeld: share(
      reworks,
      ({ attempts: [first] }) => first?.exitCode === 0 && first.diff === "none" && !first.proceed,
    ),
    contradictions: share(
      reworks.flatMap(({ attempts }) => attempts),
      ({ reasons }) => reasons.some((code) => CONTRADICTIONS.includes(code)),
    ),
    trend: trendOf(weeks),
    weeks,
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
