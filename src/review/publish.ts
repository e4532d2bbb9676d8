import { randomUUID } from "node:crypto";
import { canBeRequested, isNews, isStillWanted, latestRun, missingReplies, reviewersDue } from "../gate/gate.ts";
import { isSamePerson } from "../gate/people.ts";
import type { Post } from "../gate/pull-request.ts";
import { type AnswerMarker, type RunRecord, sourceIdOf } from "../gate/record.ts";
import type { WaitingFinding } from "../gate/waiting.ts";
import { Forbidden } from "../github/client.ts";
import { postCheckRun, postComment, postReply, requestReview } from "../github/publish.ts";
import { allOrFirstError } from "../problem.ts";
import { checkRun } from "../render/check-run.ts";
import { commandAnswer, commandComment, roomToSave, runComment, threadReply } from "../render/comment.ts";
import { type PublicDetails, publicDetails, type ReworkDetails } from "../render/details.ts";
import type { Run } from "../render/run-report.ts";
import type { ReviewContext } from "./context.ts";
import type { PullRequestState } from "./pull-request-state.ts";

/** Waivers in one comment, and answers in one job. */
const MOST_AT_ONCE = 10;

/** Tells GitHub what has happened, in an order from which the next wake-up can see what is missing. */
export class Publisher {
  /** The last run that this job published. */
  run: Run | undefined;

  constructor(
    private readonly context: ReviewContext,
    private readonly state: PullRequestState,
  ) {}

  async recordWaivers(): Promise<void> {
    const unrecorded = this.state.view.assessment.unrecordedWaivers;
    for (let from = 0; from < unrecorded.length; from += MOST_AT_ONCE)
      await this.recordCommands({ waivers: unrecorded.slice(from, from + MOST_AT_ONCE) });
  }

  /** Posts the record of commands that need no model. */
  async recordCommands(
    commands: Partial<Pick<RunRecord, "waivers" | "applied" | "undone" | "waiting">>,
  ): Promise<void> {
    const { number, head } = this.state.view.pull;
    const place = { id: randomUUID(), pullRequest: number, base: head, head };
    const nothing = { model: null, codexVersion: null, findings: [], waiting: [], waivers: [] };
    await this.comment(commandComment({ version: 1, ...place, ...nothing, ...commands }));
  }

  async answerCommands(): Promise<void> {
    for (const { to, text } of this.state.view.assessment.answers.slice(-MOST_AT_ONCE))
      await this.answer(to, text, { to: to.id });
  }

  /** A command outranks a resolution, as GitHub keeps no time for one. So only this job knows that it came later. */
  async withdrawResolved(started: WaitingFinding[]): Promise<void> {
    const { pull, assessment } = this.state.view;
    for (const finding of started.filter((each) => !isStillWanted(each, assessment))) {
      const { id } = finding.origin;
      const first = pull.threads.find((thread) => thread.id === sourceIdOf(id))?.comments[0];
      if (first && assessment.waiting.some(({ origin }) => origin.id === id))
        await this.answer(first, "The thread was resolved meanwhile, so nothing was pushed.", {
          to: id,
          withdrawn: id,
        });
    }
  }

  /** Answers where the command was given. */
  async answer(to: Post, text: string, marker: AnswerMarker): Promise<void> {
    const first = this.state.view.pull.threads.find(({ comments }) => comments.some(({ id }) => id === to.id))
      ?.comments[0];
    if (!first) return void (await this.comment(commandAnswer(marker, text, to.url)));
    const body = commandAnswer(marker, text, null);
    if (await this.reply(first, body)) await this.state.noteReply(first, body);
  }

  /** For held fixes that a person has applied. */
  async requestReviewOf(findings: { id: string; reviewer: string }[]): Promise<void> {
    const { pull, assessment } = this.state.view;
    const due = reviewersDue(
      findings.map((finding) => ({ ...finding, proceed: true })),
      pull,
      assessment,
    );
    await requestReview(
      this.context.client,
      pull.number,
      due.filter((login) => canBeRequested(login, pull)),
    );
  }

  /** Posts nothing for a run that has nothing new to say, such as one that met the same outage again. */
  async publish(record: RunRecord, details: Map<string, ReworkDetails>): Promise<void> {
    if (!isNews(record, this.state.view.assessment)) return;
    this.run = this.runOf(record, details);
    const post = await this.comment(runComment(this.run));
    if (record.findings.length > 0) await this.followUp(this.run, post, false);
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

  private runOf(record: RunRecord, details: Map<string, ReworkDetails>): Run {
    const { pull, assessment } = this.state.view;
    const due = reviewersDue(record.findings, pull, assessment);
    const reviewers = {
      requested: due.filter((login) => canBeRequested(login, pull)),
      unreachable: due.filter((login) => !canBeRequested(login, pull)),
    };
    const { secrets, policy, runUrl } = this.context;
    const published = record.findings.flatMap((entry): [string, PublicDetails][] => {
      const known = details.get(entry.id);
      const redact = (text: string): string => secrets.redact(text);
      return known ? [[entry.id, publicDetails(entry, known, redact, roomToSave(entry, record))]] : [];
    });
    const takesReplies = policy.trigger !== "command" && !pull.isDraft;
    return { record, details: new Map(published), reviewers, takesReplies, runUrl };
  }

  private async reply(to: Post, body: string): Promise<boolean> {
    const { client, secrets, warn } = this.context;
    const isPosted = await postReply(client, this.state.view.pull.number, to, secrets.redact(body));
    if (!isPosted) warn(`GitHub takes no reply to ${to.url}.`);
    return isPosted;
  }

  private async comment(body: string): Promise<Post> {
    const post = await postComment(this.context.client, this.state.view.pull.number, this.context.secrets.redact(body));
    await this.state.noteComment(post);
    return post;
  }

  private async followUp(run: Run, post: Post, isRepeat: boolean): Promise<void> {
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
    for (const { entry, to } of missingReplies(pull, record)) await this.reply(to, threadReply(run, entry, post.url));
  }
}
