// The part of `codex exec --json` that the verdict needs. Other events and items are passed over.
import * as z from "zod";

const Item = z.discriminatedUnion("type", [
  z.object({ type: z.literal("agent_message"), text: z.string() }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({
    type: z.literal("command_execution"),
    id: z.string().catch(""),
    command: z.string().catch(""),
    aggregated_output: z.string().catch(""),
    exit_code: z.number().nullable().catch(null),
  }),
  // Whatever its shape, it is still an edit.
  z.object({ type: z.literal("file_change"), changes: z.array(z.object({ path: z.string() })).catch([]) }),
]);
export type Item = z.infer<typeof Item>;

const count = z.number().catch(0);

export const Event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("thread.started"), thread_id: z.string().catch("") }),
  z.object({ type: z.literal("turn.started") }),
  z.object({
    type: z.literal("turn.completed"),
    usage: z
      .object({
        input_tokens: count,
        cached_input_tokens: count,
        cache_write_input_tokens: count,
        output_tokens: count,
      })
      .nullable()
      .catch(null),
  }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }).catch({ message: "" }) }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({ type: z.literal(["item.started", "item.updated", "item.completed"]), item: Item }),
]);
export type Event = z.infer<typeof Event>;

export type OtherFormat = "rollout" | "old_json";

/** Codex's other JSONL. It tells of edits in other words, so reading it as events would miss them. */
export function otherFormatOf(json: unknown): OtherFormat | undefined {
  const { id, type, record_type, msg, item } = json as {
    id?: unknown;
    type?: unknown;
    record_type?: unknown;
    msg?: { type?: unknown } | null;
    item?: { item_type?: unknown } | null;
  };
  if (type === "session_meta" || type === "response_item" || type === "event_msg" || record_type === "state")
    return "rollout";
  return type === "session.created" || item?.item_type || (id !== undefined && msg?.type) ? "old_json" : undefined;
}
