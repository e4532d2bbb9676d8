// What people did with the verdicts.
import type { ReasonCode } from "../verdict/reasons.ts";
import type { Fate } from "./fixes.ts";
import type { AuditedRework } from "./history.ts";
import { isRated } from "./left-out.ts";
import { type Rate, share } from "./statistics.ts";

/** `kept` is a share of the fixes whose fate is known. */
export type FixesAtMerge = { kept: Rate } & Record<Exclude<Fate, "kept">, number>;
export type Overruled = { either: Rate; applied: number; waived: number };

const VETO: ReasonCode = "second_opinion_vetoed";

export function fixesAtMergeOf(reworks: AuditedRework[]): FixesAtMerge {
  const fates = reworks.flatMap(({ fixAtMerge }) => fixAtMerge ?? []);
  const count = (fate: Fate): number => fates.filter((each) => each === fate).length;
  const known = fates.filter((fate) => fate !== "unknown");
  return {
    kept: share(known, (fate) => fate === "kept"),
    undone: count("undone"),
    reverted: count("reverted"),
    dropped: count("dropped"),
    unknown: count("unknown"),
  };
}

export function overruledOf(reworks: AuditedRework[]): { held: Overruled; vetoes: Overruled } {
  const among = (held: AuditedRework[]): Overruled => ({
    either: share(held, ({ overruledBy }) => overruledBy !== null),
    applied: held.filter(({ overruledBy }) => overruledBy === "apply").length,
    waived: held.filter(({ overruledBy }) => overruledBy === "waiver").length,
  });
  const held = reworks.filter((rework) => !rework.proceed && isRated(rework));
  return { held: among(held), vetoes: among(held.filter(({ reasons }) => reasons.includes(VETO))) };
}
