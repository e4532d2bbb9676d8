// What git and the watcher show of an attempt.
import path from "node:path";
import type { Event } from "../codex/events.ts";
import type { Transcript } from "../codex/transcript.ts";
import { withTexts, writeBlob } from "../git/blobs.ts";
import { type Checkout, wasUntracked } from "../git/checkout.ts";
import { isFileError } from "../git/git.ts";
import { rawPath } from "../git/raw-path.ts";
import { diffTrees, entriesIn, hunksOf, type TreeEntries, type TreePair, treeWith } from "../git/trees.ts";
import type { Attempt, Change } from "../verdict/evidence.ts";
import type { Report } from "../verdict/report.ts";
import { isRoutineEdit } from "../verdict/routine-edit.ts";
import { historyEdits } from "../workspace/history.ts";
import { ignoredAmong, takeSnapshot } from "../workspace/snapshot.ts";
import { traceOf } from "../workspace/trace.ts";
import type { Watcher } from "../workspace/watcher.ts";
import type { Worktree } from "../workspace/workspace.ts";
import { type Rework, reviewedFiles } from "./environment/runner.ts";
import { recordChanges } from "./evidence/changes.ts";
import type { EvidenceDirectory } from "./evidence/directory.ts";
import { type IgnoredFile, ignoredFilesInReach, quotesIgnored } from "./evidence/ignored-files.ts";
import { type Patch, savePatch } from "./evidence/patch.ts";
import { editsWithin, filesNamed } from "./evidence/reported-paths.ts";
import { NO_PATCH, type Result } from "./evidence/result.ts";

const MOST_ABANDONED_FILES = 50;

/** Has the watcher read the files whenever no command runs, and counts each file's patches in `patchCounts`. */
export function traceEvents(
  watcher: Watcher,
  root: string,
  patchCounts: Map<string, number>,
): (event: Event, transcript: Transcript) => void {
  return (event, { isBetweenCommands }) => {
    if (event.type !== "item.completed") return;
    if (isBetweenCommands) watcher.settle();
    for (const change of event.item.type === "file_change" ? event.item.changes : []) {
      const file = path.relative(root, change.path);
      patchCounts.set(file, (patchCounts.get(file) ?? 0) + 1);
    }
  };
}

/** `made` is the change that the workspace was made with. */
type Observed = { workspace: Worktree; made: TreePair; watcher: Watcher; directory: EvidenceDirectory };
type Logged = {
  transcript: Pick<Transcript, "edits" | "isCodexLog">;
  report: Report | null;
  commands: string[];
  patchCounts: Map<string, number>;
};
type Observation = Pick<Result, "change" | "patch" | "abandoned"> & { seen: Partial<Attempt> };

/** To be called once the attempt has ended. Where its files cannot be read, its diff is unknown. */
export function observeAttempt(rework: Rework, observed: Observed, logged: Logged): Promise<Observation> {
  return observe(rework, observed, logged).catch((error: unknown) => {
    if (!isFileError(error)) throw error;
    rework.log(error.message);
    return { seen: { diff: null }, change: observed.made, patch: NO_PATCH, abandoned: NO_PATCH };
  });
}

async function observe(
  rework: Rework,
  { workspace, made, watcher, directory }: Observed,
  { transcript, report, commands, patchCounts }: Logged,
): Promise<Observation> {
  const { environment, checkout } = rework;
  const { isGenerated } = environment;
  const { from, to, rewritten, repositories, ...snapshot } = await takeSnapshot(checkout, workspace, made);
  directory.writeJson("git-after.json", { head: checkout.head, tree: to });
  const deltas = await withTexts(checkout.store.git, snapshot.deltas);
  const changed = new Set([...deltas.map((delta) => delta.path), ...repositories.values()]);
  const ignoredOf = (files: string[]): Promise<Set<string>> =>
    ignoredAmong(
      checkout,
      workspace,
      from,
      files.filter((file) => file !== "" && !changed.has(file)),
    );

  const named = filesNamed(
    report?.changed_files ?? [],
    [...changed].filter((file) => !repositories.has(file)),
    workspace,
  );
  const ignoredFiles = ignoredFilesInReach(checkout, commands, workspace);
  const [changes, ignoredInReport, traced] = await Promise.all([
    recordChanges(checkout.store, environment, { change: { from, to }, deltas, repositories, ignoredFiles }, directory),
    ignoredOf(named.filter((file) => !path.isAbsolute(file) && !file.startsWith(".."))),
    traceOf({
      watcher,
      upper: workspace.upper,
      deltas,
      rewritten,
      logged: editsWithin(workspace.root, transcript.edits),
      patchCounts,
      knowsCommands: transcript.isCodexLog,
      newAmong: (files) => newAmong(checkout, from, files),
      filesUnderReview: new Set(reviewedFiles(rework)),
      exemptAmong: async (files) => new Set([...(await ignoredOf(files)), ...files.filter(isGenerated)]),
    }),
  ]);
  const diff = changes.evidence.diff.map((each) =>
    each.generated && patchCounts.has(each.path) ? { ...each, isPatched: true } : each,
  );
  return {
    change: { from, to },
    patch: changes.patch,
    abandoned: await saveAbandoned(rework, from, traced.abandoned, ignoredFiles, directory),
    seen: {
      ...changes.evidence,
      diff,
      isRoutine: await isRoutine(rework, { from, to }, diff),
      report: report && { ...report, changed_files: named },
      ignoredInReport: [...ignoredInReport],
      trace: {
        ...traced.trace,
        edits: [...traced.trace.edits, ...historyEdits(checkout, workspace, watcher.startedAt)],
      },
    },
  };
}

async function newAmong(checkout: Checkout, start: string, files: string[]): Promise<string[]> {
  const inside = files.filter((file) => file !== "" && file.split("/")[0] !== "..");
  const tracked = await entriesIn(checkout.store, start, inside.map(rawPath));
  return inside.filter((file) => !tracked.get(rawPath(file)) && !wasUntracked(checkout, rawPath(file)));
}

async function isRoutine(
  { environment, checkout, finding }: Rework,
  change: TreePair,
  diff: Change[],
): Promise<boolean> {
  const [only, ...others] = diff;
  if (environment.settings["second-opinion"] !== "in-doubt" || only?.path !== finding.path || others.length > 0)
    return false;
  return isRoutineEdit(finding, await hunksOf(checkout.store.git, change, only.path));
}

async function saveAbandoned(
  { checkout: { store }, environment: { secrets } }: Rework,
  from: string,
  versions: Map<string, Buffer>,
  ignoredFiles: IgnoredFile[],
  directory: EvidenceDirectory,
): Promise<Patch> {
  if (versions.size === 0) return NO_PATCH;
  const kept = [...versions].slice(0, MOST_ABANDONED_FILES);
  const originals = await entriesIn(
    store,
    from,
    kept.map(([file]) => rawPath(file)),
  );
  const entries: TreeEntries = new Map();
  for (const [file, content] of kept) {
    const mode = originals.get(rawPath(file))?.mode === "100755" ? "100755" : "100644";
    entries.set(rawPath(file), { mode, id: await writeBlob(store.git, content, file) });
  }
  const change = { from, to: await treeWith(store, from, entries) };
  const deltas = await withTexts(store.git, await diffTrees(store.git, change));
  const leaveOut = deltas
    .filter((delta) => !entries.has(delta.raw) || !delta.text || quotesIgnored(delta, ignoredFiles))
    .map((delta) => delta.path);
  const file = path.join(directory.path, "abandoned.patch");
  return (await savePatch({ store, secrets, change, deltas, leaveOut, file })).patch;
}
