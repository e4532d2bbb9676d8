// One request to the model's service, with no Codex, no tools and no checkout.
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { messageOf } from "../problem.ts";
import { cut, parseJson } from "../text.ts";
import { type Ending, totalUsage, type Usage } from "../verdict/evidence.ts";
import { PINNED_MODEL } from "./binary.ts";
import type { Endpoint, ModelChoice } from "./login.ts";
import { startProxy } from "./proxy.ts";
import { outageIn, refusalIn } from "./refusal.ts";

const WAITS_MS = [2000, 4000, 8000];
const LONGEST_REQUEST_MS = 5 * 60_000;

const Answer = z.object({
  output: z.array(z.object({ content: z.array(z.object({ text: z.string().optional() })).nullish() })),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      input_tokens_details: z.object({ cached_tokens: z.number(), cache_write_tokens: z.number() }).partial().nullish(),
    })
    .nullish(),
});

export type Question<Schema> = ModelChoice & { instructions: string; prompt: string; answer: Schema };

/** Without an `outage`, the failure is this request's own: the service works, and will not answer it. */
export type Reply<Value> =
  { kind: "answer"; value: Value; usage: Usage } | { kind: "failure"; outage: Ending["outage"]; error: string };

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
  using proxy = await startProxy(key, url);
  const { baseUrl } = proxy.open();
  const request = {
    method: "POST",
    headers: { ...headers, authorization: `Bearer ${proxy.token}`, "content-type": "application/json" },
    body,
  };
  for (let waits = 0; ; waits++) {
    const { status, text } = await fetch(`${baseUrl}/responses`, {
      ...request,
      signal: AbortSignal.timeout(LONGEST_REQUEST_MS),
    })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch((error: unknown) => ({ status: 502, text: messageOf(error) }));
    if (status === 200) return replyIn(text, answer);

    const outage = outageIn(refusalIn(status, text));
    const waitMs = outage === "rate_limited" || outage === "service_unavailable" ? WAITS_MS[waits] : undefined;
    if (waitMs === undefined) return { kind: "failure", outage, error: `status ${status}: ${cut(text, 300)}` };
    await sleep(waitMs);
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
  const { input_tokens: inputTokens = 0, output_tokens: outputTokens = 0, input_tokens_details: cache } = usage ?? {};
  const cached = { cachedInputTokens: cache?.cached_tokens ?? 0, cacheWriteInputTokens: cache?.cache_write_tokens };
  return { kind: "answer", value, usage: totalUsage([{ inputTokens, outputTokens, ...cached }]) };
}
