// What a refusal by the model's service means, by its status and code. Its wording decides nothing.
import * as z from "zod";
import { parseJson } from "../text.ts";
import type { Ending } from "../verdict/evidence.ts";

/** A failure in the middle of a stream has the status 200. `codes` are its error's code and type. */
export type Refusal = { status: number; codes: string[] };

const Failure = z.object({ code: z.unknown(), type: z.unknown() }).partial();
const Body = z.object({
  error: Failure.nullish(),
  response: z.object({ error: Failure.nullish() }).optional(),
  code: z.unknown().optional(),
});

/** These are about what one request holds. */
const OF_CONTENT = [
  ...["context_length_exceeded", "string_above_max_length", "invalid_prompt"],
  ...["content_filter", "content_policy_violation", "cyber_policy"],
];
const OF_QUOTA = ["insufficient_quota", "usage_limit_reached", "usage_not_included", "billing_hard_limit_reached"];

/** `text` is the body of an answer, or the data of an event. */
export function refusalIn(status: number, text: string): Refusal {
  const { error, response, code } = parseJson(Body, text) ?? {};
  const failure = error ?? response?.error;
  return { status, codes: [code, failure?.code, failure?.type].filter((each) => typeof each === "string") };
}

export function isAboutContent({ status, codes }: Refusal): boolean {
  return status === 413 || codes.some((code) => OF_CONTENT.includes(code));
}

/** Codex gives up on this at once, although it passes. */
export function isOverload({ codes }: Refusal): boolean {
  return codes.includes("server_is_overloaded") || codes.includes("slow_down");
}

/** Undefined where it may be this request's own fault. */
export function outageIn(refusal: Refusal): Ending["outage"] {
  const { status, codes } = refusal;
  if (isAboutContent(refusal)) return undefined;
  if (status === 402 || codes.some((code) => OF_QUOTA.includes(code))) return "quota_exhausted";
  if (status === 404 || codes.includes("model_not_found")) return "model_unavailable";
  if (status === 401 || status === 403) return "credentials_refused";
  if (status === 429 || codes.includes("rate_limit_exceeded")) return "rate_limited";
  return status >= 500 || status === 408 || isOverload(refusal) || codes.includes("server_error")
    ? "service_unavailable"
    : undefined;
}
