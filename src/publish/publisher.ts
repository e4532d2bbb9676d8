import { randomUUID } from "node:crypto";
import {
  canBeRequested,
  getsReply,
  latestRun,
  missingReplies,
  reviewersDue,
  type StartedFinding,
  stillWanted,
} from "../gate/gate.ts";
import { isSamePerson } from "../gate/people.ts";
import { type Post, postsOf } from "../gate/pull-request.ts";
import { REACTIONS, type ReactionChange, reactionChanges } from "../gate/reactions.ts";
import { type AnswerMarker, kindOf, postIdOf, type RunRecord, runIdOf, sourceIdOf } from "../gate/record.ts";
import type { WaitingFinding } from "../gate/waiting.ts";
import { Forbidden } from "../github/client.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { postCheckRun, postComment, react, requestReview } from "../github/writes.ts";
import { checkRun } from "../render/check-run.ts";
import {
  capNotice,
  commandAnswer,
  commandComment,
  dropNotice,
  partsOf,
  roomToSave,
  runComment,
} from "../render/comment.ts";
import { type PublicDetails, publicDetails, type ReworkDetails } from "../render/details.ts";
import type { Run } from "../render/run-report.ts";
import { orWarn, type PublisherContext } from "./context.ts";
import { announceGate } from "./gate-status.ts";
import { reply, replyInThreads, resolveProceeded } from "./threads.ts";

/** Waivers in one comment, and answers in one job. */
const MOST_AT_ONCE = 10;
/** GitHub allows 80 creations a minute, and the replies need some. */
const MOST_REACTIONS = 50;

/** Tells GitHub what has happened, in an order from which the next wake-up can see what is missing. */
export class Publisher {
  /** The last run that this job published, with the findings of all its batches. */
  run: Run | undefined;
  private hasReacted = false;
  private readonly context: PublisherContext;
  private readonly state: PullRequestState;

  constructor(context: PublisherContext, state: PullRequestState) {
    this.context = context;
    this.state = state;
  }

  /** Leaves a reaction on each post that has been sorted. One that gets none is sorted again at the next event. */
  async rememberSortings(): Promise<void> {
    const { client } = this.context;
    const { pull } = this.state.view;
    const changes = reactionChanges(postsOf(pull), client.isPersonal ? [] : (pull.sortings ?? []));
    // A request is soon remembered by its record anyway.
    const isRequest = ({ add }: ReactionChange): number => Number(add === REACTIONS.request);
    const first = changes.toSorted((a, b) => isRequest(a) - isRequest(b)).slice(0, MOST_REACTIONS);
    if (first.length === 0) return;
    const reacting = react(client, first).then(() => true);
    this.hasReacted = (await orWarn(this.context, reacting)) ?? false;
  }

  /**
   * Shows with 👀 that work has begun. In a thread, it also finds out before Codex runs whether the token may write here.
   * Elsewhere a refusal proves nothing: GitHub does not document which permission that reaction needs.
   */
  async acknowledge([first]: WaitingFinding[]): Promise<void> {
    const { pull } = this.state.view;
    const id = postIdOf(first?.origin.id ?? "");
    const thread = pull.threads.find((each) => each.id === id);
    const post = thread?.comments[0] ?? postsOf(pull).find((each) => each.id === id);
    if (!post || this.hasReacted) return;
    await react(this.context.client, [{ post, remove: [], add: REACTIONS.request }]).catch((error: unknown) => {
      if (thread && error instanceof Forbidden) throw error;
    });
  }

  /** Says once that a bot has had its rounds, or that a fix is not made again, and what people can do. */
  async tellCaps(): Promise<void> {
    const { capped, dropped, history } = this.state.view.assessment;
    for (const each of capped.filter(({ notice }) => !history.answered.has(notice)))
      await this.comment(capNotice(each));
    for (const flag of dropped) {
      const notice = `dropped ${flag.id}`;
      if (!history.answered.has(notice)) await this.comment(dropNotice(notice, flag));
    }
  }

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
  async withdrawResolved(started: StartedFinding[]): Promise<void> {
    const { pull, assessment } = this.state.view;
    for (const finding of started.filter((each) => !stillWanted(each, assessment))) {
      const { id } = finding.origin;
      const first = pull.threads.find((thread) => thread.id === sourceIdOf(id))?.comments[0];
      if (
        first &&
        assessment.waiting.some(({ origin, isResolved }) => origin.id === id && isResolved && !finding.isResolved)
      )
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
    if (await reply(this.context, this.state, first, body)) await this.state.noteReply(first, body);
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

  /** Each part is posted with its replies, so that only the latest can lack any. */
  async publish(
    record: RunRecord,
    details: Map<string, ReworkDetails>,
    { isLast }: { isLast: boolean },
  ): Promise<void> {
    const parts = partsOf(record);
    const batch = { ...this.runOf(record, parts, details), isGoingOn: !isLast };
    const earlier = this.run && runIdOf(this.run.record) === runIdOf(record) ? this.run : undefined;
    this.run = {
      ...batch,
      record: { ...record, findings: [...(earlier?.record.findings ?? []), ...record.findings] },
      details: new Map([...(earlier?.details ?? []), ...batch.details]),
    };
    for (const part of parts) {
      const post = await this.comment(runComment(batch, parts, part));
      if (part === parts.at(-1) && record.findings.length > 0) await this.followUp(this.run, post, false);
      await replyInThreads(this.context, this.state, batch, part, post);
      await resolveProceeded(this.context, this.state, part);
    }
    if (!isLast) await announceGate(this.context, this.state);
  }

  /** Adds what an earlier job left out. */
  async catchUp(): Promise<void> {
    const { pull, assessment, gate } = this.state.view;
    const latest = latestRun(assessment);
    // Where no finding gets a reply, only the gate shows that the job ended early.
    const isGateBehind =
      pull.status?.state !== gate.state &&
      latest?.record.head === pull.head &&
      latest.record.findings.every((finding) => kindOf(finding) !== "thread" || !getsReply(finding));
    if (latest && (isGateBehind || missingReplies(pull, latest.record).length > 0)) {
      const run = this.runOf(latest.record, [], new Map());
      await this.followUp(run, latest.post, true);
      await replyInThreads(this.context, this.state, run, latest.record, latest.post);
      await resolveProceeded(this.context, this.state, latest.record);
    }
    for (const record of assessment.history.unpublished) await this.publish(record, new Map(), { isLast: true });
  }

  private runOf(record: RunRecord, parts: RunRecord[], details: Map<string, ReworkDetails>): Run {
    const { pull, assessment } = this.state.view;
    const due = reviewersDue(record.findings, pull, assessment);
    const reviewers = {
      requested: due.filter((login) => canBeRequested(login, pull)),
      unreachable: due.filter((login) => !canBeRequested(login, pull)),
    };
    const { secrets, trigger, fixes, runUrl } = this.context;
    const published = parts.flatMap((part) =>
      part.findings.flatMap((entry): [string, PublicDetails][] => {
        const known = details.get(entry.id);
        return known ? [[entry.id, publicDetails(entry, known, secrets, roomToSave(entry, part))]] : [];
      }),
    );
    const takesReplies = trigger !== "command" && !pull.isDraft;
    return { record, details: new Map(published), reviewers, takesReplies, makesFixes: fixes !== "none", runUrl };
  }

  private async comment(body: string): Promise<Post> {
    const post = await postComment(this.context.client, this.state.view.pull.number, this.context.secrets.redact(body));
    await this.state.noteComment(post);
    return post;
  }

  private async followUp(run: Run, post: Post, isRepeat: boolean): Promise<void> {
    const { client, secrets, warn } = this.context;
    const { record, reviewers } = run;
    const { pull } = this.state.view;
    const hasReviewedSince = (login: string): boolean =>
      pull.reviews.some(({ author, at, isOwn }) => !isOwn && isSamePerson(author, login) && at > post.at);
    const due = reviewers.requested.filter((login) => !hasReviewedSince(login));

    const [refused = []] = await Promise.all([
      orWarn(this.context, requestReview(client, pull.number, due)),
      orWarn(this.context, postCheckRun(client, record.head, record.id, secrets.redactAll(checkRun(run)), isRepeat)),
    ]);
    for (const login of refused) warn(`Review cannot be re-requested from ${login}, who is no collaborator.`);
  }
}
