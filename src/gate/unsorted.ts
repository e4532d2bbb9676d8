// What the sorting is asked.
import type { Post } from "./pull-request.ts";
import { meaningInReactions } from "./reactions.ts";
import type { FindingSource, GateInput } from "./source.ts";
import { type Message, messagesIn } from "./waiting.ts";

/** A source with posts whose meaning is not known. Its messages are all from authorised people. */
export type UnsortedSource = {
  id: string;
  kind: "thread" | "body" | "comment";
  path: string | null;
  messages: Message[];
  unsorted: Post[];
  /** A body that is known to be a request, and has only to be split. */
  isKnownRequest: boolean;
};

export function unsortedSource(source: FindingSource, unsorted: Post[], input: GateInput): UnsortedSource | null {
  const { id, kind, thread } = source;
  if (unsorted.length === 0 || kind === "request") return null;
  const isKnownRequest = unsorted.every((post) => meaningInReactions(post) === "request");
  return { id, kind, path: thread?.path ?? null, messages: messagesIn(source, input), unsorted, isKnownRequest };
}
