import { GATE_NAME } from "../gate/gate.ts";
import { isBot } from "../gate/people.ts";
import { type PullRequest, postsOf, type Thread } from "../gate/pull-request.ts";
import { isMarked } from "../gate/record.ts";
import { TRAILERS } from "../gate/trailers.ts";
import { type Client, explainingFailure, statusOf } from "./client.ts";
import {
  DETAILS,
  type DetailsNode,
  toDetails,
  WRITERS,
  type WritersNode,
  withoutWriters,
  writersIn,
} from "./details.ts";
import {
  ACTOR,
  type Actor,
  BARE_THREAD,
  type Connection,
  everyNode,
  firstPage,
  HEARD_POST,
  loginOf,
  type Page,
  type PostNode,
  type ReviewNode,
  type ThreadNode,
  toPost,
  toReview,
  toThread,
} from "./nodes.ts";

const COMMENTS: Connection = { on: "PullRequest", field: "comments", select: HEARD_POST };
const REVIEWS: Connection = {
  on: "PullRequest",
  field: "reviews",
  select: `${HEARD_POST} state submittedAt authorCanPushToRepository`,
};
const COMMITS: Connection = { on: "PullRequest", field: "commits", select: "commit { oid message }" };
const FILES: Connection = { on: "PullRequest", field: "files", select: "path" };
const THREAD_COMMENTS: Connection = {
  on: "PullRequestReviewThread",
  field: "comments",
  select: `${HEARD_POST} fullDatabaseId diffHunk originalCommit { oid } pullRequestReview { id }`,
};
const THREADS: Connection = {
  on: "PullRequest",
  field: "reviewThreads",
  select: `${BARE_THREAD} path line startLine diffSide startDiffSide subjectType isOutdated ${firstPage(THREAD_COMMENTS)}`,
};

type PullRequestNode = DetailsNode & {
  id: string;
  state: string;
  isDraft: boolean;
  isCrossRepository: boolean;
  headRefName: string;
  headRefOid: string;
  author: Actor;
  comments: Page<PostNode>;
  reviews: Page<ReviewNode>;
  reviewThreads: Page<ThreadNode>;
  files?: Page<{ path: string }> | null;
  head: {
    nodes: {
      commit: CommitNode & {
        status: { context: { state: string; description: string | null } | null } | null;
        associatedPullRequests: { nodes: { number: number; state: string; headRefOid: string }[] } | null;
      };
    }[];
  };
  commits: Page<{ commit: CommitNode }>;
};

type CommitNode = { oid: string; message: string };

type RepositoryNode = WritersNode & { pullRequest: PullRequestNode };

/** `withFiles` reads all that a rework needs. `author` is the pull request's, where the event names them. */
export type ReadOptions = { withFiles: boolean; author?: string | undefined };

/** One request, unless a list is longer than 100. */
export function readPullRequest(
  client: Client,
  number: number,
  { withFiles, author }: ReadOptions,
): Promise<PullRequest> {
  const query = `query($owner: String!, $name: String!, $number: Int!${withFiles ? ", $author: String" : ""}) {
    repository(owner: $owner, name: $name) {
      ${withFiles ? WRITERS : ""}
      pullRequest(number: $number) {
        ${withFiles ? DETAILS : ""}
        id state isDraft isCrossRepository headRefName headRefOid author ${ACTOR}
        ${[COMMENTS, REVIEWS, THREADS, COMMITS, ...(withFiles ? [FILES] : [])].map((connection) => firstPage(connection)).join("\n")}
        head: commits(last: 1) { nodes { commit { oid message status { context(name: "${GATE_NAME}") { state description } }
          associatedPullRequests(first: 10) { nodes { number state headRefOid } } } } }
      }
    }
  }`;
  return explainingFailure(
    `read pull request ${number}`,
    "at least `contents: read`, `pull-requests: read` and `statuses: read`",
    async () => {
      const { repository } = await client
        .graphql<{ repository: RepositoryNode }>(query, { number, author })
        .catch(withoutWriters<{ repository: RepositoryNode }>);
      const node = repository.pullRequest;
      const head = node.head.nodes[0]?.commit;
      const [comments, reviewNodes, threadNodes, files] = await Promise.all([
        everyNode(client, node.id, COMMENTS, node.comments),
        everyNode(client, node.id, REVIEWS, node.reviews),
        everyNode(client, node.id, THREADS, node.reviewThreads),
        node.files ? everyNode(client, node.id, FILES, node.files) : [],
      ]);
      const reviews = new Map(reviewNodes.map((review) => [review.id, toReview(review)]));
      const threads: Thread[] = [];
      for (const thread of threadNodes)
        threads.push(toThread(thread, await everyNode(client, thread.id, THREAD_COMMENTS, thread.comments), reviews));
      // Commits matter to a rework, and once the Action has pushed.
      const hasActed = comments.some(({ body }) => isMarked(body ?? "")) || head?.message.includes(TRAILERS.finding);
      const listed =
        withFiles || hasActed ? await everyNode(client, node.id, COMMITS, node.commits) : node.commits.nodes;
      const commits = listed.flatMap((each) => each?.commit ?? []);
      // GitHub lists at most 250.
      const hasAllCommits = commits.at(-1)?.oid === node.headRefOid;
      if (!hasAllCommits && head && !commits.some(({ oid }) => oid === head.oid)) commits.push(head);
      // A token that cannot push may not list collaborators, and the author's access decides what Codex is told.
      const login = loginOf(node.author);
      const isAuthorUnlisted = withFiles && !repository.collaborators && login !== null && !isBot(login);
      const unlisted = isAuthorUnlisted && (await hasWriteAccess(client, login)) ? [login] : [];
      const status = head?.oid === node.headRefOid ? head.status?.context : null;

      const pull: PullRequest = {
        number,
        nodeId: node.id,
        pendingReplies:
          [...reviews.values()].find(({ state, body }) => state === "PENDING" && isMarked(body))?.id ?? null,
        author: login,
        isOpen: node.state === "OPEN",
        isDraft: node.isDraft,
        isFork: node.isCrossRepository,
        branch: node.headRefName,
        head: node.headRefOid,
        sharesHeadWith: (head?.associatedPullRequests?.nodes ?? [])
          .filter((other) => other.number !== number && other.state === "OPEN" && other.headRefOid === node.headRefOid)
          .map((other) => other.number),
        status: status ? { state: status.state.toLowerCase(), description: status.description ?? "" } : null,
        comments: comments.map(toPost),
        reviews: [...reviews.values()].filter(({ state }) => state !== "PENDING"),
        threads: threads.filter((thread) => thread.comments.length > 0),
        commits: commits.map(({ oid, message }) => ({ sha: oid, message })),
        hasAllCommits,
        files: files.map(({ path }) => path),
        details: withFiles ? toDetails(node) : undefined,
        writers: [
          ...writersIn(repository),
          ...unlisted,
          ...reviewNodes.flatMap((review) => (review.authorCanPushToRepository && loginOf(review.author)) || []),
        ],
      };
      // A person's reactions are their own, and say nothing of any sorting.
      if (client.isPersonal) for (const post of postsOf(pull)) post.reactions = [];
      return client.isPersonal ? pull : withOwnResolutions(pull);
    },
  );
}

/** A reviewer's reply must be heard in a thread that only the Action has resolved. */
function withOwnResolutions(pull: PullRequest): PullRequest {
  const own = new Set(pull.comments.flatMap(({ isOwn, author }) => (isOwn && author && isBot(author) ? author : [])));
  const threads = pull.threads.map((thread) =>
    own.has(thread.resolvedBy ?? "") || own.has(`${thread.resolvedBy}[bot]`)
      ? { ...thread, resolvedBy: undefined, isResolvedByGate: true }
      : thread,
  );
  return { ...pull, threads };
}

/** `author_association` says nothing about access: a member may only read, and a writer may show as a contributor. */
export function hasWriteAccess({ octokit, repo }: Client, username: string): Promise<boolean> {
  return explainingFailure(`look up ${username}'s access`, "`metadata: read`", async () => {
    try {
      const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
      return data.permission === "admin" || data.permission === "write";
    } catch (error) {
      if (statusOf(error) === 404) return false;
      throw error;
    }
  });
}

/** `workflow_run` does not name the pull request when it comes from a fork. */
export function findPullRequest(
  { octokit, repo }: Client,
  head: { owner: string; branch: string; sha: string },
): Promise<number | undefined> {
  return explainingFailure("list pull requests", "`pull-requests: write`", async () => {
    const { data } = await octokit.rest.pulls.list({ ...repo, state: "open", head: `${head.owner}:${head.branch}` });
    return (data.find((pull) => pull.head.sha === head.sha) ?? data[0])?.number;
  });
}
