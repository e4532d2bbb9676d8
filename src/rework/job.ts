import type { Finding } from "../verdict/finding.ts";
import type { Snapshot, Worktree } from "../worktree/worktree.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import type { Workshop } from "./workshop.ts";

/** One finding, and where to rework it. */
export type Assignment = {
  workshop: Workshop;
  worktree: Worktree;
  /** The worktree as it is now. */
  before: Snapshot;
  finding: Finding;
  /** The files that the pull request changes. */
  filesUnderReview: string[];
  /** Files that were dirty beforehand. A fix that touches one cannot be committed apart from that dirt. */
  uncommittable: Set<string>;
  directory: EvidenceDirectory;
};

/** An assignment under way. `signal` aborts at the finding's timeout, or when the run is cancelled. */
export type Job = Assignment & { signal: AbortSignal };
