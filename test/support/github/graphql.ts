// Runs queries against GitHub's own schema, so a wrong field, argument or type fails as it would there.
import { schema as published } from "@octokit/graphql-schema";
import { buildClientSchema, GraphQLError, graphql } from "graphql";
import { BRANCH } from "./state.ts";

let schema = null;

export async function answerGraphql(github, viewer, { query, variables }) {
  schema ??= buildClientSchema(published.json, { assumeValid: true });
  // GitHub charges one point for every 100 lists that a query could return.
  const spent = { lists: 0 };
  const objects = objectsFor(github, viewer, spent);
  const { data, errors } = await graphql({ schema, source: query, variableValues: variables, rootValue: objects });
  const mistakes = errors?.filter(({ extensions }) => !extensions.type).map(({ message }) => message) ?? [];
  const body = {
    data,
    errors: errors?.map(({ message, path, extensions }) => ({ message, path, type: extensions.type })),
  };
  return { body, mistakes, points: Math.max(1, Math.round(spent.lists / 100)) };
}

function objectsFor(github, viewer, spent) {
  const connection =
    (items, convert) =>
    ({ first, last, after }) => {
      if (!((first ?? last) <= 100)) throw new Error("A connection needs `first` or `last`, of at most 100.");
      spent.lists++;
      const from = last ? Math.max(0, items.length - last) : Number(after ?? 0);
      const to = Math.min(items.length, from + (first ?? last));
      return {
        nodes: items.slice(from, to).map(convert),
        pageInfo: { hasNextPage: to < items.length, endCursor: String(to) },
      };
    };
  const actor = (login) =>
    login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") };
  const post = (stored) => ({
    ...stored,
    id: stored.nodeId,
    fullDatabaseId: String(stored.id),
    author: actor(stored.author),
    editor: actor(stored.editor),
    viewerDidAuthor: stored.author === viewer.login,
    reactionGroups: () => {
      const reactions = github.reactions.filter(({ subject }) => subject === stored.nodeId);
      return [...new Set(reactions.map(({ content }) => content))].map((content) => {
        const group = reactions.filter((reaction) => reaction.content === content);
        return {
          content,
          createdAt: group[0].at,
          viewerHasReacted: group.some(({ login }) => login === viewer.login),
          reactors: connection(group, ({ login }) => actor(login)),
        };
      });
    },
  });
  const refusal = (type, message) => new GraphQLError(message, { extensions: { type } });
  const writing =
    (permission, change) =>
    ({ input }) => {
      if (!viewer.writes.includes(permission)) throw refusal("FORBIDDEN", "Resource not accessible by integration");
      return { clientMutationId: null, ...change(input) };
    };
  const changingReaction = (change) =>
    writing("pull-requests", ({ subjectId: subject, content }) => {
      const { login } = viewer;
      const known = github.reactions.find(
        (each) => each.subject === subject && each.content === content && each.login === login,
      );
      change({ subject, content, login }, known);
    });
  const pendingReview = (id) => {
    const pull = github.pulls.find((each) => each.pendingReviewOf(viewer.login)?.nodeId === id);
    if (!pull) throw refusal("NOT_FOUND", "Could not resolve to a pending review.");
    return { pull, pending: pull.pendingReviewOf(viewer.login) };
  };
  const review = (stored) => ({
    ...post(stored),
    submittedAt: stored.createdAt,
    authorCanPushToRepository: ["write", "admin"].includes(github.access[stored.author]),
  });

  const thread = (pull, stored) => {
    let place = null;
    const placeNow = () => (place ??= placeOf(github, pull, stored));
    return {
      __typename: "PullRequestReviewThread",
      id: stored.id,
      path: stored.path,
      diffSide: stored.side,
      startDiffSide: stored.startDiffSide,
      subjectType: stored.line === null ? "FILE" : "LINE",
      isResolved: stored.resolvedBy !== null,
      resolvedBy: actor(stored.resolvedBy),
      line: () => placeNow().line,
      startLine: () => placeNow().startLine,
      isOutdated: () => placeNow().isOutdated,
      comments: connection(stored.comments, (comment) => ({
        ...post(comment),
        diffHunk: () => stored.diffHunk ?? placeNow().diffHunk,
        originalCommit: stored.commit ? { oid: stored.commit } : null,
        pullRequestReview: review(comment.review),
      })),
    };
  };

  const commit = (sha) => {
    const status = github.gateOn(sha);
    return {
      oid: sha,
      associatedPullRequests: (args) =>
        connection(
          github.pulls.filter((pull) => pull.head === sha),
          pullRequest,
        )(args),
      message: github.git(`log -1 --format=%B ${sha}`),
      status: status && { context: { ...status, state: status.state.toUpperCase() } },
    };
  };
  const linesOf = (command) => github.git(command).split("\n").filter(Boolean);
  const pullRequest = (pull) => ({
    __typename: "PullRequest",
    ...pull,
    id: `pull_${pull.number}`,
    url: pull.url,
    author: actor(pull.author),
    editor: actor(pull.editor),
    baseRefName: "main",
    baseRef: {
      target: {
        __typename: "Commit",
        tree: () => ({ entries: linesOf("ls-tree --name-only main").map((name) => ({ name })) }),
        history: (args) =>
          connection(linesOf("log --format=%s main"), (messageHeadline) => ({ messageHeadline }))(args),
      },
    },
    isCrossRepository: pull.isFork,
    headRefName: BRANCH,
    headRefOid: () => pull.head,
    comments: connection(pull.comments, post),
    reviews: (args) =>
      connection(
        pull.reviews.filter(({ state }) => args.states?.includes(state) ?? true),
        review,
      )(args),
    reviewThreads: connection(pull.threads, (stored) => thread(pull, stored)),
    files: (args) =>
      connection(linesOf(`-c core.quotePath=false diff --name-only main...${pull.head}`), (path) => ({ path }))(args),
    commits: (args) =>
      github.remote
        ? connection(linesOf(`rev-list --reverse main..${pull.head}`), (sha) => ({ commit: commit(sha) }))(args)
        : connection(pull.commits, (stored) => ({ commit: stored }))(args),
  });

  return {
    repository: {
      collaborators: ({ query }) => {
        if (!viewer.writes.includes("contents"))
          throw new GraphQLError("Must have push access to view repository collaborators.", {
            extensions: { type: "FORBIDDEN" },
          });
        const found = Object.entries(github.access).filter(([login]) => login.includes(query ?? ""));
        return { edges: found.map(([login, access]) => ({ permission: access.toUpperCase(), node: { login } })) };
      },
      pullRequest: ({ number }) => {
        if (!github.pulls[number - 1])
          throw new GraphQLError("Could not resolve to a PullRequest.", { extensions: { type: "NOT_FOUND" } });
        return pullRequest(github.pulls[number - 1]);
      },
      pullRequests: (args) =>
        connection(
          github.pulls.toSorted((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt)),
          pullRequest,
        )(args),
    },
    addReaction: changingReaction(
      (reaction, known) => known || github.reactions.push({ ...reaction, at: github.now() }),
    ),
    removeReaction: changingReaction((_, known) => {
      github.reactions = github.reactions.filter((each) => each !== known);
    }),
    addPullRequestReview: writing("pull-requests", ({ pullRequestId, body }) => {
      const pull = github.pulls[Number(pullRequestId.slice(5)) - 1];
      if (pull.pendingReviewOf(viewer.login))
        throw refusal("UNPROCESSABLE", "User can only have one pending review per pull request");
      return { pullRequestReview: review(pull.review(viewer.login, "PENDING", body)) };
    }),
    addPullRequestReviewThreadReply: writing(
      "pull-requests",
      ({ pullRequestReviewId, pullRequestReviewThreadId, body }) => {
        const { pull, pending } = pendingReview(pullRequestReviewId);
        const stored = pull.threads.find(({ id }) => id === pullRequestReviewThreadId);
        if (!stored) throw refusal("NOT_FOUND", "Could not resolve to a node.");
        stored.comments.push({ ...pull.post("discussion", viewer.login, body), review: pending });
      },
    ),
    submitPullRequestReview: writing("pull-requests", ({ pullRequestReviewId }) => {
      Object.assign(pendingReview(pullRequestReviewId).pending, { state: "COMMENTED", createdAt: github.now() });
    }),
    deletePullRequestReview: writing("pull-requests", ({ pullRequestReviewId }) => {
      const { pull, pending } = pendingReview(pullRequestReviewId);
      pull.reviews = pull.reviews.filter((each) => each !== pending);
      for (const each of pull.threads) each.comments = each.comments.filter((comment) => comment.review !== pending);
    }),
    resolveReviewThread: writing("contents", ({ threadId }) => {
      github.pulls.flatMap(({ threads }) => threads).find(({ id }) => id === threadId).resolvedBy = viewer.login;
    }),
    node: ({ id }) => {
      if (id.startsWith("pull_")) return pullRequest(github.pulls[Number(id.slice(5)) - 1]);
      const pull = github.pulls.find(({ threads }) => threads.some((stored) => stored.id === id));
      return thread(
        pull,
        pull.threads.find((stored) => stored.id === id),
      );
    },
  };
}

const files = new Map();

/** A thread follows its lines to the head, and is outdated once they have changed. */
function placeOf(github, pull, { path, line, startLine = line, side, commit }) {
  if (line === null) return { line: null, startLine: null, isOutdated: false, diffHunk: "" };
  const fileAt = (sha) => {
    const key = `${sha}:${path}`;
    if (!files.has(key)) files.set(key, github.git(`show '${key}' 2>/dev/null || true`).split("\n"));
    return files.get(key);
  };
  const then = fileAt(side === "LEFT" ? github.git("rev-parse main") : commit);
  const diffHunk = [
    `@@ -1,${line} +1,${line} @@`,
    ...then.slice(0, line).map((text) => `${side === "LEFT" ? "-" : "+"}${text}`),
  ].join("\n");
  if (side === "LEFT") return { line, startLine: null, isOutdated: false, diffHunk };

  const commented = then.slice(startLine - 1, line);
  const now = fileAt(pull.lastHead);
  const start = now.findIndex((_, index) => commented.every((text, offset) => now[index + offset] === text)) + 1;
  const isOutdated = start === 0;
  return {
    line: isOutdated ? null : start + line - startLine,
    startLine: isOutdated || startLine === line ? null : start,
    isOutdated,
    diffHunk,
  };
}
