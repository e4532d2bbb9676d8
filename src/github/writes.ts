import { setTimeout as sleep } from "node:timers/promises";
import { GATE_NAME } from "../gate/gate.ts";
import type { GateStatus, Post } from "../gate/pull-request.ts";
import type { ReactionChange } from "../gate/reactions.ts";
import type { CheckRun } from "../render/check-run.ts";
import { type Client, explainingFailure, NO_RETRY, statusOf } from "./client.ts";

const CHECK_NAME = "Codex rework";
const PULL_REQUESTS = "`pull-requests: write`";

/** GitHub can store a write and then answer 5xx, so a blind retry would post twice. This looks first. */
async function once<Created>(
  create: () => Promise<Created>,
  find: () => Promise<Created | undefined>,
): Promise<Created> {
  for (let tries = 1; ; tries++) {
    try {
      return await create();
    } catch (error) {
      if ((statusOf(error) ?? 500) < 500) throw error;
      await sleep(tries * 1000);
      const stored = await find();
      if (stored !== undefined) return stored;
      if (tries === 3) throw error;
    }
  }
}

/** Each of the Action's posts begins with a line that no other has. */
function sameAs(body: string): (comment: { body?: string }) => boolean {
  const [firstLine = ""] = body.split("\n", 1);
  return (comment) => comment.body?.startsWith(firstLine) ?? false;
}

export async function postComment({ octokit, repo }: Client, number: number, body: string): Promise<Post> {
  const target = { ...repo, issue_number: number };
  const comment = await explainingFailure("comment on the pull request", PULL_REQUESTS, () =>
    once(
      async () => (await octokit.rest.issues.createComment({ ...target, body, ...NO_RETRY })).data,
      async () =>
        (await octokit.paginate(octokit.rest.issues.listComments, { ...target, per_page: 100 })).find(sameAs(body)),
    ),
  );
  return {
    id: comment.node_id,
    url: comment.html_url,
    author: comment.user?.login ?? null,
    editor: undefined,
    body,
    at: comment.created_at,
    isOwn: true,
  };
}

/** False when GitHub takes no reply there, which asking again would not change. */
export async function postReply({ octokit, repo }: Client, number: number, to: Post, body: string): Promise<boolean> {
  const target = { ...repo, pull_number: number };
  return explainingFailure("reply in a review thread", PULL_REQUESTS, () =>
    once<unknown>(
      () => octokit.rest.pulls.createReplyForReviewComment({ ...target, comment_id: Number(to.id), body, ...NO_RETRY }),
      async () =>
        (await octokit.paginate(octokit.rest.pulls.listReviewComments, { ...target, per_page: 100 })).find(
          sameAs(body),
        ),
    ).then(
      () => true,
      (error: unknown) => {
        if (statusOf(error) === 404 || statusOf(error) === 422) return false;
        throw error;
      },
    ),
  );
}

/** Created complete, because updating a check run with `GITHUB_TOKEN` is unreliable. */
export async function postCheckRun(
  { octokit, repo }: Client,
  sha: string,
  id: string,
  check: CheckRun,
  mayExist: boolean,
): Promise<void> {
  const find = async (): Promise<unknown> => {
    const { data } = await octokit.rest.checks.listForRef({
      ...repo,
      ref: sha,
      check_name: CHECK_NAME,
      filter: "all",
      per_page: 100,
    });
    return data.check_runs.find(({ external_id }) => external_id === id);
  };
  const create = (): Promise<unknown> =>
    octokit.rest.checks.create({
      ...repo,
      name: CHECK_NAME,
      head_sha: sha,
      external_id: id,
      status: "completed",
      ...check,
      ...NO_RETRY,
    });
  await explainingFailure(
    "create the check run",
    "`checks: write` (a personal token never has it)",
    async () => (mayExist && (await find())) || once(create, find),
  );
}

export async function setGate(
  { octokit, repo }: Client,
  sha: string,
  { state, description }: GateStatus,
  url: string | null,
): Promise<void> {
  await explainingFailure(`set the ${GATE_NAME} status`, "`statuses: write`", () =>
    octokit.rest.repos.createCommitStatus({ ...repo, sha, context: GATE_NAME, state, description, target_url: url }),
  );
}

/** All of them in one request. */
export async function react({ graphql }: Client, changes: ReactionChange[]): Promise<void> {
  const fields = changes.flatMap(({ post, remove, add }) => {
    const field = (name: string, content: string): string =>
      `${name}(input: { subjectId: ${JSON.stringify(post.nodeId ?? post.id)}, content: ${content} }) { clientMutationId }`;
    return [...remove.map((content) => field("removeReaction", content)), field("addReaction", add)];
  });
  const mutation = `mutation { ${fields.map((field, index) => `r${index}: ${field}`).join("\n")} }`;
  await explainingFailure("write to the pull request", PULL_REQUESTS, () => graphql(mutation, {}));
}

/** Gives the reviewers whom GitHub refused. One such name fails a whole request, so they are then asked one by one. */
export function requestReview(client: Client, number: number, reviewers: string[]): Promise<string[]> {
  return explainingFailure("request review", PULL_REQUESTS, async () => {
    try {
      if (reviewers.length > 0)
        await client.octokit.rest.pulls.requestReviewers({ ...client.repo, pull_number: number, reviewers });
      return [];
    } catch (error) {
      if (statusOf(error) !== 422) throw error;
      return reviewers.length === 1
        ? reviewers
        : (await Promise.all(reviewers.map((login) => requestReview(client, number, [login])))).flat();
    }
  });
}

/** All of them in one request. */
export async function resolveThreads({ graphql }: Client, threads: string[]): Promise<void> {
  const fields = threads.map(
    (id, index) => `t${index}: resolveReviewThread(input: { threadId: ${JSON.stringify(id)} }) { clientMutationId }`,
  );
  await explainingFailure("resolve threads", "`contents: write`", () =>
    graphql(`mutation { ${fields.join("\n")} }`, {}),
  );
}
