import type { Group } from "../../audit/figures.ts";
import { blocks, cut, fenced } from "../../text.ts";
import { bullets, code, link, plain, table } from "../markdown.ts";
import { axisTop, type Outline, rateText } from "./outline.ts";
import type { Cell } from "./sections.ts";

export function auditMarkdown({ title, scope, warnings, lead, headlines, weeks, sections }: Outline): string {
  return `${blocks(
    `## ${plain(title)}`,
    scope,
    ...warnings.map((warning) => `> [!WARNING]\n> ${plain(warning)}`),
    lead,
    bullets(headlines.map(({ value, label }) => `**${value}** ${label}.`)),
    weeks.length > 0 && chart(weeks.slice(-13)),
    ...sections.map(({ title, note, header, rows }) =>
      blocks(
        `### ${title}`,
        note,
        table(
          header,
          rows.map((row) => row.map(cell)),
        ),
      ),
    ),
  )}\n`;
}

function cell(content: Cell): string {
  if (typeof content === "string") return plain(cut(content, 500));
  if ("code" in content) return code(cut(content.code, 300));
  return "rate" in content ? rateText(content).join(" ") : link(plain(content.label), content.url);
}

/** GitHub draws Mermaid in step summaries. */
function chart(weeks: Group[]): string {
  const series = (rateOf: (week: Group) => number): string =>
    `[${weeks.map((week) => (rateOf(week) * 100).toFixed(1)).join(", ")}]`;
  const lines = [
    '%%{init: {"themeVariables": {"xyChart": {"plotColorPalette": "#d4691e, #2f7bd9"}}, "xyChart": {"width": 900, "height": 320}}}%%',
    "xychart-beta",
    '  title "Held by week: first attempts (bars), final verdicts (line)"',
    `  x-axis [${weeks.map(({ name }) => `"${name.slice(2)}"`).join(", ")}]`,
    `  y-axis "% held" 0 --> ${axisTop(weeks)}`,
    `  bar ${series(({ firstHeld }) => firstHeld.rate)}`,
    `  line ${series(({ finalHeld }) => finalHeld.rate)}`,
  ];
  return fenced(lines.join("\n"), "mermaid");
}
