// GitHub's GraphQL objects: what is selected of each, and what it means here.
import type { Post, Review, Thread } from "../gate/pull-request.ts";
import type { Client } from "./client.ts";

export type Page<Node> = { nodes: (Node | null)[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
export type Actor = { __typename: string; login: string } | null;

export type PostNode = {
  id: string;
  url: string;
  body?: string | null;
  createdAt: string;
  lastEditedAt?: string | null;
  viewerDidAuthor?: boolean;
  author: Actor;
  editor?: Actor;
  createdViaEmail?: boolean;
  reactionGroups?: { content: string; createdAt: string | null; viewerHasReacted: boolean }[] | null;
};
export type ReviewNode = PostNode & { state: string; submittedAt: string | null; authorCanPushToRepository?: boolean };
export type ThreadCommentNode = PostNode & {
  originalCommit: { oid: string } | null;
  fullDatabaseId: string;
  diffHunk: string;
  pullRequestReview: { id: string } | null;
};
export type BareThreadNode = { id: string; isResolved: boolean; resolvedBy: { login: string } | null };
export type ThreadNode = BareThreadNode & {
  path: string;
  line: number | null;
  startLine: number | null;
  diffSide: string;
  startDiffSide: string | null;
  subjectType: string;
  isOutdated: boolean;
  comments: Page<ThreadCommentNode>;
};

export const ACTOR = "{ __typename login }";
export const POST = `id url body createdAt lastEditedAt viewerDidAuthor author ${ACTOR} editor ${ACTOR}`;
/** `reactionGroups` is no connection, so it costs no points. */
export const HEARD_POST = `${POST} createdViaEmail reactionGroups { content createdAt viewerHasReacted }`;
export const BARE_THREAD = "id isResolved resolvedBy { login }";
export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

/** Records that `GITHUB_TOKEN` wrote go on counting after a move to another token. */
export const DEFAULT_IDENTITY = "github-actions[bot]";

/** A list on an object, such as a pull request's comments. */
export type Connection = { on: string; field: string; select: string; filter?: string };

export function firstPage({ field, select, filter = "" }: Connection, after = ""): string {
  return `${field}(first: 100 ${filter} ${after}) { ${PAGE_INFO} nodes { ${select} } }`;
}

export async function everyNode<Node>(
  client: Client,
  id: string,
  connection: Connection,
  first: Page<Node>,
): Promise<Node[]> {
  const query = `query($id: ID!, $cursor: String) { node(id: $id) { ... on ${connection.on} { page: ${firstPage(connection, "after: $cursor")} } } }`;
  const nodes = [...first.nodes];
  for (let { pageInfo } = first; pageInfo.hasNextPage;) {
    const { node } = await client.graphql<{ node: { page: Page<Node> } }>(query, { id, cursor: pageInfo.endCursor });
    nodes.push(...node.page.nodes);
    pageInfo = node.page.pageInfo;
  }
  return nodes.filter((node) => node !== null);
}

/** GraphQL drops the `[bot]` that keeps an App apart from a user of the same name. */
export function loginOf(actor: Actor | undefined): string | null {
  if (!actor) return null;
  return actor.__typename === "Bot" && !actor.login.endsWith("[bot]") ? `${actor.login}[bot]` : actor.login;
}

export function toPost(node: PostNode): Post {
  const { id, url, body, createdAt, lastEditedAt, viewerDidAuthor, author, editor } = node;
  const own = (node.reactionGroups ?? []).filter(({ viewerHasReacted }) => viewerHasReacted);
  const login = loginOf(author);
  return {
    id,
    url,
    author: login,
    editor: lastEditedAt ? loginOf(editor) : undefined,
    body: body ?? "",
    at: createdAt,
    isOwn: viewerDidAuthor === true || login === DEFAULT_IDENTITY,
    editedAt: lastEditedAt ?? undefined,
    isEmail: node.createdViaEmail,
    nodeId: id,
    reactions: own.map(({ content, createdAt }) => ({ content, at: createdAt ?? null })),
  };
}

export function toReview(node: ReviewNode): Review {
  return { ...toPost(node), at: node.submittedAt ?? node.createdAt, state: node.state };
}

export function toBareThread({ id, isResolved, resolvedBy }: BareThreadNode): Thread {
  const by = isResolved ? (resolvedBy?.login ?? null) : undefined;
  return {
    id,
    resolvedBy: by,
    reviewId: null,
    isOutdated: false,
    path: null,
    lines: null,
    placement: null,
    diffHunk: "",
    comments: [],
  };
}

/** `reviews` include drafts, which only their author's token sees. */
export function toThread(node: ThreadNode, commentNodes: ThreadCommentNode[], reviews: Map<string, Review>): Thread {
  const reviewOf = ({ pullRequestReview }: ThreadCommentNode): Review | undefined =>
    reviews.get(pullRequestReview?.id ?? "");
  const published = commentNodes.filter((comment) => reviewOf(comment)?.state !== "PENDING");
  const comments = published.map((comment) => {
    // A comment is created as a draft, and seen only once its review is submitted.
    const submitted = reviewOf(comment)?.at ?? "";
    return {
      ...toPost(comment),
      id: String(comment.fullDatabaseId),
      at: submitted.localeCompare(comment.createdAt) > 0 ? submitted : comment.createdAt,
    };
  });
  const { path, line, startLine, startDiffSide, isOutdated } = node;
  const placement =
    node.subjectType === "FILE"
      ? "whole_file"
      : node.diffSide === "LEFT"
        ? "deleted_lines"
        : isOutdated || line === null
          ? "outdated"
          : null;
  return {
    ...toBareThread(node),
    reviewId: published[0]?.pullRequestReview?.id ?? null,
    isOutdated,
    path,
    lines:
      placement === null && line !== null
        ? { start: startDiffSide === "LEFT" ? line : (startLine ?? line), end: line }
        : null,
    placement,
    startsInDeletedLines: startDiffSide === "LEFT",
    diffHunk: published[0]?.diffHunk ?? "",
    commit: published[0]?.originalCommit?.oid,
    comments,
  };
}
