import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { messageOf, Problem } from "../problem.ts";
import { documentedRateLimits, type OctokitPlugin, throttlingOptions } from "./rate-limits.ts";

export type Client = {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  /** Whether the token is a person's, and not an App's or the job's. */
  isPersonal: boolean;
  graphql: <Data>(query: string, variables: Record<string, unknown>) => Promise<Data>;
};

/** As in `GITHUB_API_URL` and `GITHUB_GRAPHQL_URL`. The default is github.com. */
export type ApiUrls = { apiUrl?: string; graphqlUrl?: string };

const REQUEST_TIMEOUT_MS = 60_000;

/** For a request that must not simply be sent again when it fails. A rate limit is still waited out. */
export const NO_RETRY = { request: { retries: 0 } };

export function createClient(token: string, repository: string, urls: ApiUrls, log: (line: string) => void): Client {
  const [owner = "", name = ""] = repository.split("/");
  const baseUrl = (urls.apiUrl || "https://api.github.com").replace(/\/$/, "");
  const graphqlUrl = urls.graphqlUrl || `${baseUrl.replace(/\/v3$/, "")}/graphql`;
  // The first plugin is the nearest to the request.
  const plugins = [withTimeout, documentedRateLimits, retry, throttling];
  const octokit = getOctokit(token, { baseUrl, throttle: throttlingOptions(log) }, ...plugins);

  return {
    octokit,
    repo: { owner, repo: name },
    isPersonal: /^(?:gh[pou]_|github_pat_)/.test(token),
    // With the address in `baseUrl` the path stays `/graphql`, by which the plugin knows a rate limit sent as HTTP 200.
    graphql: (query, variables) =>
      octokit.graphql(query, { owner, name, ...variables, baseUrl: graphqlUrl.replace(/\/graphql$/, "") }),
  };
}

const withTimeout: OctokitPlugin = (octokit) => {
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
};

type Failure = {
  status?: number;
  errors?: { type?: string }[];
  data?: { errors?: { type?: string }[] };
  response?: { headers?: Record<string, unknown> };
};

export function statusOf(error: unknown): number | undefined {
  return (error as Failure).status;
}

function hasGraphqlError(error: unknown, type: string): boolean {
  const { errors, data } = error as Failure;
  return (errors ?? data?.errors ?? []).some((each) => each.type === type);
}

function isRateLimit(error: unknown): boolean {
  const headers = (error as Failure).response?.headers ?? {};
  return (
    statusOf(error) === 429 ||
    headers["x-ratelimit-remaining"] === "0" ||
    (statusOf(error) === 403 && ("retry-after" in headers || /secondary rate limit/i.test(messageOf(error)))) ||
    hasGraphqlError(error, "RATE_LIMITED")
  );
}

/** A query that needs too much is refused, or runs into GitHub's limit of 10 s and gets a 5xx. */
export function mayBeTooHeavy(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500 || hasGraphqlError(error, "RESOURCE_LIMITS_EXCEEDED");
}

/** GitHub refused for want of a permission. */
export class Forbidden extends Problem {}

/** The next request would be refused too. */
export class RateLimited extends Problem {}

/** Runs a request, and words its failure for whoever has to put it right. */
export async function explainingFailure<Result>(
  purpose: string,
  permission: string,
  request: () => Promise<Result>,
): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof Problem) throw error;
    const status = statusOf(error);
    if (isRateLimit(error))
      throw new RateLimited(
        `GitHub's rate limit stopped the request to ${purpose}.`,
        "Run this again once the limit has reset.",
      );
    if (status === 401)
      throw new Problem(`GitHub rejected the token when asked to ${purpose}.`, "Give a token that is valid.");
    if (status === 403 || hasGraphqlError(error, "FORBIDDEN"))
      throw new Forbidden(`The token may not ${purpose}.`, `Grant ${permission}.`);
    if (status === 404 || hasGraphqlError(error, "NOT_FOUND")) {
      throw new Problem(
        `GitHub found nothing when asked to ${purpose}.`,
        `Check the name or number, and grant ${permission}.`,
      );
    }
    throw new Problem(
      `GitHub failed to ${purpose} (${messageOf(error).slice(0, 300)}).`,
      "Run this again: it goes on from where it stopped.",
    );
  }
}
