import fs from "node:fs";
import * as z from "zod";
import { auditOf } from "../audit/figures.ts";
import { type AuditHistory, emptyHistory, isSince } from "../audit/history.ts";
import { outageCodeOf } from "../audit/left-out.ts";
import { scanRepository } from "../github/scan.ts";
import { messageOf, Problem } from "../problem.ts";
import { AUDIT_FORMATS } from "../render/audit/formats.ts";
import { AuditSettings, oneOf } from "../rework/environment/settings.ts";
import { findEvidence, readEvidence } from "../rework/evidence/directory.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { summarise } from "../verdict/summary.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { connect, RepositoryName } from "./github.ts";
import { log } from "./output.ts";

const AuditFlags = z.object({
  repo: RepositoryName.optional(),
  format: oneOf("markdown", "json", "csv", "html").optional(),
  ...AuditSettings.shape,
});

export async function main(args: string[]): Promise<number> {
  const { options, json, positionals } = parseArguments(args, AuditFlags);
  if ((options.repo === undefined) === (positionals.length === 0))
    throw usageProblem("`audit` takes either --repo or evidence directories.");
  const since = options.since ?? null;
  const history = options.repo
    ? await scanRepository(connect(options.repo).client, { since, recordAuthors: options["record-authors"], log })
    : readDirectories(positionals, since);

  process.stdout.write(AUDIT_FORMATS[options.format ?? (json ? "json" : "markdown")].render(auditOf(history), history));
  if (history.cutShort) log(`The scan was cut short, so the report is partial. ${history.cutShort}`);
  return history.cutShort ? 1 : 0;
}

function readDirectories(roots: string[], since: string | null): AuditHistory {
  const missing = roots.find((root) => !fs.statSync(root, { throwIfNoEntry: false })?.isDirectory());
  if (missing !== undefined)
    throw new Problem(`${missing} is not a directory.`, "Give evidence directories, or --repo OWNER/NAME.");

  const history = emptyHistory("evidence directories", since);
  for (const url of new Set(roots.flatMap((root) => findEvidence(fs.realpathSync(root))))) {
    if (++history.scanned % 1000 === 0) log(`Read ${history.scanned} evidence directories`);
    try {
      const evidence = readEvidence(url);
      const { startedAt: at, path, model, codexVersion } = evidence;
      if (!isSince(since, at)) continue;
      const place = { at, pullRequest: null, url };
      const summary = summarise(evidence);
      const { claim } = lastAttempt(evidence);
      if (claim) history.claims.push({ ...place, id: url, by: claim.by, isConfirmed: summary.proceed });
      else
        history.reworks.push({ ...summary, ...place, path, model, codexVersion, overruledBy: null, fixAtMerge: null });
      const code = outageCodeOf(summary);
      if (code) history.outages.push({ ...place, code });
    } catch (error) {
      history.attention.push({
        kind: "unreadable_record",
        at: "",
        pullRequest: null,
        url,
        who: null,
        detail: messageOf(error),
      });
    }
  }
  return history;
}
