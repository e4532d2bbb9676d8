// A stateful stand-in for GitHub on loopback: REST, GraphQL, and git over HTTP on a real bare repository.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { answerGraphql } from "./graphql.ts";
import { checkedAnswer, checkRequest, findOperation } from "./openapi.ts";
import { OPERATIONS } from "./rest.ts";

const json = (status, body, headers = {}) => ({
  status,
  headers: { "content-type": "application/json", ...headers },
  body: JSON.stringify(body),
});

export const BAD_GATEWAY = json(502, { message: "Bad Gateway" });
export const SECONDARY_LIMIT = json(
  403,
  { message: "You have exceeded a secondary rate limit." },
  { "retry-after": "1" },
);
export const graphqlLimit = (seconds) =>
  json(
    200,
    { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] },
    { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + seconds) },
  );

/** `intercept(request, serve)` may delay, replace or follow an answer. `mistakes` lists breaches of GitHub's descriptions. */
export async function serveGitHub(github) {
  const api = {
    url: "",
    requests: [],
    mistakes: [],
    points: 0,
    intercept: (_request, serve) => serve(),
    close: () => server.close().closeAllConnections(),
  };

  const server = http.createServer(async (incoming, response) => {
    const url = new URL(incoming.url, api.url);
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    const isGit = url.pathname.includes(".git/");
    const found =
      !isGit && url.pathname !== "/graphql" && findOperation(Object.keys(OPERATIONS), incoming.method, url.pathname);
    const name = isGit
      ? `git ${path.basename(url.pathname)}`
      : found
        ? found.operation.operationId
        : url.pathname.slice(1);
    const request = { name, isGit, body: isGit ? "" : String(body) };
    if (!isGit) api.requests.push(request);

    const serve = async () => {
      const [scheme, credential = ""] = (incoming.headers.authorization ?? "").split(" ");
      const viewer = github.tokens[/basic/i.test(scheme) ? atob(credential).split(":")[1] : credential];
      if (!viewer) return json(401, { message: "Bad credentials" });
      if (isGit) return serveGit(github, viewer, incoming, url, body);
      const answer =
        name === "graphql"
          ? await answerGraphql(github, viewer, JSON.parse(request.body))
          : answerRest(github, viewer, found, url, request);
      api.mistakes.push(...answer.mistakes);
      api.points += answer.points ?? 0;
      return json(answer.status ?? 200, answer.body);
    };
    try {
      const answer = await api.intercept(request, serve);
      response.writeHead(answer.status, answer.headers).end(answer.body);
    } catch (error) {
      api.mistakes.push(`${name}: ${error.stack}`);
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  api.url = `http://127.0.0.1:${server.address().port}`;
  return api;
}

function answerRest(github, viewer, found, url, request) {
  if (!found) throw new Error("The stand-in has no such operation.");
  const { operation, params } = found;
  const { writes, handle } = OPERATIONS[operation.operationId];
  if (writes && !viewer.writes.includes(writes))
    return { status: 403, body: { message: "Resource not accessible by integration" }, mistakes: [] };

  const [sent, query] = [request.body ? JSON.parse(request.body) : {}, Object.fromEntries(url.searchParams)];
  const pull = github.pulls[(params.pull_number ?? params.issue_number) - 1];
  const [status, fields, { isUndescribed = false } = {}] = handle({
    ...params,
    ...query,
    ...sent,
    github,
    viewer,
    pull,
  });
  if (isUndescribed) return { status, body: fields, mistakes: [] };
  const { body, mistakes } = checkedAnswer(operation, status, fields);
  return { status, body: body ?? {}, mistakes: [...checkRequest(operation, sent, query), ...mistakes] };
}

function serveGit(github, viewer, { method, headers }, url, input) {
  if (url.href.includes("git-receive-pack") && !viewer.writes.includes("contents")) {
    return { status: 403, headers: { "content-type": "text/plain" }, body: "Write access to repository not granted." };
  }
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: github.remote,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: headers["git-protocol"] ?? "",
    PATH_INFO: url.pathname.split(".git")[1],
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: method,
    CONTENT_TYPE: headers["content-type"] ?? "",
    HTTP_CONTENT_ENCODING: headers["content-encoding"] ?? "",
    REMOTE_USER: viewer.login,
  };
  // It fails on a commit that is gone, and has then written the error for the client.
  const output = spawnSync("git", ["http-backend"], { env, input, maxBuffer: 2 ** 30 }).stdout;
  if (url.pathname.endsWith("git-receive-pack") && input.includes("refs/heads/")) github.pushes.push(viewer.login);
  const split = output.indexOf("\r\n\r\n");
  return {
    status: 200,
    headers: Object.fromEntries(
      String(output.subarray(0, split))
        .split("\r\n")
        .map((line) => line.split(": ")),
    ),
    body: output.subarray(split + 4),
  };
}
