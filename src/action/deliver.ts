import { randomUUID } from "node:crypto";
import type { PullRequest } from "../gate/pull-request.ts";
import type { RunRecord } from "../gate/record.ts";
import { createSignedCommits, fastForward } from "../github/signed-commits.ts";
import { messageOf, Problem } from "../problem.ts";
import { fixMessage } from "../render/commit-message.ts";
import { obstruct } from "../rework/rework.ts";
import { classify } from "../verdict/classify.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { type Reason, reason } from "../verdict/reasons.ts";
import { commitSteps, type Step, treeWith } from "../worktree/commits.ts";

import { readBlobs } from "../worktree/trees.ts";
import { type Batch, type Done, entryOf, fixesAmong } from "./batch.ts";
import { recheckOn } from "./recheck.ts";
import type { Site } from "./set-up.ts";

/** Keeps the record within a comment. Findings beyond it wait too, unless the push makes them outdated. */
const MOST_CARRIED_OVER = 300;

type Destination = Pick<Site, "remote" | "signer"> & {
  /** As it is now, after the reworks. */
  pull: PullRequest;
};

export type Delivery = {
  record: RunRecord;
  commits: PullRequest["commits"];
  pushedTree?: string;
  /** Where the branch is now, if someone moved it. */
  movedTo: string | undefined;
};

/** Commits the fixes and pushes them together. Whatever cannot be delivered is held, with its patch. */
export async function deliver(batch: Batch, destination: Destination): Promise<Delivery> {
  const { pull, remote } = destination;
  const fixes = fixesAmong(batch.done);
  const trees = await treesOf(fixes, batch);
  await recheckOn(trees.at(-1) ?? batch.baseTree, batch);

  const undelivered = (movedTo?: string): Delivery => ({ record: recordOf(batch, pull), commits: [], movedTo });
  const hold = (obstacle: Reason, affected: Done[], movedTo?: string): Delivery => {
    for (const { rework } of affected) if (classify(rework.evidence).proceed) obstruct(rework, obstacle);
    return undelivered(movedTo);
  };
  const moved = (to: string): Delivery =>
    hold(reason("branch_moved", "Someone moved the branch while Codex was working."), batch.done, to);

  if (fixes.length === 0 && !batch.done.some(({ rework }) => classify(rework.evidence).proceed)) return undelivered();
  if (!pull.isOpen)
    return hold(reason("pull_request_closed", "The pull request was closed while Codex was working."), batch.done);
  if (pull.head !== batch.base && pull.head !== batch.reviewed) return moved(pull.head);
  const [firstFix] = fixes;
  if (!firstFix) return undelivered();

  const record = recordOf(batch, pull);
  const steps = fixes.map((fix, index): Step => {
    const { report, diff } = lastAttempt(fix.rework.evidence);
    const last = index === fixes.length - 1 ? record : undefined;
    const message = fixMessage(
      { findings: [fix.origin], report, files: diff ?? [], record: last },
      { pull, signedOffBy: undefined },
    );
    return { deltas: fix.rework.deltas, tree: trees[index] ?? "", message };
  });
  let commits: string[] = [];
  try {
    commits = await commit(steps, batch, destination);
    await push(commits.at(-1) ?? batch.base, batch.base, destination);
  } catch (error) {
    // A push can land and still be reported as failed.
    const head = await remote.head().catch(() => batch.base);
    if (head !== null && head !== batch.base && head !== commits.at(-1)) return moved(head);
    if (head === null || head === batch.base) {
      const why = head === null ? "The branch was deleted." : batch.workshop.secrets.redact(messageOf(error));
      // Verdicts after the first fix were reached with that fix in place.
      return hold(
        reason("push_refused", `The fix could not be pushed. ${why}`),
        batch.done.slice(batch.done.indexOf(firstFix)),
      );
    }
  }

  const commitOf = (id: string): string | null => commits[fixes.findIndex(({ origin }) => origin.id === id)] ?? null;
  return {
    record: {
      ...record,
      head: commits.at(-1) ?? batch.base,
      findings: record.findings.map((entry) => ({ ...entry, commit: commitOf(entry.id) })),
    },
    commits: commits.map((sha, index) => ({ sha, message: steps[index]?.message ?? "" })),
    pushedTree: trees.at(-1),
    movedTo: undefined,
  };
}

function recordOf({ workshop, base, done, left }: Batch, { number }: PullRequest): RunRecord {
  return {
    version: 1,
    id: randomUUID(),
    pullRequest: number,
    base,
    head: base,
    model: workshop.model,
    codexVersion: workshop.codexVersion,
    findings: done.map(entryOf),
    waiting: left.slice(0, MOST_CARRIED_OVER).map(({ origin }) => origin.id),
    waivers: [],
  };
}

async function treesOf(fixes: Done[], { workshop, baseTree, start }: Batch): Promise<string[]> {
  const trees: string[] = [];
  for (const { rework } of fixes) {
    // In a worktree that began clean, the snapshot is the commit's tree already.
    const snapshot = start.tree === baseTree ? rework.after?.tree : undefined;
    trees.push(
      snapshot ?? (await treeWith(workshop.repository.git, trees.at(-1) ?? baseTree, rework.deltas, workshop.scratch)),
    );
  }
  return trees;
}

function commit(steps: Step[], { workshop, base, baseTree }: Batch, { signer }: Destination): Promise<string[]> {
  const { git } = workshop.repository;
  if (!signer) return commitSteps(git, base, steps);
  return createSignedCommits(
    signer,
    { commit: base, tree: baseTree },
    steps,
    async ({ after }) => (await readBlobs(git, [after.id]))[0] ?? Buffer.alloc(0),
  );
}

async function push(head: string, base: string, { pull, remote, signer }: Destination): Promise<void> {
  if (!signer) return remote.push(head, base);
  // The API has no lease, and would fast-forward over a rewind.
  if ((await remote.head()) !== base) throw new Problem("The branch is no longer where it was.", "");
  return fastForward(signer, pull.branch, head);
}
