// Pushes the commits of results, and posts their verdicts. What cannot be pushed is held, with its patch.
import { isNews } from "../gate/gate.ts";
import type { RunRecord } from "../gate/record.ts";
import { type CommitPlan, treeOf } from "../git/commits.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { type CommitStyle, fixMessage } from "../render/commit-message.ts";
import { commitsOf, type ResultCommit } from "../results/commits.ts";
import type { Batch, FindingResult, Results } from "../results/results.ts";
import { classify } from "../verdict/classify.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { type Reason, reason } from "../verdict/reasons.ts";
import { detailsOf } from "./details.ts";
import type { Publisher } from "./publisher.ts";
import { commitAndPush, commitStyleOf, type Destination } from "./push.ts";
import { recordOf } from "./record.ts";

export type PublishRequest = { state: PullRequestState; publisher: Publisher; destination: Destination };

/** `obstacles` hold the findings that would have proceeded. Nothing is published if the branch has `moved`. */
export type Publication = { head: string } & ({ kind: "published"; obstacles: Reason[] } | { kind: "moved" });

/** The finding of each commit must still be wanted. */
export async function publishResults(request: PublishRequest, batch: Batch): Promise<Publication> {
  const { state, destination } = request;
  const { results, store } = batch;
  const { pull, assessment } = state.view;
  const commits = await commitsOf(results, store);
  if (!pull.isOpen) {
    const closed = reason("pull_request_closed", "The pull request was closed while Codex was working.");
    return postUnpushed(request, batch, commits, [closed]);
  }
  if (commits.length === 0) return postUnpushed(request, batch, [], []);

  const record = recordOf(results, results.findings, assessment);
  const plans = planCommits(commits, results.findings, record, commitStyleOf(destination, pull));
  const push = await commitAndPush(destination, store, results.base, plans);
  if (push.kind === "moved") return { kind: "moved", head: push.to };
  if (push.kind === "refused")
    return postUnpushed(request, batch, commits, [reason("push_refused", `The fix could not be pushed. ${push.why}`)]);

  const pushed = plans.map(({ message }, index) => ({ sha: push.commits[index] ?? "", message }));
  await state.notePush(results.base, pushed);
  const details = await detailsOf(store, plans.at(-1)?.tree ?? "", results.findings, [], assessment);
  const published = withCommits(record, results, push.commits);
  await request.publisher.publish(published, details, batch);
  return { kind: "published", head: published.head, obstacles: [] };
}

/** `made` are the commits that stand for those of the results, in their order. */
export function withCommits(record: RunRecord, results: Results, made: string[]): RunRecord {
  const commitOf = (id: string): string | null => {
    const own = results.findings.find(({ origin }) => origin.id === id)?.commit;
    return made[results.commits.findIndex((commit) => commit.id === own)] ?? null;
  };
  const findings = record.findings.map((finding) => ({ ...finding, commit: commitOf(finding.id) }));
  return { ...record, head: made.at(-1) ?? results.base, findings };
}

/** Says that none of the findings is published, if the pull request has to hear of that. */
export async function publishWaiting(
  { state, publisher }: Omit<PublishRequest, "destination">,
  results: Results,
): Promise<void> {
  const record = recordOf(results, [], state.view.assessment);
  if (isNews(record, state.view.assessment)) await publisher.publish(record, new Map(), { isLast: true });
}

async function postUnpushed(
  { state, publisher }: PublishRequest,
  batch: Batch,
  unpushed: ResultCommit[],
  obstacles: Reason[],
): Promise<Publication> {
  const { results, store } = batch;
  const { assessment } = state.view;
  const findings = results.findings.map((finding) =>
    classify(finding.evidence).proceed && !lastAttempt(finding.evidence).claim
      ? { ...finding, evidence: { ...finding.evidence, obstacles } }
      : finding,
  );
  const record = recordOf(results, findings, assessment);
  if (isNews(record, assessment)) {
    const details = await detailsOf(store, await treeOf(store.git, results.base), findings, unpushed, assessment);
    await publisher.publish(record, details, batch);
  }
  return { kind: "published", head: results.base, obstacles };
}

/** The last commit carries the record. */
export function planCommits(
  commits: ResultCommit[],
  all: FindingResult[],
  record: RunRecord,
  style: CommitStyle,
  { carriesRecord = true } = {},
): CommitPlan[] {
  return commits.map(({ id, finding, change }, index) => {
    const carried = all.filter(({ commit }) => commit === id);
    const own = carried.find(({ origin }) => origin.id === finding);
    const ids = new Set([finding, ...carried.map(({ origin }) => origin.id)]);
    const attempt = own && lastAttempt(own.evidence);
    const commit = {
      findings: [...ids].flatMap((each) => record.findings.find((entry) => entry.id === each) ?? []),
      report: attempt?.isPlainSuggestion ? null : (attempt?.report ?? null),
      files: attempt?.diff ?? [],
      record: carriesRecord && index === commits.length - 1 ? record : undefined,
    };
    return { tree: change.to, message: fixMessage(commit, style) };
  });
}
