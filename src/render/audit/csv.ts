import { stringify } from "csv-stringify/sync";
import { firstAttemptOf } from "../../audit/figures.ts";
import type { AuditedRework, AuditHistory } from "../../audit/history.ts";
import { whyLeftOut } from "../../audit/left-out.ts";
import { costOf } from "../../verdict/summary.ts";

/** One row a rework. Cells that a spreadsheet would run as formulas are quoted as text. */
export function auditCsv({ reworks, cutShort }: AuditHistory): string {
  const columns: Record<string, (rework: AuditedRework) => string | number | null> = {
    at: ({ at }) => at,
    pull_request: ({ pullRequest }) => pullRequest,
    path: ({ path }) => path,
    outcome: ({ outcome }) => outcome,
    proceed: ({ proceed }) => String(proceed),
    reasons: ({ reasons }) => reasons.join(" "),
    first_outcome: (rework) => firstAttemptOf(rework).outcome,
    first_proceed: (rework) => String(firstAttemptOf(rework).proceed),
    attempts: ({ attempts }) => attempts.length,
    input_tokens: ({ attempts }) => costOf(attempts).inputTokens,
    output_tokens: ({ attempts }) => costOf(attempts).outputTokens,
    duration_ms: ({ attempts }) => costOf(attempts).durationMs,
    model: ({ model }) => model,
    codex_version: ({ codexVersion }) => codexVersion,
    url: ({ url }) => url,
    left_out_as: whyLeftOut,
    overruled_by: ({ overruledBy }) => overruledBy,
    fix_at_merge: ({ fixAtMerge }) => fixAtMerge,
    scan_complete: () => String(cutShort === null),
  };
  const rows = reworks
    .toSorted((a, b) => a.at.localeCompare(b.at))
    .map((rework) => Object.values(columns).map((read) => read(rework)));
  return stringify([Object.keys(columns), ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
