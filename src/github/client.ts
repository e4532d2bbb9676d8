import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { type ThrottlingOptions, throttling } from "@octokit/plugin-throttling";

import { messageOf, Problem } from "../problem.ts";

export type Client = {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  graphql: <Data>(query: string, variables: Record<string, unknown>) => Promise<Data>;
};

const LONGEST_WAIT_SECONDS = 120;
const REQUEST_TIMEOUT_MS = 60_000;

/**
 * In place of the plugin's queues, which pause 1 to 3 s before every write and query. A run sends its requests
 * one or two at a time and stays under GitHub's 80 creations a minute, and a rate limit is still waited out.
 */
const UNPACED = {
  key: () => ({
    schedule: (_options: unknown, task: (argument: unknown) => unknown, argument: unknown) => task(argument),
  }),
} as unknown as ThrottlingOptions["write"];

export function createClient(token: string, repository: string, log: (line: string) => void): Client {
  const [owner = "", name = ""] = repository.split("/");
  const baseUrl = process.env.GITHUB_API_URL || "https://api.github.com";
  const graphqlUrl = process.env.GITHUB_GRAPHQL_URL || `${baseUrl.replace(/\/v3$/, "")}/graphql`;

  const shouldWait = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean => {
    const waits = seconds <= LONGEST_WAIT_SECONDS && retries < 3;
    if (waits) log(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
    return waits;
  };

  const throttle = {
    onRateLimit: shouldWait,
    onSecondaryRateLimit: shouldWait,
    write: UNPACED,
    notifications: UNPACED,
    global: UNPACED,
  };
  const octokit = getOctokit(token, { baseUrl, throttle }, withTimeout, retry, throttling);

  return {
    octokit,
    repo: { owner, repo: name },
    // With the address in `baseUrl` the path stays `/graphql`, by which the plugin knows a rate limit sent as HTTP 200.
    graphql: (query, variables) =>
      octokit.graphql(query, { owner, name, ...variables, baseUrl: graphqlUrl.replace(/\/graphql$/, "") }),
  };
}

const withTimeout: NonNullable<Parameters<typeof getOctokit>[2]> = (octokit) => {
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
    "retry-after" in headers ||
    hasGraphqlError(error, "RATE_LIMITED")
  );
}

/** GitHub refused for want of a permission. */
export class Forbidden extends Problem {}

/** Runs a request, and words its failure for whoever has to put it right. */
export async function toDo<Result>(deed: string, permission: string, request: () => Promise<Result>): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof Problem) throw error;
    const status = statusOf(error);
    if (isRateLimit(error))
      throw new Problem(
        `GitHub's rate limit stopped the request to ${deed}.`,
        "Run this again once the limit has reset.",
      );
    if (status === 401)
      throw new Problem(`GitHub rejected the token when asked to ${deed}.`, "Give a token that is valid.");
    if (status === 403 || hasGraphqlError(error, "FORBIDDEN"))
      throw new Forbidden(`The token may not ${deed}.`, `Grant ${permission}.`);
    if (status === 404 || hasGraphqlError(error, "NOT_FOUND")) {
      throw new Problem(
        `GitHub found nothing when asked to ${deed}.`,
        `Check the name or number, and grant ${permission}.`,
      );
    }
    throw new Problem(
      `GitHub failed to ${deed} (${messageOf(error).slice(0, 300)}).`,
      "Run this again: it goes on from where it stopped.",
    );
  }
}
