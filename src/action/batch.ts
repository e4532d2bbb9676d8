import type { PullRequest } from "../gate/pull-request.ts";
import type { RecordedFinding } from "../gate/record.ts";
import type { WaitingFinding } from "../gate/waiting.ts";
import { verdictText } from "../render/terminal.ts";
import type { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { type Rework, rework } from "../rework/rework.ts";
import type { Workshop } from "../rework/workshop.ts";
import { byteLength } from "../text.ts";
import { type Finding, mapLines } from "../verdict/finding.ts";
import { haltsTheRun } from "../verdict/next-step.ts";
import { summarise } from "../verdict/summary.ts";
import { diffTrees, hunksOf } from "../worktree/trees.ts";
import type { Snapshot, Worktree } from "../worktree/worktree.ts";

/** With one finding's default timeout, this stays within the hour for which an App's token lasts. */
export const STARTING_WINDOW_MS = 40 * 60_000;
/** The record must fit whole into a comment, with room left to say something. */
const LONGEST_ENTRIES = 30_000;

export type Done = WaitingFinding & { rework: Rework };

/** The findings of one run, reworked one on top of the other. */
export type Batch = {
  workshop: Workshop;
  worktree: Worktree;
  /** The commit that the run started from, and the one that the findings' lines refer to. */
  base: string;
  reviewed: string;
  baseTree: string;
  start: Snapshot;
  done: Done[];
  left: WaitingFinding[];
};

/** Those that left a change in the worktree. */
export function fixesAmong(done: Done[]): Done[] {
  return done.filter(({ rework }) => rework.deltas.length > 0);
}

export function entryOf({ origin, rework }: Done): RecordedFinding {
  return { ...origin, ...summarise(rework.evidence), commit: null };
}

export async function findingIn(
  tree: string,
  finding: Finding,
  { worktree, reviewed }: Pick<Batch, "worktree" | "reviewed">,
): Promise<Finding> {
  if (finding.path === null || finding.lines === null) return finding;
  return { ...finding, lines: mapLines(finding.lines, await hunksOf(worktree.git, reviewed, tree, finding.path)) };
}

export type BatchRequest = {
  workshop: Workshop;
  pull: PullRequest;
  base: string;
  waiting: WaitingFinding[];
  evidence: EvidenceDirectory;
  startBy: number;
};

export async function reworkEach({ workshop, pull, base, waiting, evidence, startBy }: BatchRequest): Promise<Batch> {
  const { log, cancel } = workshop.host;
  const [{ worktree, start }, baseTree] = await Promise.all([
    workshop.openWorktree(),
    workshop.repository.git.text(["rev-parse", `${base}^{tree}`]),
  ]);
  const uncommittable = new Set((await diffTrees(worktree.git, baseTree, start.tree)).map(({ path }) => path));
  const batch: Omit<Batch, "left"> = { workshop, worktree, base, reviewed: pull.head, baseTree, start, done: [] };

  let before: Snapshot | null = start;
  for (const [index, next] of waiting.entries()) {
    const isFull = byteLength(JSON.stringify(batch.done.map(entryOf))) > LONGEST_ENTRIES;
    if (before === null || cancel.aborted || isFull || Date.now() > startBy) break;
    log(`Finding ${index + 1} of ${waiting.length}: ${next.origin.url}`);
    const finding = await findingIn(before.tree, next.finding, batch);
    const directory = evidence.folder(`finding-${String(index + 1).padStart(2, "0")}`);
    const result: Rework = await rework({
      workshop,
      worktree,
      before,
      finding,
      filesUnderReview: pull.files,
      uncommittable,
      directory,
    });
    log(verdictText(result.evidence));
    batch.done.push({ ...next, rework: result });

    before = haltsTheRun(result.evidence) ? null : result.after;
  }
  return { ...batch, left: waiting.slice(batch.done.length) };
}
