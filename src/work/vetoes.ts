// What a second opinion that read one merged tree says about another.
import type { ObjectStore } from "../git/object-store.ts";
import { pathsChanged, type TreePair } from "../git/trees.ts";
import { learn } from "../rework/evidence/result.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { objectionsOf } from "../verdict/second-opinion.ts";
import type { Merged, Reworked } from "./task.ts";

export function objectionTo({ opinion }: Reworked): string | undefined {
  return opinion && objectionsOf(opinion.secondOpinion)[0]?.message;
}

export function withOpinion<Some extends Reworked>(reworked: Some): Some {
  const { result, opinion } = reworked;
  return opinion ? { ...reworked, result: learn(result, { secondOpinion: opinion.secondOpinion }) } : reworked;
}

/** The files that it is about, that it changes, that were quoted for it, and that the fixes under it change on `base`. */
export async function checkedFilesOf({ git }: ObjectStore, base: string, reworked: Reworked): Promise<string[]> {
  const { finding, result, opinion } = reworked;
  const { diff, citations } = lastAttempt(result.evidence);
  const named = [finding, ...(diff ?? []), ...(citations ?? []), ...(opinion?.secondOpinion.citations ?? [])];
  const below = await pathsChanged(git, { from: base, to: result.change.from });
  return [...new Set([...named.flatMap(({ path }) => path ?? []), ...below])];
}

export async function couldAffect(
  store: ObjectStore,
  base: string,
  change: TreePair,
  reworked: Reworked,
): Promise<boolean> {
  const changed = new Set(await pathsChanged(store.git, change));
  // Where nothing has run the merged code, a fix in any file may be what a veto is about.
  if (changed.size > 0 && objectionTo(reworked) && lastAttempt(reworked.result.evidence).verify === "not_set")
    return true;
  return changed.size > 0 && (await checkedFilesOf(store, base, reworked)).some((file) => changed.has(file));
}

/** Two fixes that break each other are both vetoed, and one of them can stay. So the oldest is read again without the rest. */
export async function toDropAmong(store: ObjectStore, base: string, merged: Merged[]): Promise<Merged[]> {
  const [oldest, ...others] = merged.filter(objectionTo);
  if (!oldest) return [];
  for (const { step } of others) if (await couldAffect(store, base, step, oldest)) return others;
  return [oldest, ...others];
}
