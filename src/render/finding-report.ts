import type { RecordedFinding } from "../gate/record.ts";
import { cut, firstFew } from "../text.ts";
import { classify } from "../verdict/classify.ts";
import { type Evidence, lastAttempt } from "../verdict/evidence.ts";
import type { Lines } from "../verdict/finding.ts";
import { blocks, bullets, code, foldedCode, link, plain } from "./markdown.ts";
import { adviceFor, threeFacts } from "./wording.ts";

/** What only the job that did the rework knows. A record published after a crash comes without. */
export type Details = { evidence: Evidence; lines: Lines | null; patch: string; abandoned: string };

const MOST_LISTED = 10;

export function findingLink({ path, url }: RecordedFinding, details: Details | undefined): string {
  const line = details?.lines ? `:${details.lines.start}` : "";
  return link(path === null ? "the review" : code(cut(path, 200) + line), url);
}

export function commitLink(commit: string | null): string {
  // GitHub links a bare commit id by itself.
  return commit !== null && /^[0-9a-f]+$/.test(commit) ? ` in ${commit}` : "";
}

/** `room` is the most bytes that one quoted text or diff may take. */
export function findingBody(entry: RecordedFinding, details: Details | undefined, room: number): string {
  const advice = !entry.proceed && `**Next:** ${adviceFor(entry.reasons)}`;
  if (!details) return blocks(`**Reasons:** ${entry.reasons.map(code).join(", ")}`, advice);

  const { reasons, facts } = classify(details.evidence);
  const { report, lastMessage, citations, diff, trace } = lastAttempt(details.evidence);
  const claim = cut(report?.summary ?? lastMessage, Math.min(room, 3000));
  const said = claim.trim() !== "" && `**Codex ${entry.proceed ? "says" : "claimed"}:** ${plain(claim)}`;
  const files = (label: string, paths: string[]): string | false =>
    paths.length > 0 && `${label} ${firstFew(paths, MOST_LISTED, (path) => code(cut(path, 200)))}`;
  const untouched = files("Rewritten with the same content, or temporary:", [
    ...trace.touched,
    ...(entry.proceed ? trace.transient : []),
  ]);
  const footnote = `<sub>${code(entry.outcome)} · ${threeFacts(facts)}</sub>`;

  if (entry.outcome === "valid_zero_change") {
    const quotes = (citations ?? [])
      .slice(0, MOST_LISTED)
      .map(({ path, line, quote }) => `${code(`${path}:${line}`)} has ${code(cut(quote, 200))}`);
    return blocks(
      said,
      "**Checked against the code, and a second opinion agrees:**",
      bullets(quotes),
      untouched,
      footnote,
    );
  }
  if (entry.proceed)
    return blocks(
      said,
      files(`**Changed**${commitLink(entry.commit)}:`, diff?.map(({ path }) => path) ?? []),
      footnote,
    );
  return blocks(
    said,
    "**What was seen:**",
    bullets(reasons.map((reason) => `${code(reason.code)}: ${plain(reason.message)}`)),
    untouched,
    foldedCode("The abandoned attempt", details.abandoned, "diff", room),
    foldedCode("The edits that were held back", details.patch, "diff", room),
    advice,
    footnote,
  );
}
