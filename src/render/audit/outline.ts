// What the audit says, once, for the Markdown and the HTML page to lay out.
import type { Audit, Group } from "../../audit/figures.ts";
import { ATTENTION_KINDS, type Attention } from "../../audit/history.ts";
import { percent, type Rate, rateOf } from "../../audit/statistics.ts";
import { counted } from "../../text.ts";
import { OUTCOMES } from "../../verdict/classify.ts";
import { duration } from "../wording.ts";

export type Cell = string | { code: string } | { label: string; url: string } | { rate: Rate; withInterval: boolean };
export type Section = { title: string; note?: string; header: string[]; rows: Cell[][] };

export type Outline = {
  title: string;
  scope: string;
  /** Each is something that a reader must not miss. */
  warnings: string[];
  lead: string;
  headlines: { value: string; label: string }[];
  /** For the chart. */
  weeks: Group[];
  sections: Section[];
};

const WEEKS_SHOWN = 26;
const MOST_GROUPS = 50;
const MOST_OF_A_KIND = 25;

const ATTENTION_LABELS: Record<Attention["kind"], string> = {
  open_flag: "Open flag",
  merged_while_flagged: "Merged while flagged",
  waiver: "Waiver",
  edited_record: "Edited record",
  unreadable_record: "Unreadable record",
  foreign_record: "Record by someone else",
};

const NO_RECORDS =
  "No reworks were found. Records appear once the Action has reworked a finding, or `rework-gate run` has written an evidence directory. " +
  "If you expected some, widen `since`, and name in `record-authors` any App or user whose token wrote them.";

const number = (value: number): string => value.toLocaleString("en-US");

export function rateText({ rate, withInterval }: { rate: Rate; withInterval: boolean }): [main: string, aside: string] {
  const interval = `${Math.round(rate.low * 100)}–${Math.round(rate.high * 100)}%`;
  return [percent(rate.rate), withInterval ? `(${number(rate.count)}; ${interval})` : `(${number(rate.count)})`];
}

export function outlineOf(audit: Audit): Outline {
  const { source, since, scanned, cutShort, reworks, trend } = audit;
  const isEmpty = reworks === 0;
  return {
    title: `Rework audit: ${source}`,
    scope: `${counted(reworks, "rework")}${since ? ` since ${since.slice(0, 10)}` : ""}, from ${number(scanned)} scanned.`,
    warnings: [
      ...(cutShort ? [`This scan was cut short, so every figure is partial. ${cutShort}`] : []),
      ...(trend.rising ? [trend.sentence] : []),
    ],
    lead: isEmpty ? NO_RECORDS : trend.rising ? "" : trend.sentence,
    headlines: isEmpty ? [] : headlinesOf(audit),
    weeks: audit.weeks.slice(-WEEKS_SHOWN),
    sections: [attentionSection(audit), ...(isEmpty ? [] : figureSections(audit))].filter(
      ({ rows }) => rows.length > 0,
    ),
  };
}

function headlinesOf({ firstAttempts, finalVerdicts, cleanExitsHeld, contradictions }: Audit): Outline["headlines"] {
  return [
    { value: percent(firstAttempts.held.rate), label: "of first attempts were held" },
    { value: percent(finalVerdicts.held.rate), label: "were still held in the end" },
    {
      value: number(cleanExitsHeld.count),
      label: "failed first attempts would have gone back to a reviewer on exit 0 and a clean worktree",
    },
    {
      value: percent(contradictions.rate),
      label: `of attempts (${number(contradictions.count)}) had a report that git contradicts`,
    },
  ];
}

function attentionSection({ attention }: Audit): Section {
  const byKind = ATTENTION_KINDS.map((kind) => ({
    kind,
    items: attention.filter((item) => item.kind === kind),
  })).filter(({ items }) => items.length > 0);
  const isCut = byKind.some(({ items }) => items.length > MOST_OF_A_KIND);
  const counts = byKind.map(({ kind, items }) => `${ATTENTION_LABELS[kind]}: ${number(items.length)}.`).join(" ");
  return {
    title: "What needs a person",
    note: isCut ? `${counts} The latest ${MOST_OF_A_KIND} of each are shown; the JSON has all.` : counts,
    header: ["What", "Where", "When", "Who", "Detail"],
    rows: byKind
      .flatMap(({ items }) => items.slice(0, MOST_OF_A_KIND))
      .map(({ kind, pullRequest, url, at, who, detail }) => [
        ATTENTION_LABELS[kind],
        pullRequest === null ? { code: url } : { label: `PR ${pullRequest}`, url },
        at.slice(0, 10),
        who ? { code: who } : "",
        detail,
      ]),
  };
}

function figureSections(audit: Audit): Section[] {
  const { firstAttempts: first, finalVerdicts: final, cost } = audit;
  const both = (name: string, ...rates: (Rate | undefined)[]): Cell[] => [
    { code: name },
    ...rates.map((rate) => ({ rate: rate ?? rateOf(0, audit.reworks), withInterval: false })),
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
    groups(
      "By week",
      "Week of",
      audit.weeks.slice(-WEEKS_SHOWN),
      "In brackets: the count, and the 95% confidence interval.",
    ),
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

/** A round top for the chart's axis, in percent. */
export function axisTop(weeks: Group[]): number {
  return Math.max(
    20,
    Math.ceil(Math.max(...weeks.flatMap(({ firstHeld, finalHeld }) => [firstHeld.high, finalHeld.rate])) * 5) * 20,
  );
}
