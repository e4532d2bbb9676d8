import type { Attempt } from "./evidence.ts";
import { type Reason, reason } from "./reasons.ts";

/** Why the report is not the one that the diff calls for; empty when it is. */
export function claimFaults({ report }: Attempt, expected: "completed" | "no_change_required"): Reason[] {
  if (report?.status === expected) return [];
  switch (report?.status) {
    case undefined:
      return [reason("report_missing", "Codex ended without a valid report.")];
    case "incomplete":
      return [reason("reported_incomplete", "Codex reported that it did not finish.")];
    case "completed":
      return [reason("claimed_change_missing", "Codex reported a completed fix, but git shows no change.")];
    case "no_change_required":
      return [reason("report_contradicts_diff", "Codex reported that no change was required, but git shows one.")];
  }
}
