// What the publisher does in review threads.
import { missingReplies } from "../gate/gate.ts";
import { isBot } from "../gate/people.ts";
import type { Post } from "../gate/pull-request.ts";
import { type RunRecord, sourceIdOf } from "../gate/record.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { deletePendingReview, postAsReview, type Reply } from "../github/reply-review.ts";
import { postReply, resolveThreads } from "../github/writes.ts";
import { threadReply } from "../render/comment.ts";
import type { Run } from "../render/run-report.ts";
import { orWarn, type PublisherContext } from "./context.ts";

/** Whether GitHub took it. */
export async function reply(
  { client, secrets, warn }: PublisherContext,
  { view }: PullRequestState,
  to: Post,
  body: string,
): Promise<boolean> {
  const isPosted = await postReply(client, view.pull.number, to, secrets.redact(body));
  if (!isPosted) warn(`GitHub takes no reply to ${to.url}.`);
  return isPosted;
}

/** Posts those that are missing as one review, or else singly. */
export async function replyInThreads(
  context: PublisherContext,
  state: PullRequestState,
  run: Run,
  part: RunRecord,
  overview: Post,
): Promise<void> {
  const { client, secrets } = context;
  const due = (): (Reply & { to: Post })[] =>
    missingReplies(state.view.pull, part).map(({ entry, to }) => ({
      to,
      thread: sourceIdOf(entry.id),
      body: secrets.redact(threadReply(run, entry, overview.url)),
    }));
  if (due().length > 1) {
    const posting = postAsReview(client, state.view.pull.nodeId, due()).then(() => true);
    if (await orWarn(context, posting)) return;
    await state.refresh();
    await clearPendingReplies(context, state);
  }
  for (const { to, body } of due()) await orWarn(context, reply(context, state, to, body));
}

/** What the pending review held was never seen, and is posted again from the record. */
export async function clearPendingReplies(context: PublisherContext, { view }: PullRequestState): Promise<void> {
  const { pendingReplies } = view.pull;
  if (pendingReplies) await orWarn(context, deletePendingReview(context.client, pendingReplies));
}

/** Only where nothing more has been asked since. */
export async function resolveProceeded(
  context: PublisherContext,
  { view: { pull, assessment } }: PullRequestState,
  { findings }: RunRecord,
): Promise<void> {
  const { client, resolves } = context;
  const open = [...assessment.waiting.map(({ origin }) => origin), ...assessment.unsorted].map(({ id }) =>
    sourceIdOf(id),
  );
  const threads = pull.threads
    .filter(
      ({ id, comments: [first], resolvedBy, isResolvedByGate }) =>
        (resolves === "all" || (resolves === "bots" && isBot(first?.author ?? ""))) &&
        findings.some((entry) => entry.proceed && !entry.claim?.isRepeat && sourceIdOf(entry.id) === id) &&
        !open.includes(id) &&
        resolvedBy === undefined &&
        !isResolvedByGate,
    )
    .map(({ id }) => id);
  if (threads.length > 0) await orWarn(context, resolveThreads(client, threads));
}
