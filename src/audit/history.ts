// What the audit is computed from, whether that was read from GitHub or from evidence directories.
import type { Summary } from "../verdict/summary.ts";
import type { Fate } from "./fixes.ts";

type Place = {
  at: string;
  pullRequest: number | null;
  /** A comment's address, or an evidence directory. */
  url: string;
};

export type AuditedRework = Summary &
  Place & {
    path: string | null;
    model: string | null;
    codexVersion: string | null;
    /** How a person let a held finding pass. */
    overruledBy: "apply" | "waiver" | null;
    /** Null unless a fix was pushed and its pull request merged. */
    fixAtMerge: Fate | null;
  };

/** One check of somebody's "fixed". Checks of one claim share its `id`. */
export type AuditedClaim = Place & { id: string; by: string; isConfirmed: boolean };

/** A run that met an outage. */
export type AuditedOutage = Place & { code: string };

export const ATTENTION_KINDS = [
  "open_flag",
  "merged_while_flagged",
  "waiver",
  "applied_fix",
  "undone_fix",
  "edited_record",
  "unreadable_record",
  "foreign_record",
] as const;

/** Something that a person should look at. */
export type Attention = Place & { kind: (typeof ATTENTION_KINDS)[number]; who: string | null; detail: string };

export type AuditHistory = {
  source: string;
  since: string | null;
  /** Pull requests or evidence directories read. */
  scanned: number;
  /** Why the scan did not reach its end, or null. */
  cutShort: string | null;
  /** The scan stopped at `since`, and older pull requests may have open flags. */
  olderUnread: boolean;
  reworks: AuditedRework[];
  claims: AuditedClaim[];
  outages: AuditedOutage[];
  attention: Attention[];
};

export function emptyHistory(source: string, since: string | null): AuditHistory {
  return {
    source,
    since,
    scanned: 0,
    cutShort: null,
    olderUnread: false,
    reworks: [],
    claims: [],
    outages: [],
    attention: [],
  };
}

export function isSince(since: string | null, at: string): boolean {
  return since === null || Date.parse(at) >= Date.parse(since);
}
