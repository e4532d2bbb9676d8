// What the audit says, once, for the Markdown and the HTML page to lay out.
import type { Audit, Group } from "../../audit/figures.ts";
import { percent, type Rate } from "../../audit/statistics.ts";
import { counted } from "../../text.ts";
import {
  afterwardsSection,
  attentionSection,
  claimSection,
  figureSections,
  number,
  outageSection,
  type Section,
  WEEKS_SHOWN,
} from "./sections.ts";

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

const NO_RECORDS =
  "No reworks were found. Records appear once the Action has reworked a finding, or `rework-gate run` has written an evidence directory. " +
  "If you expected some, widen `since`, and name in `record-authors` any App or user whose token wrote them.";

export function rateText({ rate, withInterval }: { rate: Rate; withInterval: boolean }): [main: string, aside: string] {
  if (rate.total === 0) return ["–", ""];
  const interval = `${Math.round(rate.low * 100)}–${Math.round(rate.high * 100)}%`;
  return [percent(rate.rate), withInterval ? `(${number(rate.count)}; ${interval})` : `(${number(rate.count)})`];
}

export function outlineOf(audit: Audit): Outline {
  const { source, cutShort, reworks, outages, trend } = audit;
  const hasRates = audit.weeks.length > 0;
  const isEmpty = reworks === 0 && outages.length === 0 && audit.claims.length === 0;
  const sections = [attentionSection(audit), outageSection(audit), claimSection(audit), afterwardsSection(audit)];
  return {
    title: `Rework audit: ${source}`,
    scope: scopeOf(audit),
    warnings: [
      ...(cutShort ? [`This scan was cut short, so every figure is partial. ${cutShort}`] : []),
      ...(trend.rising ? [trend.sentence] : []),
    ],
    lead: isEmpty ? NO_RECORDS : trend.rising ? "" : trend.sentence,
    headlines: headlinesOf(audit),
    weeks: audit.weeks.slice(-WEEKS_SHOWN),
    sections: [...sections, ...(hasRates ? figureSections(audit) : [])].filter(({ rows }) => rows.length > 0),
  };
}

function scopeOf({ reworks, since, scanned, olderUnread, questions, firstAttempts }: Audit): string {
  const inOutages = reworks - questions.total;
  const leftOut = [
    inOutages > 0 && `${number(inOutages)} that met an outage`,
    questions.count > 0 && `${number(questions.count)} in which Codex asked a question`,
  ].filter(Boolean);
  return [
    `${counted(reworks, "rework")}${since ? ` since ${since.slice(0, 10)}` : ""}, from ${number(scanned)} scanned.`,
    firstAttempts.held.total < reworks && `The held rates leave out ${leftOut.join(", and ")}.`,
    olderUnread && "Pull requests with no update since then were not read, so their open flags are not listed.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** A share of nothing gets no headline. */
function headlinesOf(audit: Audit): Outline["headlines"] {
  const { cleanExitsHeld, contradictions } = audit;
  const { kept } = audit.fixesAtMerge;
  const vetoes = audit.overruled.vetoes.either;
  const headline = (rate: Rate, label: string, value = percent(rate.rate)): Outline["headlines"] =>
    rate.total > 0 ? [{ value, label }] : [];
  const outOf = ({ total }: Rate, one: string, several: string): string =>
    `of ${number(total)} ${total === 1 ? one : several}`;
  return [
    ...headline(audit.firstAttempts.held, "of first attempts were held"),
    ...headline(audit.finalVerdicts.held, "were still held in the end"),
    ...headline(kept, `${outOf(kept, "fix", "fixes")} were still there at the merge`),
    ...headline(vetoes, `${outOf(vetoes, "veto", "vetoes")} by the second opinion were overruled`),
    ...headline(
      cleanExitsHeld,
      "failed first attempts would have gone back to a reviewer on exit 0 and a clean worktree",
      number(cleanExitsHeld.count),
    ),
    ...headline(contradictions, `of attempts (${number(contradictions.count)}) had a report that git contradicts`),
  ];
}

/** A round top for the chart's axis, in percent. */
export function axisTop(weeks: Group[]): number {
  return Math.max(
    20,
    Math.ceil(Math.max(...weeks.flatMap(({ firstHeld, finalHeld }) => [firstHeld.high, finalHeld.rate])) * 5) * 20,
  );
}
