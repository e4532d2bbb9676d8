// A snapshot as evidence: which files changed and how, and the patch that keeps them.
import path from "node:path";
import type { DeltaText } from "../../git/blobs.ts";
import type { ObjectStore } from "../../git/object-store.ts";
import { diffIdOf, type TreePair } from "../../git/trees.ts";
import type { Secrets } from "../../system/secrets.ts";
import type { Attempt, Change } from "../../verdict/evidence.ts";
import { greatestSubstance, roleOf, type Substance, substanceOf } from "../../verdict/substance.ts";
import type { EvidenceDirectory } from "./directory.ts";
import { type IgnoredFile, isCopyOfIgnored } from "./ignored-files.ts";
import { type Patch, savePatch } from "./patch.ts";

export type ChangeEvidence = Pick<Attempt, "diffId" | "substance" | "pathsWithSecrets" | "copiesOfIgnored"> & {
  diff: Change[];
};

export type Changes = {
  change: TreePair;
  deltas: DeltaText[];
  /** The submodule or nested repository that a file lies in, by that file. */
  repositories: Map<string, string>;
  ignoredFiles: IgnoredFile[];
};

export async function recordChanges(
  store: ObjectStore,
  { secrets, isGenerated }: { secrets: Secrets; isGenerated: (file: string) => boolean },
  { change, deltas, repositories, ignoredFiles }: Changes,
  directory: EvidenceDirectory,
): Promise<{ evidence: ChangeEvidence; patch: Patch }> {
  const copiesOfIgnored = deltas.filter((delta) => isCopyOfIgnored(delta, ignoredFiles)).map((delta) => delta.path);
  const file = path.join(directory.path, "final.patch");
  const { patch, pathsWithSecrets } = await savePatch({
    store,
    secrets,
    change,
    deltas,
    leaveOut: copiesOfIgnored,
    file,
  });

  return {
    patch,
    evidence: { ...describeChanges(deltas, repositories, isGenerated), pathsWithSecrets, copiesOfIgnored },
  };
}

export function describeChanges(
  deltas: DeltaText[],
  repositories: Map<string, string>,
  isGenerated: (file: string) => boolean,
): Pick<ChangeEvidence, "diff" | "diffId" | "substance"> {
  const own = deltas.filter((delta) => !repositories.has(delta.path));
  const diff: Change[] = [
    ...own.map(({ path, kind, text }) => {
      const role = roleOf(path, text?.before ?? "", text?.after ?? "");
      return { path, kind, generated: isGenerated(path), ...(role && { role }) };
    }),
    ...[...new Set(repositories.values())].map((path): Change => ({ path, kind: "repository", generated: false })),
  ];
  const counted = deltas.filter((delta) => !isGenerated(delta.path));
  const substance = counted.length > 0 ? greatestSubstance(counted.map(substanceOfDelta)) : undefined;
  return { diff, diffId: diffIdOf(deltas), substance };
}

function substanceOfDelta({ before, after, text }: DeltaText): Substance {
  return text && before?.mode === after?.mode ? substanceOf(text.before, text.after) : "code";
}
