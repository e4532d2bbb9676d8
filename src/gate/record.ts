// Records stay in comments for good. Every later release must open version 1: add only optional fields.
import * as z from "zod";
import { parseJson } from "../text.ts";
import { Summary } from "../verdict/summary.ts";

export const Entry = Summary.extend({
  /** The thread's or review's id, then `@` and the id of the command, if there was one. */
  id: z.string(),
  url: z.string(),
  path: z.string().nullable(),
  reviewer: z.string(),
  reviewId: z.string().nullable(),
  askedAt: z.string(),
  /** A resolution or dismissal from before the rework cannot clear its flag. */
  closedAlready: z.array(z.string()),
  commit: z.string().nullable(),
});
export type Entry = z.infer<typeof Entry>;

export const Waiver = z.object({
  commandId: z.string(),
  url: z.string(),
  by: z.string(),
  at: z.string(),
  reason: z.string(),
  findings: z.array(z.string()),
});
export type Waiver = z.infer<typeof Waiver>;

export const RunRecord = z.object({
  version: z.literal(1),
  id: z.string(),
  pullRequest: z.number(),
  /** The branch before and after the run. */
  base: z.string(),
  head: z.string(),
  model: z.string().nullable(),
  codexVersion: z.string().nullable(),
  findings: z.array(Entry),
  /** Findings that the run did not reach. They go on waiting, even if its push made them outdated. */
  waiting: z.array(z.string()),
  waivers: z.array(Waiver),
});
export type RunRecord = z.infer<typeof RunRecord>;

const Receipt = z.object({ record: z.string(), finding: z.string(), proceed: z.boolean() });
/** What a reply in a thread says about its finding. */
type Receipt = z.infer<typeof Receipt>;

const MARK = "<!-- rework-gate:";

export function subjectOf(findingId: string): string {
  return findingId.replace(/@.*/, "");
}

/** The Action's own posts are never findings or commands, whoever's token wrote them. */
export function isMarked(body: string): boolean {
  return body.startsWith(MARK);
}

export function looksLikeRecord(body: string): boolean {
  return body.startsWith(`${MARK}record`);
}

function hide(kind: string, value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${MARK}${kind} ${JSON.stringify(value).replace(/[<>\u2028\u2029]|-(?=-)|(?<!\w)@/g, escaped)} -->`;
}

function reveal<Schema extends z.ZodType>(kind: string, schema: Schema, body: string): z.output<Schema> | null {
  const opening = `${MARK}${kind} `;
  return body.startsWith(opening) ? parseJson(schema, body.slice(opening.length, body.indexOf(" -->"))) : null;
}

export const hideRecord = (record: RunRecord): string => hide("record", record);
export const hideReceipt = (receipt: Receipt): string => hide("reply", receipt);
export const recordIn = (body: string): RunRecord | null => reveal("record", RunRecord, body);
export const receiptIn = (body: string): Receipt | null => reveal("reply", Receipt, body);
