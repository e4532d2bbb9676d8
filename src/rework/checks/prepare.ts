import { withTexts } from "../../git/blobs.ts";
import { diffTrees, entriesAfter, treeWith } from "../../git/trees.ts";
import { lastAttempt } from "../../verdict/evidence.ts";
import { runCommand } from "../environment/run-command.ts";
import type { Runner } from "../environment/runner.ts";
import { recordChanges } from "../evidence/changes.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import { ignoredFilesInReach } from "../evidence/ignored-files.ts";
import { LONGEST_OUTPUT, learn, type Result } from "../evidence/result.ts";

/** Runs `prepare-command`. What it changes becomes part of the fix. */
export async function prepare(runner: Runner, result: Result, directory: EvidenceDirectory): Promise<Result> {
  const { environment, checkout, log } = runner;
  const { store } = checkout;
  log("Running prepare-command");
  const run = await runCommand(runner, environment.settings["prepare-command"] ?? "", result.change);
  directory.write("prepare.log", run.output);
  if (run.status !== "passed")
    return { ...learn(result, { prepare: "failed" }), commandOutput: run.output.slice(-LONGEST_OUTPUT) };

  const { from, to, repositories } = run.snapshot;
  const originals = await diffTrees(store.git, { from: result.change.to, to: from });
  const change = { from: await treeWith(store, result.change.from, entriesAfter(originals)), to };
  const deltas = await withTexts(store.git, await diffTrees(store.git, change));
  const ignoredFiles = ignoredFilesInReach(checkout, [], checkout.repository);
  const changes = { change, deltas, repositories, ignoredFiles };
  const { evidence, patch } = await recordChanges(store, environment, changes, directory);

  const { report, diff } = lastAttempt(result.evidence);
  const byCodex = new Set(diff?.filter(({ excused }) => !excused).map(({ path }) => path));
  const left = new Set(evidence.diff.map(({ path }) => path));
  return {
    ...learn(result, {
      ...evidence,
      prepare: "passed",
      diff: evidence.diff.map((each) => (byCodex.has(each.path) ? each : { ...each, excused: true })),
      // The report was true when it was written. A file that the formatter has put back is not held against it.
      report: report && { ...report, changed_files: report.changed_files.filter((file) => left.has(file)) },
    }),
    change,
    patch,
  };
}
