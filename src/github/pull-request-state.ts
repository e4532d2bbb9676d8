import { setTimeout as sleep } from "node:timers/promises";
import { type Assessment, assess, type Policy } from "../gate/assess.ts";
import { FORK_GATE, gateOf, sharedGate } from "../gate/gate.ts";
import type { GateStatus, Post, PullRequest, Thread } from "../gate/pull-request.ts";
import type { Sorting } from "../gate/record.ts";
import { Problem } from "../problem.ts";
import type { Usage } from "../verdict/evidence.ts";
import type { Client } from "./client.ts";
import { hasWriteAccess, readPullRequest } from "./read-pull-request.ts";

/** An event only says which pull request to look at, and which commit of a merge queue stands for it. */
export type GateTarget = { number: number; author?: string | undefined; queueCommit: string | undefined };
export type PullRequestView = { pull: PullRequest; assessment: Assessment; gate: GateStatus };

const MOST_READS = 6;

/** Knows the pull request as it was last read, with this job's own writes laid over it. */
export class PullRequestState {
  view!: PullRequestView;
  private readonly access = new Map<string, boolean>();
  // GitHub's reads can lag behind its writes.
  private readonly posted: Post[] = [];
  private readonly replied: { to: Post; post: Post }[] = [];
  private readonly sortings: Sorting[] = [];
  private sortingUsage: Usage | undefined;
  /** By the head that each began from. */
  private readonly pushes = new Map<string, PullRequest["commits"]>();
  /** Whether the last read is from before one of those pushes. */
  private isBehind = false;
  private readonly context: { client: Client; policy: Policy };
  readonly target: GateTarget;

  private constructor(context: { client: Client; policy: Policy }, target: GateTarget) {
    this.context = context;
    this.target = target;
  }

  static async open(
    context: { client: Client; policy: Policy },
    target: GateTarget,
    options: { withFiles: boolean },
  ): Promise<PullRequestState> {
    const state = new PullRequestState(context, target);
    await state.refresh(options);
    return state;
  }

  get hasPosted(): boolean {
    return this.posted.length > 0;
  }

  async refresh({ withFiles = false } = {}): Promise<void> {
    const { number, author } = this.target;
    const read = await readPullRequest(this.context.client, number, { withFiles, author });
    this.isBehind = this.pushes.has(read.head);
    const { files = [], details, writers = [] } = withFiles ? read : (this.view?.pull ?? read);
    await this.take({ ...read, files, details, writers: [...new Set([...writers, ...(read.writers ?? [])])] });
  }

  /** A thread's lines are those of the head that GitHub knows of, so a rework must wait until that is this job's. */
  async readAfterPush(): Promise<void> {
    for (let reads = 1; this.isBehind; reads++) {
      if (reads > MOST_READS)
        throw new Problem("GitHub does not show the commits that were just pushed.", "Comment `/rework` to continue.");
      await sleep((reads - 1) * 1000);
      await this.refresh({ withFiles: true });
    }
  }

  async noteSortings(sortings: Sorting[], usage: Usage | undefined): Promise<void> {
    this.sortingUsage = usage;
    this.sortings.push(...sortings);
    await this.take(this.view.pull);
  }

  async notePush(from: string, commits: PullRequest["commits"]): Promise<void> {
    this.pushes.set(from, commits);
    this.isBehind = true;
    await this.take(this.view.pull);
  }

  async noteComment(post: Post): Promise<void> {
    this.posted.push(post);
    await this.take(this.view.pull);
  }

  /** `to` is the first comment of the thread. */
  async noteReply(to: Post, body: string): Promise<void> {
    // GitHub's clock is not this machine's, and only the order of posts matters.
    const at = this.view.pull.threads.find(({ comments }) => comments[0]?.id === to.id)?.comments.at(-1)?.at ?? to.at;
    this.replied.push({ to, post: { id: "", url: to.url, author: null, editor: undefined, body, at, isOwn: true } });
    await this.take(this.view.pull);
  }

  private async take(read: PullRequest): Promise<void> {
    const unseen = this.posted.filter(({ url }) => !read.comments.some((comment) => comment.url === url));
    const pushed = this.pushedOnto(read.head);
    const head = pushed.at(-1)?.sha;
    const pull: PullRequest = {
      ...read,
      sortings: [...this.sortings],
      sortingUsage: this.sortingUsage,
      comments: [...read.comments, ...unseen],
      threads: read.threads.map((thread) => ({ ...thread, comments: [...thread.comments, ...this.unseenIn(thread)] })),
      ...(head && { head, status: null, commits: [...read.commits, ...pushed] }),
    };
    const assessment = await this.assess(pull);
    const own = pull.isFork ? FORK_GATE : gateOf(assessment);
    this.view = { pull, assessment, gate: sharedGate(own, head ? [] : await this.gatesOf(pull.sharesHeadWith)) };
  }

  private async gatesOf(numbers: number[]): Promise<{ number: number; gate: GateStatus }[]> {
    const gates = [];
    for (const number of numbers) {
      const other = await readPullRequest(this.context.client, number, { withFiles: false });
      if (!other.isFork) gates.push({ number, gate: gateOf(await this.assess(other)) });
    }
    return gates;
  }

  private pushedOnto(head: string): PullRequest["commits"] {
    const commits = this.pushes.get(head) ?? [];
    const last = commits.at(-1);
    return last ? [...commits, ...this.pushedOnto(last.sha)] : [];
  }

  private unseenIn({ comments }: Thread): Post[] {
    return this.replied
      .filter(({ to, post }) => to.id === comments[0]?.id && !comments.some(({ body }) => body === post.body))
      .map(({ post }) => post);
  }

  /** Looks up only the people whose access turns out to matter. */
  private async assess(pull: PullRequest): Promise<Assessment> {
    const { policy, client } = this.context;
    for (const login of pull.writers ?? []) this.access.set(login, true);
    const unknown = new Set<string>();
    const assessment = assess(pull, policy, (login) => {
      if (!this.access.has(login)) unknown.add(login);
      return this.access.get(login) ?? false;
    });
    for (const login of unknown) this.access.set(login, await hasWriteAccess(client, login));
    return unknown.size > 0 ? this.assess(pull) : assessment;
  }
}
