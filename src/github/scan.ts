import { type AuditHistory, emptyHistory, isSince } from "../audit/history.ts";
import { historyOf, type ScannedPullRequest, type StandingFlag } from "../audit/pull-request-history.ts";
import { isSamePerson } from "../gate/people.ts";
import { looksLikeRecord } from "../gate/record.ts";
import { messageOf } from "../problem.ts";
import { counted } from "../text.ts";
import { type Client, explainingFailure, mayBeTooHeavy, NO_RETRY } from "./client.ts";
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
  POST,
  type PostNode,
  type ReviewNode,
  toBareThread,
  toPost,
  toReview,
} from "./nodes.ts";
import { withoutSettled } from "./settled-flags.ts";

// Just enough to tell whether a flag has cleared and a fix has lasted. With four lists, a page of 50 costs two points.
const COMMENTS: Connection = { on: "PullRequest", field: "comments", select: POST };
const REVIEWS: Connection = {
  on: "PullRequest",
  field: "reviews",
  filter: "states: [APPROVED, DISMISSED]",
  select: `id url state createdAt submittedAt author ${ACTOR}`,
};
const THREADS: Connection = { on: "PullRequest", field: "reviewThreads", select: BARE_THREAD };
const COMMITS: Connection = { on: "PullRequest", field: "commits", select: "commit { oid message }" };

const PAGE_SIZE = 50;
const PAGES_BEFORE_GROWING = 5;

const QUERY = `query($owner: String!, $name: String!, $size: Int!, $cursor: String) {
  repository(owner: $owner, name: $name) {
    pullRequests(first: $size, after: $cursor, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${PAGE_INFO}
      nodes { id number state updatedAt mergedAt author ${ACTOR} ${[COMMENTS, REVIEWS, THREADS, COMMITS].map((connection) => firstPage(connection)).join(" ")} }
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
  commits: Page<{ commit: { oid: string; message: string } }>;
};

export type ScanOptions = { since: string | null; recordAuthors: string[]; log: (line: string) => void };

/** Reads the records of a repository, most recently updated pull request first. No comment is kept in memory. */
export async function scanRepository(
  client: Client,
  { since, recordAuthors, log }: ScanOptions,
): Promise<AuditHistory> {
  const source = `${client.repo.owner}/${client.repo.repo}`;
  const history = emptyHistory(source, since);
  // A pull request that is updated during the scan moves in the order, and may come twice.
  const seen = new Set<number>();
  let flags: StandingFlag[] = [];
  try {
    await explainingFailure(`read the pull requests of ${source}`, "`pull-requests: read`", async () => {
      for await (const all of pagesOf(client)) {
        const recent = all.filter(({ updatedAt }) => isSince(since, updatedAt));
        for (const node of recent.filter(({ number }) => !seen.has(number))) {
          const found = historyOf(await readWhole(client, node, recordAuthors), since);
          history.reworks.push(...found.reworks);
          history.claims.push(...found.claims);
          history.outages.push(...found.outages);
          history.attention.push(...found.attention);
          flags.push(...found.flags);
          history.scanned = seen.add(node.number).size;
        }
        log(`Read ${counted(history.scanned, "pull request")}, ${counted(history.reworks.length, "rework")}`);
        history.olderUnread = recent.length < all.length;
        if (history.olderUnread) break;
      }
      flags = await withoutSettled(client, flags, recordAuthors);
    });
  } catch (error) {
    if (history.scanned === 0) throw error;
    history.cutShort = messageOf(error);
  }
  history.attention.push(...flags.map(({ item }) => item));
  return history;
}

/** A page that is too heavy for GitHub is halved. Pages grow again, so that one heavy stretch does not slow the rest. */
async function* pagesOf(client: Client): AsyncIterable<Node[]> {
  let cursor: string | null = null;
  let size = PAGE_SIZE;
  let served = 0;
  for (;;) {
    const page: Page<Node> | null = await readPage(client, cursor, size);
    if (page === null) {
      size = Math.ceil(size / 2);
      served = 0;
      continue;
    }
    yield page.nodes.filter((node) => node !== null);
    if (!page.pageInfo.hasNextPage) return;
    cursor = page.pageInfo.endCursor;
    if (++served % PAGES_BEFORE_GROWING === 0) size = Math.min(PAGE_SIZE, size * 2);
  }
}

/** Null when a smaller page is worth trying. */
async function readPage(client: Client, cursor: string | null, size: number): Promise<Page<Node> | null> {
  try {
    const variables = { cursor, size, ...(size > 1 && NO_RETRY) };
    return (await client.graphql<{ repository: { pullRequests: Page<Node> } }>(QUERY, variables)).repository
      .pullRequests;
  } catch (error) {
    if (size > 1 && mayBeTooHeavy(error)) return null;
    throw error;
  }
}

async function readWhole(client: Client, node: Node, recordAuthors: string[]): Promise<ScannedPullRequest> {
  const comments = (await everyNode(client, node.id, COMMENTS, node.comments)).map(toPost);
  const needsCommits = node.mergedAt !== null && comments.some(({ body }) => looksLikeRecord(body));
  const commits = needsCommits ? await everyNode(client, node.id, COMMITS, node.commits) : [];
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
    commits: commits.map(({ commit }) => ({ sha: commit.oid, message: commit.message })),
  };
}
