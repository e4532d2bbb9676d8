import type { Audit } from "../../audit/figures.ts";
import type { AuditHistory } from "../../audit/history.ts";
import { auditCsv } from "./csv.ts";
import { auditHtml } from "./html.ts";
import { auditMarkdown } from "./markdown.ts";
import { outlineOf } from "./outline.ts";

type Format = { extension: string; render: (audit: Audit, history: AuditHistory) => string };

export const AUDIT_FORMATS = {
  markdown: { extension: "md", render: (audit) => auditMarkdown(outlineOf(audit)) },
  json: { extension: "json", render: (audit) => `${JSON.stringify(audit, null, 2)}\n` },
  csv: { extension: "csv", render: (_, history) => auditCsv(history) },
  html: { extension: "html", render: (audit) => auditHtml(outlineOf(audit)) },
} satisfies Record<string, Format> as Record<"markdown" | "json" | "csv" | "html", Format>;
