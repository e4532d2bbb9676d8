import { type History, historyOf, isSince, type ScannedPullRequest } from "../audit/history.ts";
import { isSamePerson } from "../gate/people.ts";
import { messageOf } from "../problem.ts";
import { counted } from "../text.ts";
import { type Client, toDo } from "./client.ts";
import {
  ACTOR,
  type Actor,
  BARE_THREAD,
  type BareThreadNode,
  type Connection,
  everyNode,
  firstPage,
  loginOf,
  PAGE_INFO,
  type Page,
  type PostNode,
  type ReviewNode,
  toBareThread,
  toPost,
  toReview,
} from "./nodes.ts";
import { COMMENTS } from "./read-pull-request.ts";

// Just enough to tell whether a flag has cleared. With three lists, a page of 50 costs two points.
const REVIEWS: Connection = {
  on: "PullRequest",
  field: "reviews",
  filter: "states: [APPROVED, DISMISSED]",
  select: `id url state createdAt submittedAt author ${ACTOR}`,
};
const THREADS: Connection = { on: "PullRequest", field: "reviewThreads", select: BARE_THREAD };

const QUERY = `query($owner: String!, $name: String!, $cursor: String) {
  repository(owner: $owner, name: $name) {
    pullRequests(first: 50, after: $cursor, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${PAGE_INFO}
      nodes { id number state updatedAt mergedAt author ${ACTOR} ${[COMMENTS, REVIEWS, THREADS].map((connection) => firstPage(connection)).join(" ")} }
    }
  }
}`;

type Node = {
  id: string;
  number: number;
  state: string;
  updatedAt: string;
  mergedAt: string | null;
  author: Actor;
  comments: Page<PostNode>;
  reviews: Page<ReviewNode>;
  reviewThreads: Page<BareThreadNode>;
};

export type ScanOptions = { since: string | null; recordAuthors: string[]; log: (line: string) => void };

/** Reads the records of a repository, most recently updated pull request first. No comment is kept in memory. */
export async function scanRepository(client: Client, { since, recordAuthors, log }: ScanOptions): Promise<History> {
  const source = `${client.repo.owner}/${client.repo.repo}`;
  const history: History = { source, since, scanned: 0, cutShort: null, reworks: [], attention: [] };
  // A pull request that is updated during the scan moves in the order, and may come twice.
  const seen = new Set<number>();
  let cursor: string | null = null;
  try {
    await toDo(`read the pull requests of ${source}`, "`pull-requests: read`", async () => {
      for (let more = true; more; ) {
        const { nodes, pageInfo } = await readPage(client, cursor);
        const all = nodes.filter((node) => node !== null);
        const recent = all.filter(({ updatedAt }) => isSince(since, updatedAt));
        for (const node of recent.filter(({ number }) => !seen.has(number))) {
          const { reworks, attention } = historyOf(await readWhole(client, node, recordAuthors), since);
          history.reworks.push(...reworks);
          history.attention.push(...attention);
          history.scanned = seen.add(node.number).size;
        }
        log(`Read ${counted(history.scanned, "pull request")}, ${counted(history.reworks.length, "rework")}`);
        cursor = pageInfo.endCursor;
        more = pageInfo.hasNextPage && recent.length === all.length;
      }
    });
  } catch (error) {
    if (history.scanned === 0) throw error;
    history.cutShort = messageOf(error);
  }
  return history;
}

async function readPage(client: Client, cursor: string | null): Promise<Page<Node>> {
  return (await client.graphql<{ repository: { pullRequests: Page<Node> } }>(QUERY, { cursor })).repository
    .pullRequests;
}

async function readWhole(client: Client, node: Node, recordAuthors: string[]): Promise<ScannedPullRequest> {
  const comments = (await everyNode(client, node.id, COMMENTS, node.comments)).map(toPost);
  return {
    number: node.number,
    author: loginOf(node.author),
    isOpen: node.state === "OPEN",
    mergedAt: node.mergedAt,
    comments: comments.map((post) => ({
      ...post,
      isOwn: post.isOwn || recordAuthors.some((login) => isSamePerson(login, post.author)),
    })),
    reviews: (await everyNode(client, node.id, REVIEWS, node.reviews)).map(toReview),
    threads: (await everyNode(client, node.id, THREADS, node.reviewThreads)).map(toBareThread),
    commits: [],
  };
}
