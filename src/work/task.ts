// A finding on its way through the work half.
import type { WaitingFinding } from "../gate/waiting.ts";
import type { TreePair } from "../git/trees.ts";
import { createTimeout, type Timeout } from "../rework/environment/timeout.ts";
import type { EvidenceDirectory } from "../rework/evidence/directory.ts";
import type { Result } from "../rework/evidence/result.ts";
import type { Redo } from "../rework/redo.ts";
import type { SecondOpinion } from "../verdict/evidence.ts";

export type Task = WaitingFinding & {
  number: number;
  directory: EvidenceDirectory;
  /** Its time, for everything that is done for it, however often. */
  timeout: Timeout;
  /** How often it has been done again. */
  redos: number;
};

export type Assignment = { task: Task; start: string; redo?: Redo };

/** A second opinion joins the evidence only once it is known to hold for the tree that is pushed. */
export type Reworked = Task & { result: Result; opinion?: { secondOpinion: SecondOpinion; tree: string } };

/** With the merged tree before and after it. */
export type Merged = Reworked & { step: TreePair };

export function tasksOf(
  waiting: WaitingFinding[],
  evidence: EvidenceDirectory,
  timeoutMinutes: number,
  cancel: AbortSignal,
): Task[] {
  return waiting.map((each, index) => ({
    ...each,
    number: index + 1,
    directory: evidence.folder(`finding-${String(index + 1).padStart(2, "0")}`),
    timeout: createTimeout(timeoutMinutes, cancel),
    redos: 0,
  }));
}

export function titleOf({ number, finding: { path } }: Task): string {
  return `finding ${number}${path === null ? "" : ` on ${path}`}`;
}

export function inOrder<Some extends Task>(tasks: Some[]): Some[] {
  return tasks.toSorted((a, b) => a.number - b.number);
}

export function without<Some extends Task>(tasks: Some[], others: Task[]): Some[] {
  return tasks.filter(({ number }) => !others.some((other) => other.number === number));
}
