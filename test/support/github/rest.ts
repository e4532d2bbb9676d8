// The REST operations that the stand-in knows, by their ids in GitHub's description.
import { sh } from "../system.ts";
import { BRANCH } from "./state.ts";

const invalid = (message) => [422, { message, documentation_url: "" }];
const tooLong = (text) => Buffer.byteLength(text ?? "") > 65_535;
const asComment = ({ id, nodeId, url, author, body, createdAt }) => ({
  id,
  node_id: nodeId,
  html_url: url,
  user: { login: author },
  body,
  created_at: createdAt,
});
const page = (items, { per_page = 30, page = 1 }) => items.slice((page - 1) * per_page, page * per_page);

/** `writes` is the permission that the operation needs. */
export const OPERATIONS = {
  "repos/get-collaborator-permission-level": {
    handle: ({ github, username }) => [200, { permission: github.access[username] ?? "none" }],
  },
  "pulls/list": {
    handle: ({ github, head }) => [
      200,
      github.pulls
        .filter((pull) => head === `${pull.author}:${BRANCH}`)
        .map((pull) => ({ number: pull.number, head: { sha: pull.head } })),
    ],
  },
  "issues/list-comments": {
    handle: ({ pull, ...query }) => [200, page(pull.comments, query).map(asComment)],
  },
  "issues/create-comment": {
    writes: "pull-requests",
    handle: ({ pull, viewer, body }) =>
      tooLong(body) ? invalid("Body is too long") : [201, asComment(pull.comment(viewer.login, body))],
  },
  "pulls/list-review-comments": {
    handle: ({ pull, ...query }) => [
      200,
      page(
        pull.threads.flatMap(({ comments }) => comments),
        query,
      ).map(asComment),
    ],
  },
  "pulls/create-reply-for-review-comment": {
    writes: "pull-requests",
    handle: ({ pull, viewer, comment_id, body }) => {
      if (pull.pendingReviewOf(viewer.login))
        return [...invalid("User can only have one pending review per pull request"), { isUndescribed: true }];
      const thread = pull.threads.find(({ comments }) => comments[0].id === Number(comment_id));
      return thread ? [201, asComment(pull.reply(thread, viewer.login, body))] : [404, { message: "Not Found" }];
    },
  },
  "pulls/request-reviewers": {
    writes: "pull-requests",
    handle: ({ github, pull, reviewers }) => {
      if (reviewers.some((login) => !github.access[login] || login === pull.author))
        return invalid("Reviews may only be requested from collaborators.");
      pull.requestedReviewers = [...new Set([...pull.requestedReviewers, ...reviewers])];
      return [201, { number: pull.number }];
    },
  },
  "repos/create-commit-status": {
    writes: "statuses",
    handle: ({ github, sha, context, state, description, target_url }) => {
      if (description.length > 140 || /[\u{10000}-\u{10ffff}]/u.test(description))
        throw new Error("GitHub would refuse this description.");
      return [201, { id: github.statuses.push({ sha, context, state, description, target_url }), state }];
    },
  },
  "checks/create": {
    writes: "checks",
    handle: ({ github, name, head_sha, external_id, status, conclusion, output }) => {
      if (tooLong(output.summary) || output.annotations.length > 50)
        throw new Error("GitHub would refuse this check run.");
      return [201, { id: github.checkRuns.push({ name, head_sha, external_id, status, conclusion, output }) }];
    },
  },
  "checks/list-for-ref": {
    handle: ({ github, ref }) => [
      200,
      {
        check_runs: github.checkRuns
          .filter(({ head_sha }) => head_sha === ref)
          .map(({ external_id }) => ({ external_id })),
      },
    ],
  },
  "git/create-blob": {
    writes: "contents",
    handle: ({ github, content, encoding }) => [
      201,
      { sha: github.git("hash-object -w --stdin", Buffer.from(content, encoding)) },
    ],
  },
  "git/create-tree": {
    writes: "contents",
    handle: ({ github, base_tree, tree }) => {
      const entries = tree
        .map(({ mode, sha, path }) => `${sha ? mode : 0} ${sha ?? "0".repeat(40)}\t${path}\0`)
        .join("");
      return [
        201,
        {
          sha: sh(
            `export GIT_INDEX_FILE=api-index; git read-tree ${base_tree}; git update-index -z --index-info; git write-tree`,
            github.remote,
            entries,
          ),
        },
      ];
    },
  },
  "git/create-commit": {
    writes: "contents",
    handle: ({ github, message, tree, parents, author, committer }) => {
      const sha = github.git(`commit-tree -p ${parents[0]} ${tree}`, message);
      if (!author && !committer) github.signed = [...(github.signed ?? []), sha];
      return [201, { sha }];
    },
  },
  "git/update-ref": {
    writes: "contents",
    handle: ({ github, ref, sha, force }) => {
      if (!force && github.git(`merge-base refs/${ref} ${sha}`) !== github.git(`rev-parse refs/${ref}`))
        return invalid("Update is not a fast forward");
      github.git(`update-ref refs/${ref} ${sha}`);
      return [200, { ref: `refs/${ref}`, object: { sha } }];
    },
  },
};
