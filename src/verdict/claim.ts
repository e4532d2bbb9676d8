// Somebody's "fixed" against what git shows.
import { type Attempt, countedChanges } from "./evidence.ts";
import { type Reason, reasonIf } from "./reasons.ts";

/** Why it fails before anyone has to read the code. */
export function claimFaults(attempt: Attempt): Reason[] {
  const { repeats, isSinceUnknown } = attempt.claim ?? {};
  const isHollow = countedChanges(attempt).length === 0 && !isSinceUnknown;
  return (
    repeats ?? reasonIf(isHollow, "claim_without_change", "The pull request's code has not changed since the finding.")
  );
}
