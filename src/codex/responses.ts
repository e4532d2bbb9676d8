// One request to the model's service, with no Codex, no tools and no checkout.
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { messageOf } from "../problem.ts";
import { cut, parseJson } from "../text.ts";
import type { Ending } from "../verdict/evidence.ts";
import { PINNED_MODEL } from "./binary.ts";
import type { Endpoint, ModelChoice } from "./login.ts";
import { startProxy } from "./proxy.ts";

const WAITS_MS = [2000, 4000, 8000];
const LONGEST_REQUEST_MS = 5 * 60_000;

const Answer = z.object({
  output: z.array(z.object({ content: z.array(z.object({ text: z.string().optional() })).nullish() })),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).nullish(),
});
const Refusal = z.object({ error: z.object({ code: z.unknown(), type: z.unknown() }).partial() });

export type Question<Schema> = ModelChoice & { instructions: string; prompt: string; answer: Schema };

/** Without an `outage`, the failure is this request's own: the service works, and will not answer it. */
export type Reply<Value> =
  { kind: "answer"; value: Value; tokens: number } | { kind: "failure"; outage: Ending["outage"]; error: string };

export async function askModel<Schema extends z.ZodType>(
  { url, key, headers }: Endpoint,
  { instructions, prompt, answer, model, effort }: Question<Schema>,
): Promise<Reply<z.output<Schema>>> {
  const body = JSON.stringify({
    model: model ?? PINNED_MODEL,
    // Not every model takes an effort.
    ...((effort || !model) && { reasoning: { effort: effort ?? "low" } }),
    instructions,
    input: [{ role: "user", content: [{ type: "input_text", text: prompt }] }],
    text: { format: { type: "json_schema", name: "answer", strict: true, schema: jsonSchemaOf(answer) } },
    store: false,
  });
  // Codex's own way to the service, with its handling of a company's proxy.
  const proxy = await startProxy(key, url);
  const request = {
    method: "POST",
    headers: { ...headers, authorization: `Bearer ${proxy.token}`, "content-type": "application/json" },
    body,
  };
  try {
    for (let waits = 0; ; waits++) {
      const { status, text } = await fetch(`${proxy.baseUrl}/responses`, {
        ...request,
        signal: AbortSignal.timeout(LONGEST_REQUEST_MS),
      })
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch((error: unknown) => ({ status: 502, text: messageOf(error) }));
      if (status === 200) return replyIn(text, answer);

      const outage = outageOf(status, text);
      const waitMs = outage === "rate_limited" || outage === "service_unavailable" ? WAITS_MS[waits] : undefined;
      if (waitMs === undefined) return { kind: "failure", outage, error: `status ${status}: ${cut(text, 300)}` };
      await sleep(waitMs);
    }
  } finally {
    proxy.close();
  }
}

/** As the service takes it. */
export function jsonSchemaOf(schema: z.ZodType): object {
  return { ...z.toJSONSchema(schema), $schema: undefined };
}

function replyIn<Schema extends z.ZodType>(text: string, schema: Schema): Reply<z.output<Schema>> {
  const { output = [], usage } = parseJson(Answer, text) ?? {};
  const value = parseJson(schema, output.flatMap(({ content }) => content ?? []).at(-1)?.text ?? "");
  if (value === null) return { kind: "failure", outage: undefined, error: "its answer is not what was asked for" };
  return { kind: "answer", value, tokens: usage ? usage.input_tokens + usage.output_tokens : 0 };
}

function outageOf(status: number, text: string): Ending["outage"] {
  if (status === 401 || status === 403) return "credentials_refused";
  const codes = Object.values(parseJson(Refusal, text)?.error ?? {});
  if (status === 402 || codes.includes("insufficient_quota") || codes.includes("usage_limit_reached"))
    return "quota_exhausted";
  if (status === 429) return "rate_limited";
  return status >= 500 || status === 408 ? "service_unavailable" : undefined;
}
