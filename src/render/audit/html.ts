import type { Group } from "../../audit/figures.ts";
import { percent } from "../../audit/statistics.ts";
import { printable } from "../../text.ts";
import { axisTop, type Outline, rateText } from "./outline.ts";
import type { Cell, Section } from "./sections.ts";
import { STYLE } from "./style.ts";

const PLOT = { top: 10, height: 200 };

function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One file with no script, whose own policy forbids any request. */
export function auditHtml({ title, scope, warnings, lead, headlines, weeks, sections }: Outline): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
<p class="muted">${escaped(scope)}</p>
${warnings.map((warning) => `<p class="warning" role="alert">${escaped(warning)}</p>`).join("\n")}
<p>${escaped(lead).replace(/`([^`]+)`/g, "<code>$1</code>")}</p>
<ul class="headlines">${headlines.map(({ value, label }) => `<li><strong>${value}</strong> ${escaped(label)}</li>`).join("")}</ul>
${weeks.length > 0 ? chart(weeks) : ""}
${sections.map(section).join("\n")}
</main>
</body>
</html>
`;
}

function section({ title, note, header, rows }: Section): string {
  return `<h2>${escaped(title)}</h2>
${note ? `<p class="muted">${escaped(note)}</p>` : ""}
<div class="scroll" tabindex="0"><table>
<thead><tr>${header.map((name) => `<th scope="col">${escaped(name)}</th>`).join("")}</tr></thead>
<tbody>${rows.map((row) => `<tr>${row.map(cell).join("")}</tr>`).join("\n")}</tbody>
</table></div>`;
}

function cell(content: Cell): string {
  const textCell = (text: string, html: string): string =>
    `<td class="${text.length > 30 ? "long" : "short"}">${html}</td>`;
  if (typeof content === "string") return textCell(content, escaped(content));
  if ("code" in content) return textCell(content.code, `<code>${escaped(content.code)}</code>`);
  if ("rate" in content) {
    const [main, aside] = rateText(content);
    return `<td>${main} <small>${aside}</small><div class="bar" style="--share:${percent(content.rate.rate)}"></div></td>`;
  }
  const label = escaped(content.label);
  return `<td>${/^https?:\/\//.test(content.url) ? `<a href="${escaped(content.url)}">${label}</a>` : label}</td>`;
}

/** Laid out in percent across and in pixels down, so that its text keeps its size on a narrow screen. */
function chart(weeks: Group[]): string {
  const top = axisTop(weeks);
  const y = (share: number): number => Math.round(PLOT.top + PLOT.height * (1 - (share * 100) / top));
  const slot = 100 / weeks.length;
  const width = Math.min(slot * 0.6, 8);
  const labelEvery = Math.ceil(weeks.length / 12);

  const grid = [0, 1, 2, 3, 4].map((step) => {
    const level = y((top * step) / 400);
    return `<line class="grid" x2="100%" y1="${level}" y2="${level}"/><text x="-6" y="${level + 4}" text-anchor="end">${(top * step) / 4}%</text>`;
  });
  const marks = weeks.map(({ name, firstHeld, finalHeld }, index) => {
    const centre = slot * (index + 0.5);
    const x = `${centre.toFixed(2)}%`;
    const fromEnd = (weeks.length - 1 - index) / labelEvery;
    const label = `<text class="${fromEnd % 2 === 0 ? "" : "minor"}" x="${x}" y="${y(0) + 18}" text-anchor="middle">${name.slice(5)}</text>`;
    return `<g><title>Week of ${name}: ${percent(firstHeld.rate)} of ${firstHeld.total} first attempts held, ${percent(finalHeld.rate)} in the end</title>
<rect class="first" x="${(centre - width / 2).toFixed(2)}%" width="${width.toFixed(2)}%" y="${y(firstHeld.rate)}" height="${y(0) - y(firstHeld.rate)}"/>
<line class="interval" x1="${x}" x2="${x}" y1="${y(firstHeld.low)}" y2="${y(firstHeld.high)}"/>
<circle class="final" cx="${x}" cy="${y(finalHeld.rate)}" r="5"/>${Number.isInteger(fromEnd) ? label : ""}</g>`;
  });
  return `<h2>Held rate by week</h2>
<p class="muted"><span class="first">■</span> First attempts, with the 95% interval &nbsp; <span class="final">●</span>&nbsp;Final&nbsp;verdicts</p>
<div style="padding-left:2.6rem"><svg height="${y(0) + 26}" role="img" aria-label="Held rate by week. The table named By week has the figures.">${grid.join("")}${marks.join("\n")}</svg></div>`;
}
