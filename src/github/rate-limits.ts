import type { getOctokit } from "@actions/github";
import type { ThrottlingOptions } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck/light.js";

export type OctokitPlugin = NonNullable<Parameters<typeof getOctokit>[2]>;
type ErrorBody = { errors?: { type?: string; code?: string; message?: string }[] };
type RequestFailure = Error & { status?: number; response?: { data?: ErrorBody } };

const LONGEST_WAIT_SECONDS = 120;
const MOST_WAITS = 3;

export function throttlingOptions(log: (line: string) => void): ThrottlingOptions {
  const shouldWait = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean => {
    const waits = seconds <= LONGEST_WAIT_SECONDS && retries < MOST_WAITS;
    if (waits) log(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
    return waits;
  };
  // The default queues pause 1 to 3 s before every write and query. A run sends few, and waits when it is told to.
  const withoutPauses = new Bottleneck.Group();
  return {
    onRateLimit: shouldWait,
    onSecondaryRateLimit: shouldWait,
    write: withoutPauses,
    notifications: withoutPauses,
  };
}

/** GitHub also sends its rate limits in undocumented forms. This gives them the forms that the throttling plugin knows. */
export const documentedRateLimits: OctokitPlugin = (octokit) => {
  octokit.hook.after("request", ({ data }) => {
    for (const error of (data as ErrorBody | undefined)?.errors ?? []) {
      if (error.type === "RATE_LIMIT") error.type = "RATE_LIMITED";
    }
  });
  octokit.hook.error("request", (error: Error) => {
    if (!isPostedTooFast(error)) throw error;
    throw Object.assign(error, { status: 403, message: `A secondary rate limit was exceeded: ${error.message}` });
  });
};

function isPostedTooFast({ status, response }: RequestFailure): boolean {
  // Some endpoints give `errors` as one string.
  const errors = [response?.data?.errors ?? []].flat();
  return (
    status === 422 && errors.some(({ code, message }) => code === "abuse" || message === "was submitted too quickly")
  );
}
