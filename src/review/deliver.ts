// Gets the fixes onto the branch. Whatever cannot be delivered is held, with its patch.
import { isStillWanted } from "../gate/gate.ts";
import type { PullRequest } from "../gate/pull-request.ts";
import type { RunRecord } from "../gate/record.ts";
import type { Checkout } from "../git/checkout.ts";
import type { CommitPlan } from "../git/commits.ts";
import { withObstacles } from "../rework/result.ts";
import { isFix } from "../verdict/next-step.ts";
import { type Reason, reason } from "../verdict/reasons.ts";
import { type Base, baseAt, cleanTreesOf } from "./base.ts";
import { type Integration, type Integrator, integrate, type Merged } from "./integrate.ts";
import type { PullRequestState } from "./pull-request-state.ts";
import { commitAndPush, type Destination } from "./push.ts";
import type { Reworked } from "./schedule.ts";

const MOST_MOVES = 5;

export type Courier = {
  checkout: Checkout;
  integrator: Integrator;
  state: PullRequestState;
  destination: Destination;
  cancel: AbortSignal;
  log: (line: string) => void;
  recordOf: (base: string, results: Reworked[]) => RunRecord;
  /** The message of a commit that settles `findings`. The last one of a push carries the record. */
  messageOf: (findings: Merged[], record: RunRecord | undefined) => string;
};

export type Delivery = {
  results: Reworked[];
  record: RunRecord;
  commits: PullRequest["commits"];
};

export async function deliver(courier: Courier, first: Base, integrated: Integration): Promise<Delivery> {
  const { checkout, integrator, state, destination, cancel, log } = courier;
  let [base, { merged, held }] = [first, integrated];
  // GitHub's API can lag behind git, and name a head that the branch has left already.
  const leftBehind = new Set<string>();
  const undelivered = (obstacle?: Reason): Delivery => {
    const results = [
      ...held,
      ...merged.map((each) => (obstacle ? { ...each, result: withObstacles(each.result, obstacle) } : each)),
    ];
    return { results, record: courier.recordOf(base.commit, results), commits: [] };
  };

  for (let moves = 0; ; ) {
    // Look again: people have had all this time to resolve, waive, stop or push.
    cancel.throwIfAborted();
    await state.refresh();
    const { pull, assessment } = state.view;
    const isWanted = (each: Reworked): boolean => isStillWanted(each, assessment);
    for (const { title } of [...held, ...merged].filter((each) => !isWanted(each)))
      log(`Leaving out ${title}, which is no longer wanted.`);
    held = held.filter(isWanted);
    if (!pull.isOpen)
      return undelivered(reason("pull_request_closed", "The pull request was closed while Codex was working."));

    let head = leftBehind.has(pull.head) ? base.commit : pull.head;
    if (head === base.commit && merged.every(isWanted)) {
      const commits = await planCommits(courier, base, { merged, held });
      if (commits.length === 0) return undelivered();
      const push = await commitAndPush(destination, checkout.store, base.commit, commits);
      if (push.kind === "pushed")
        return delivered(
          courier.recordOf(base.commit, [...held, ...merged]),
          [...held, ...merged],
          commits,
          push.commits,
        );
      if (push.kind === "refused")
        return undelivered(reason("push_refused", `The fix could not be pushed. ${push.why}`));
      head = push.to;
    }

    merged = merged.filter(isWanted);
    if (head !== base.commit) {
      if (merged.length === 0) return undelivered();
      if (++moves > MOST_MOVES)
        return undelivered(reason("branch_moved", "Someone moved the branch again and again while Codex was working."));
      log("The branch has moved. Merging the results onto its new head.");
      leftBehind.add(base.commit);
      await destination.remote.fetch(head);
      base = await baseAt(checkout, head);
    }
    const again = await integrate(integrator, base.tree, merged);
    [merged, held] = [again.merged, [...held, ...again.held]];
  }
}

type Planned = CommitPlan & { findings: Merged[] };

/** One commit a fix. A fix that an earlier one has made already shares that one's commit. */
async function planCommits(
  { checkout, recordOf, messageOf }: Courier,
  base: Base,
  { merged, held }: Integration,
): Promise<Planned[]> {
  const fixes = merged.filter(({ result }) => isFix(result.evidence));
  const committed = fixes.filter(({ step }) => step.from !== step.to);
  const pathsOf = ({ result }: Merged): string[] =>
    result.evidence.attempts.at(-1)?.diff?.map(({ path }) => path) ?? [];
  const diffIdOf = ({ result }: Merged): string | undefined => result.evidence.attempts.at(-1)?.diffId;
  const ownerOf = (fix: Merged): Merged | undefined =>
    committed.find((other) => other === fix) ??
    committed.find((other) => diffIdOf(other) === diffIdOf(fix)) ??
    committed.find((other) => pathsOf(fix).some((path) => pathsOf(other).includes(path)));

  const trees = await cleanTreesOf(
    checkout,
    base,
    committed.map(({ step }) => step),
  );
  return committed.map((fix, index) => {
    const findings = [fix, ...fixes.filter((other) => other !== fix && ownerOf(other) === fix)];
    const record = fix === committed.at(-1) ? recordOf(base.commit, [...held, ...merged]) : undefined;
    return { findings, tree: trees[index] ?? "", message: messageOf(findings, record) };
  });
}

function delivered(record: RunRecord, results: Reworked[], planned: Planned[], shas: string[]): Delivery {
  const commitOf = (id: string): string | null =>
    shas[planned.findIndex(({ findings }) => findings.some(({ origin }) => origin.id === id))] ?? null;
  return {
    results,
    record: {
      ...record,
      head: shas.at(-1) ?? record.base,
      findings: record.findings.map((finding) => ({ ...finding, commit: commitOf(finding.id) })),
    },
    commits: shas.map((sha, index) => ({ sha, message: planned[index]?.message ?? "" })),
  };
}
