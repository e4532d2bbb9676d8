// What the Action would push and post, with nothing written to GitHub.

import type { CommitAuthor } from "../gate/commit-author.ts";
import { canBeRequested, missingReplies, reviewersDue } from "../gate/gate.ts";
import { hideRecord, isMarked, type RunRecord } from "../gate/record.ts";
import { createCommits, treeOf } from "../git/commits.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { roomToSave, runComment, threadReply } from "../render/comment.ts";
import type { CommitStyle } from "../render/commit-message.ts";
import { publicDetails } from "../render/details.ts";
import type { Run } from "../render/run-report.ts";
import { commitsOf } from "../results/commits.ts";
import type { Batch } from "../results/results.ts";
import type { Secrets } from "../system/secrets.ts";
import { detailsOf } from "./details.ts";
import { planCommits, withCommits } from "./publish-results.ts";
import { recordOf } from "./record.ts";

/** `to` is the address of a reply's thread, and null for the overview. */
export type PreviewedPost = { to: string | null; body: string };

export type PreviewRequest = {
  state: PullRequestState;
  author: CommitAuthor;
  style: CommitStyle;
  secrets: Secrets;
  wording: Pick<Run, "takesReplies" | "makesFixes">;
};

/** The commits are made in the batch's store. They carry no record, so pushing them by hand publishes no verdict. */
export async function preview(
  { state, author, style, secrets, wording }: PreviewRequest,
  { results, store }: Batch,
): Promise<{ record: RunRecord; posts: PreviewedPost[] }> {
  const { pull, assessment } = state.view;
  const commits = await commitsOf(results, store);
  const planned = recordOf(results, results.findings, assessment);
  const plans = planCommits(commits, results.findings, planned, style, { carriesRecord: false });
  const made = await createCommits(store.git, results.base, plans, author);
  const record = withCommits(planned, results, made);
  const details = await detailsOf(store, await treeOf(store.git, record.head), results.findings, [], assessment);

  const shown = record.findings.flatMap((entry) => {
    const known = details.get(entry.id);
    return known ? [[entry.id, publicDetails(entry, known, secrets, roomToSave(entry, record))] as const] : [];
  });
  const reviewers = {
    requested: reviewersDue(record.findings, pull, assessment).filter((login) => canBeRequested(login, pull)),
    unreachable: [],
  };
  const run: Run = { record, details: new Map(shown), reviewers, runUrl: null, ...wording };
  const posts = [
    { to: null, body: runComment(run) },
    ...missingReplies(pull, record).map(({ entry, to }) => ({ to: to.url, body: threadReply(run, entry, "") })),
  ];
  // So that the state shows the gate as it would be.
  await state.notePush(
    record.base,
    plans.map(({ message }, index) => ({ message, sha: made[index] ?? "" })),
  );
  const hidden = [hideRecord(record), ...shown.map(([, each]) => each.hidden)].filter(Boolean).join("\n");
  await state.noteComment({ id: "", url: "", author: null, editor: undefined, body: hidden, at: "9999", isOwn: true });
  const visible = (body: string): string =>
    body
      .split("\n")
      .filter((line) => !isMarked(line))
      .join("\n");
  return { record, posts: posts.map(({ to, body }) => ({ to, body: visible(body) })) };
}
