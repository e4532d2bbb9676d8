// The audit's tables.
import type { Overruled } from "../../audit/afterwards.ts";
import type { Audit, Group } from "../../audit/figures.ts";
import { ATTENTION_KINDS, type Attention } from "../../audit/history.ts";
import { groupBy, type Rate, rateOf } from "../../audit/statistics.ts";
import { OUTCOMES } from "../../verdict/classify.ts";
import { duration } from "../wording.ts";

export type Cell = string | { code: string } | { label: string; url: string } | { rate: Rate; withInterval: boolean };
export type Section = { title: string; note?: string; header: string[]; rows: Cell[][] };

export const WEEKS_SHOWN = 26;
const MOST_GROUPS = 50;
const MOST_OF_A_KIND = 25;
const INTERVALS = "In brackets: the count, and the 95% confidence interval.";

const ATTENTION_LABELS: Record<Attention["kind"], string> = {
  open_flag: "Open flag",
  merged_while_flagged: "Merged while flagged",
  waiver: "Waiver",
  applied_fix: "Applied although held",
  undone_fix: "Undone fix",
  edited_record: "Edited record",
  unreadable_record: "Unreadable record",
  foreign_record: "Record by someone else",
};

export const number = (value: number): string => value.toLocaleString("en-US");

export function attentionSection({ attention }: Audit): Section {
  const byKind = ATTENTION_KINDS.map((kind) => {
    const items = attention.filter((item) => item.kind === kind);
    const alike = groupBy(items, ({ pullRequest, url, who, detail }) =>
      JSON.stringify([pullRequest ?? url, who, detail]),
    );
    return { kind, count: items.length, rows: [...alike.values()].map(attentionRow) };
  }).filter(({ count }) => count > 0);
  const isCut = byKind.some(({ rows }) => rows.length > MOST_OF_A_KIND);
  const counts = byKind.map(({ kind, count }) => `${ATTENTION_LABELS[kind]}: ${number(count)}.`).join(" ");
  return {
    title: "What needs a person",
    note: isCut ? `${counts} The latest ${MOST_OF_A_KIND} rows of each are shown; the JSON has all.` : counts,
    header: ["What", "Where", "When", "Who", "Detail"],
    rows: byKind.flatMap(({ rows }) => rows.slice(0, MOST_OF_A_KIND)),
  };
}

/** One row for items that would read the same. It has the date and the link of the latest. */
function attentionRow([{ kind, pullRequest, url, at, who, detail }, ...others]: [Attention, ...Attention[]]): Cell[] {
  return [
    ATTENTION_LABELS[kind] + (others.length > 0 ? ` × ${number(others.length + 1)}` : ""),
    pullRequest === null ? { code: url } : { label: `PR ${pullRequest}`, url },
    at.slice(0, 10),
    who ? { code: who } : "",
    detail,
  ];
}

export function claimSection({ claims }: Audit): Section {
  return {
    title: "Claims that a finding is fixed",
    note: `They are no reworks, so no other figure includes them. ${INTERVALS}`,
    header: ["Author", "Claims", "Confirmed at the first check", "Confirmed in the end"],
    rows: claims
      .slice(0, MOST_GROUPS)
      .map(({ author, confirmedAtOnce, confirmed }) => [
        { code: author },
        number(confirmed.total),
        { rate: confirmedAtOnce, withInterval: true },
        { rate: confirmed, withInterval: true },
      ]),
  };
}

export function outageSection({ outages }: Audit): Section {
  return {
    title: "Outages",
    note: "They say nothing about Codex's work, so no rate includes them.",
    header: ["Cause", "Runs", "First", "Latest"],
    rows: outages.map(({ code, runs, firstAt, lastAt, url }) => [
      { code },
      number(runs),
      firstAt.slice(0, 10),
      url.startsWith("http") ? { label: lastAt.slice(0, 10), url } : lastAt.slice(0, 10),
    ]),
  };
}

export function afterwardsSection({ fixesAtMerge, overruled }: Audit): Section {
  const { kept, undone, reverted, dropped, unknown } = fixesAtMerge;
  const row = (what: string, rate: Rate, counts: Record<string, number>): Cell[][] => {
    const detail = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? `${number(count)} ${name}` : []));
    return rate.total > 0 ? [[what, number(rate.total), { rate, withInterval: true }, detail.join(", ")]] : [];
  };
  const overruledRow = (what: string, { either, applied, waived }: Overruled): Cell[][] =>
    row(what, either, { applied, waived });
  return {
    title: "What people did afterwards",
    note: INTERVALS,
    header: ["What", "Out of", "Share", "Detail"],
    rows: [
      ...row("Fixes still there at the merge", kept, {
        undone,
        reverted,
        "dropped by a force push": dropped,
        "more on rewritten branches are not counted": unknown,
      }),
      ...overruledRow("Vetoes overruled", overruled.vetoes),
      ...overruledRow("All held findings overruled", overruled.held),
    ],
  };
}

export function figureSections(audit: Audit): Section[] {
  const { firstAttempts: first, finalVerdicts: final, cost } = audit;
  const both = (name: string, atFirst?: Rate, inTheEnd?: Rate): Cell[] => [
    { code: name },
    { rate: atFirst ?? rateOf(0, first.held.total), withInterval: false },
    { rate: inTheEnd ?? rateOf(0, final.held.total), withInterval: false },
  ];
  const groups = (title: string, name: string, items: Group[], note?: string): Section => ({
    title,
    note,
    header: [name, "Reworks", "First attempt held", "Held in the end"],
    rows: items
      .slice(-MOST_GROUPS)
      .map((group) => [
        { code: group.name },
        number(group.firstHeld.total),
        { rate: group.firstHeld, withInterval: true },
        { rate: group.finalHeld, withInterval: true },
      ]),
  });
  const columns = ["First attempts", "Final verdicts"];
  return [
    {
      title: "How reworks ended",
      header: ["Outcome", ...columns],
      rows: OUTCOMES.map((outcome) => both(outcome, first.outcomes[outcome], final.outcomes[outcome])),
    },
    {
      title: "Why they were held",
      note: "A verdict can have several reasons.",
      header: ["Reason", ...columns],
      rows: Object.keys({ ...first.reasons, ...final.reasons }).map((code) =>
        both(code, first.reasons[code], final.reasons[code]),
      ),
    },
    groups("By week", "Week of", audit.weeks.slice(-WEEKS_SHOWN), INTERVALS),
    groups("By model", "Model", audit.models),
    groups("By Codex version", "Version", audit.codexVersions),
    groups("Paths held most", "Path", audit.paths),
    {
      title: "Cost per finding",
      header: ["Measure", "Median", "90th percentile", "Total"],
      rows: [
        ["Tokens", ...[cost.tokens.median, cost.tokens.p90, cost.tokens.total].map(number)],
        ["Time", ...[cost.durationMs.median, cost.durationMs.p90, cost.durationMs.total].map(duration)],
      ],
    },
  ];
}
