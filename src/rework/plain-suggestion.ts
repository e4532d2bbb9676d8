// A finding that is nothing but a suggestion block needs no model.
import { isUtf8 } from "node:buffer";
import path from "node:path";
import { LFS_POINTER, readBlobs, withTexts, writeBlob } from "../git/blobs.ts";
import { rawPath } from "../git/raw-path.ts";
import { diffTrees, entriesIn, treeWith } from "../git/trees.ts";
import { type Attempt, ENDED_WELL, unobservedAttempt } from "../verdict/evidence.ts";
import { applySuggestion, hasLinesAsReviewed, hasSuggestionAlready, plainSuggestionOf } from "../verdict/suggestion.ts";
import { checksAhead } from "./checks/make-checks.ts";
import type { Rework } from "./environment/runner.ts";
import { recordChanges } from "./evidence/changes.ts";
import type { EvidenceDirectory } from "./evidence/directory.ts";
import type { Result } from "./evidence/result.ts";

/** Undefined if the finding is more than that, or its lines are not there to be replaced. */
export async function applyPlainSuggestion(
  rework: Rework,
  directory: EvidenceDirectory,
): Promise<(Pick<Result, "change" | "patch"> & { attempt: Attempt }) | undefined> {
  const { environment, finding, start, areLinesIntact } = rework;
  const { store } = rework.checkout;
  const suggestion = plainSuggestionOf(finding);
  const { path: file, lines } = finding;
  if (!suggestion || file === null || lines === null || !areLinesIntact || environment.isGenerated(file))
    return undefined;

  const entry = (await entriesIn(store, start, [rawPath(file)])).get(rawPath(file));
  const [blob] = entry?.mode.startsWith("100") ? await readBlobs(store.git, [entry.id]) : [];
  if (!entry || !blob || !isUtf8(blob)) return undefined;
  const content = String(blob);
  const applied = applySuggestion(content, lines, suggestion);
  if (
    applied === undefined ||
    !hasLinesAsReviewed(finding, content) ||
    content.startsWith(LFS_POINTER) ||
    applied === content ||
    hasSuggestionAlready(finding, content)
  )
    return undefined;

  const id = await writeBlob(store.git, Buffer.from(applied));
  const change = { from: start, to: await treeWith(store, start, new Map([[rawPath(file), { ...entry, id }]])) };
  const deltas = await withTexts(store.git, await diffTrees(store.git, change));
  const { evidence, patch } = await recordChanges(
    store,
    environment,
    { change, deltas, repositories: new Map(), ignoredFiles: [] },
    directory,
  );
  const summary = "The suggestion is applied as it was written.";
  const attempt: Attempt = {
    ...unobservedAttempt(ENDED_WELL),
    ...evidence,
    isPlainSuggestion: true,
    report: {
      status: "completed",
      summary,
      subject: `Apply the suggestion on ${path.basename(file)}`,
      changed_files: [file],
      evidence: [],
    },
    ...checksAhead(rework),
    suggestion: "applied",
  };
  return { attempt, change, patch };
}
