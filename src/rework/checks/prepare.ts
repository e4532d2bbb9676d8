import { withTexts } from "../../git/blobs.ts";
import { mergeAroundConflicts } from "../../git/merge.ts";
import { diffTrees, entriesAfter, type TreePair, treeWith } from "../../git/trees.ts";
import { lastAttempt } from "../../verdict/evidence.ts";
import { runCommand } from "../environment/run-command.ts";
import type { Runner } from "../environment/runner.ts";
import { recordChanges } from "../evidence/changes.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import { ignoredFilesInReach } from "../evidence/ignored-files.ts";
import { LONGEST_OUTPUT, learn, type Result } from "../evidence/result.ts";

/** Runs `prepare-command`. What it changes because of the fix becomes part of the fix. */
export async function prepare(runner: Runner, result: Result, directory: EvidenceDirectory): Promise<Result> {
  const { environment, checkout, log } = runner;
  const { store } = checkout;
  log("Running prepare-command");
  const run = await runCommand(runner, environment.settings["prepare-command"] ?? "", result.change);
  directory.write("prepare.log", run.output);
  if (run.status !== "passed")
    return { ...learn(result, { prepare: "failed" }), commandOutput: run.output.slice(-LONGEST_OUTPUT) };

  const { from, repositories } = run.snapshot;
  const to = await withoutDrift(runner, result.change.from, run.snapshot);
  const originals = await diffTrees(store.git, { from: result.change.to, to: from });
  const change = { from: await treeWith(store, result.change.from, entriesAfter(originals)), to };
  const deltas = await withTexts(store.git, await diffTrees(store.git, change));
  const ignoredFiles = ignoredFilesInReach(checkout, [], checkout.repository);
  const left = new Set(deltas.map(({ path }) => path));
  const inRepositories = new Map(repositories.entries().filter(([file]) => left.has(file)));
  const changes = { change, deltas, repositories: inRepositories, ignoredFiles };
  const { evidence, patch } = await recordChanges(store, environment, changes, directory);

  const { report, diff } = lastAttempt(result.evidence);
  const byCodex = new Set(diff?.filter(({ excused }) => !excused).map(({ path }) => path));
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

/** The prepared fix, without what the command would change in the untouched `start` too. Where the two meet, both stay. */
async function withoutDrift(runner: Runner, start: string, { from: fix, to: prepared }: TreePair): Promise<string> {
  const { store } = runner.checkout;
  const drift = fix === prepared ? null : await driftOf(runner, start);
  if (!drift || drift.from === drift.to) return prepared;
  // What Codex has changed in the same way is its own, and so is not taken out.
  const drifted = await mergeAroundConflicts(store, fix, drift);
  return mergeAroundConflicts(store, prepared, { from: drifted, to: fix });
}

/** Null where the command works only with the fix. */
function driftOf(runner: Runner, start: string): Promise<TreePair | null> {
  const { prepared, settings } = runner.environment;
  const find = async (): Promise<TreePair | null> => {
    runner.log("Running prepare-command on the untouched tree");
    const run = await runCommand(runner, settings["prepare-command"] ?? "", { from: start, to: start });
    return run.status === "passed" ? run.snapshot : null;
  };
  const drift = prepared.get(start) ?? find();
  prepared.set(start, drift);
  return drift;
}
