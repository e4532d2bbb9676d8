// Runs `verify-command` on the merged tree and, only if that fails, finds out whose fault it is.
import { mergeOnto } from "../git/merge.ts";
import type { ObjectStore } from "../git/object-store.ts";
import type { TreePair } from "../git/trees.ts";
import type { Verification } from "../rework/checks/verify.ts";
import type { Merged } from "./task.ts";

/** Runs it at most once for each tree. */
export type Verify = (change: TreePair) => Promise<Verification>;

export type Fault =
  | { kind: "none"; verification: Verification }
  | { kind: "failed"; culprits: { reworked: Merged; verification: Verification }[] }
  /** The branch is red without this fix, so the others can be judged only on top of it. */
  | { kind: "mended_by"; fix: Merged };

export async function findFault(store: ObjectStore, verify: Verify, base: string, merged: Merged[]): Promise<Fault> {
  const whole = await verify({ from: base, to: merged.at(-1)?.step.to ?? base });
  if (isGreen(whole)) return { kind: "none", verification: whole };
  const fixes = merged.filter(({ step }) => step.from !== step.to);
  const blameAll: Fault = {
    kind: "failed",
    culprits: (fixes.length > 0 ? fixes : merged).map((reworked) => ({ reworked, verification: whole })),
  };
  if (fixes.length <= 1) return blameAll;

  const untouched = await verify({ from: base, to: base });
  if (untouched.verify === "timed_out") return blameAll;
  let green = 0;
  if (!isGreen(untouched)) {
    const fix = await findMender(store, verify, base, fixes);
    if (!fix) return blameAll;
    if (fix !== fixes[0]) return { kind: "mended_by", fix };
    green = 1;
  }

  // Halving: the first `green` fixes pass together, and the first `red` do not.
  let red = fixes.length;
  while (red - green > 1) {
    const half = (green + red) >> 1;
    if (isGreen(await verify({ from: base, to: fixes[half - 1]?.step.to ?? base }))) green = half;
    else red = half;
  }
  const culprit = fixes[red - 1];
  if (!culprit) return blameAll;
  return { kind: "failed", culprits: [{ reworked: culprit, verification: await verify(culprit.step) }] };
}

async function findMender(
  store: ObjectStore,
  verify: Verify,
  base: string,
  fixes: Merged[],
): Promise<Merged | undefined> {
  for (const fix of fixes) {
    const { tree } = await mergeOnto(store, base, fix.result.change);
    if (tree !== null && isGreen(await verify({ from: base, to: tree }))) return fix;
  }
  return undefined;
}

function isGreen({ verify, verifyChanged = [] }: Verification): boolean {
  return verify === "passed" && !verifyChanged.some(({ stale }) => stale);
}
