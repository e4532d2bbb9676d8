import fs from "node:fs";
import path from "node:path";
import { setOutput, summary } from "@actions/core";
import { auditOf } from "../audit/figures.ts";
import { scanRepository } from "../github/scan.ts";
import { Problem } from "../problem.ts";
import { AUDIT_FORMATS } from "../render/audit/formats.ts";
import type { Context } from "./context.ts";
import { outputDirectory } from "./runner.ts";

export async function auditRepository({ inputs, client, log, warn }: Context): Promise<void> {
  const history = await scanRepository(client, {
    since: inputs.since ?? null,
    recordAuthors: inputs["record-authors"],
    log,
  });
  const audit = auditOf(history);

  const directory = outputDirectory("audit");
  for (const { extension, render } of Object.values(AUDIT_FORMATS))
    fs.writeFileSync(path.join(directory, `audit.${extension}`), render(audit, history));
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(AUDIT_FORMATS.markdown.render(audit, history)).write();
  setOutput("report-dir", directory);
  setOutput("held-rate-rising", audit.trend.rising);
  setOutput("trend", audit.trend.sentence);
  (audit.trend.rising ? warn : log)(audit.trend.sentence);

  if (audit.cutShort)
    throw new Problem(
      `The scan was cut short, so the report is partial. ${audit.cutShort}`,
      "A shorter period, set with `since`, needs fewer requests.",
    );
}
