import { randomUUID } from "node:crypto";
import { canBeRequested, latestRun, missingReplies, reviewersDue } from "../gate/gate.ts";
import { isSamePerson } from "../gate/people.ts";
import type { RunRecord } from "../gate/record.ts";
import type { PostedRecord } from "../gate/record-history.ts";
import { Forbidden } from "../github/client.ts";
import { postCheckRun, postComment, postReply, requestReview } from "../github/publish.ts";
import { checkRun } from "../render/check-run.ts";
import { type Run, runComment, threadReply, waiverComment } from "../render/comment.ts";
import type { Details } from "../render/finding-report.ts";
import type { ReviewContext } from "./context.ts";
import type { PullRequestState } from "./pull-request-state.ts";

const WAIVERS_PER_COMMENT = 10;

/** Tells GitHub what has happened, in an order from which the next wake-up can see what is missing. */
export class Publisher {
  /** The last run that this job published. */
  run: Run | undefined;

  constructor(
    private readonly context: ReviewContext,
    private readonly state: PullRequestState,
  ) {}

  async recordWaivers(): Promise<void> {
    const { pull, assessment } = this.state.view;
    const unrecorded = assessment.unrecordedWaivers;
    for (let from = 0; from < unrecorded.length; from += WAIVERS_PER_COMMENT) {
      const record: RunRecord = {
        version: 1,
        id: randomUUID(),
        pullRequest: pull.number,
        base: pull.head,
        head: pull.head,
        model: null,
        codexVersion: null,
        findings: [],
        waiting: [],
        waivers: unrecorded.slice(from, from + WAIVERS_PER_COMMENT),
      };
      await this.comment(waiverComment(record));
    }
  }

  async publish(record: RunRecord, details: Map<string, Details>): Promise<void> {
    this.run = this.runOf(record, details);
    const post = await this.comment(runComment(this.run));
    await this.followUp(this.run, post, false);
  }

  /** Adds what an earlier job left out. */
  async catchUp(): Promise<void> {
    const { pull, assessment, gate } = this.state.view;
    const latest = latestRun(assessment);
    // A finding that is a whole review gets no reply, so there only the gate shows that the job ended early.
    const isGateBehind =
      pull.status?.state !== gate.state &&
      latest?.record.head === pull.head &&
      latest.record.findings.every(({ path }) => path === null);
    if (latest && (isGateBehind || missingReplies(pull, latest.record).length > 0)) {
      await this.followUp(this.runOf(latest.record, new Map()), latest.post, true);
    }
    for (const record of assessment.history.unpublished) await this.publish(record, new Map());
  }

  private runOf(record: RunRecord, details: Map<string, Details>): Run {
    const { pull, assessment } = this.state.view;
    const due = reviewersDue(record, assessment);
    const reviewers = {
      requested: due.filter((login) => canBeRequested(login, pull)),
      unreachable: due.filter((login) => !canBeRequested(login, pull)),
    };
    return { record, details, reviewers, runUrl: this.context.runUrl };
  }

  private async comment(body: string): Promise<PostedRecord["post"]> {
    const post = await postComment(this.context.client, this.state.view.pull.number, this.context.secrets.redact(body));
    await this.state.noteComment(post);
    return post;
  }

  private async followUp(run: Run, post: PostedRecord["post"], isRepeat: boolean): Promise<void> {
    const { client, secrets, warn } = this.context;
    const { record } = run;
    const { pull } = this.state.view;
    const hasReviewedSince = (login: string): boolean =>
      pull.reviews.some(({ author, at, isOwn }) => !isOwn && isSamePerson(author, login) && at > post.at);

    const check = JSON.parse(secrets.redact(JSON.stringify(checkRun(run))));
    const [refused] = await allOrFirstError([
      requestReview(
        client,
        pull.number,
        run.reviewers.requested.filter((login) => !hasReviewedSince(login)),
      ),
      postCheckRun(client, record.head, record.id, check, isRepeat).catch((error: unknown) => {
        if (!(error instanceof Forbidden)) throw error;
        warn(error.message);
      }),
    ]);
    for (const login of refused) warn(`Review cannot be re-requested from ${login}, who is no collaborator.`);
    for (const { entry, to } of missingReplies(pull, record)) {
      const isPosted = await postReply(client, pull.number, to, threadReply(record, entry, post.url));
      if (!isPosted) warn(`GitHub takes no reply to ${to.url}.`);
    }
  }
}

/** Like `Promise.all`, but a failure does not leave the others in flight. */
async function allOrFirstError<const Promises extends Promise<unknown>[]>(
  promises: Promises,
): Promise<{ -readonly [Index in keyof Promises]: Awaited<Promises[Index]> }> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
