// One request to the model's service, and what its answer says beyond the model's words.
import type { IncomingHttpHeaders } from "node:http";
import { Transform } from "node:stream";
import * as z from "zod";
import { parseJson } from "../text.ts";
import { type Refusal, refusalIn } from "./refusal.ts";

/** `refusal` is null once it has been answered. */
export type Exchange = { headers: IncomingHttpHeaders; body: Buffer; refusal: Refusal | null };

const LONGEST_REFUSAL = 64 * 2 ** 10;

const Request = z.looseObject({ model: z.string(), input: z.array(z.looseObject({ role: z.string().optional() })) });
const StreamEvent = z.object({
  type: z.enum(["response.completed", "response.incomplete", "response.failed", "error"]),
  response: z.object({ model: z.string().optional() }).optional(),
});

/** Passes the answer on unchanged. Each piece is read before Codex gets it, so the exchange is never behind Codex. */
export function readAnswer(
  exchange: Exchange,
  status: number,
  onAnswer: (model: string | undefined) => void,
): Transform {
  let text = "";
  if (status !== 200) exchange.refusal = { status, codes: [] };
  const readEvent = (line: string): void => {
    const data = line.slice("data:".length);
    const event = line.startsWith("data:") ? parseJson(StreamEvent, data) : null;
    if (event?.type === "error" || event?.type === "response.failed") exchange.refusal = refusalIn(status, data);
    else if (event) {
      exchange.refusal = null;
      onAnswer(event.response?.model ?? parseJson(Request, String(exchange.body))?.model);
    }
  };
  return new Transform({
    transform(chunk: Buffer, _, passOn): void {
      text += chunk.toString("latin1");
      if (status === 200) {
        const lines = text.split("\n");
        text = lines.pop() ?? "";
        for (const line of lines) readEvent(line);
      } else if (text.length <= LONGEST_REFUSAL) exchange.refusal = refusalIn(status, text);
      passOn(null, chunk);
    },
  });
}

/** The same request, with its model, settings and headers, about nothing. */
export function withoutContent({ headers, body }: Exchange): Pick<Exchange, "headers" | "body"> {
  const { input = [], ...settings } = parseJson(Request, String(body)) ?? {};
  const question = { type: "message", role: "user", content: [{ type: "input_text", text: "Reply with OK." }] };
  return {
    headers,
    body: Buffer.from(
      JSON.stringify({ ...settings, input: [...input.filter(({ role }) => role === "developer"), question] }),
    ),
  };
}
