// Records stay in comments for good. Every later release must open version 1: add only optional fields.
import * as z from "zod";
import { parseJson } from "../text.ts";
import { Usage } from "../verdict/evidence.ts";
import { Summary } from "../verdict/summary.ts";

/** What a finding comes from: a thread, a review's body, a bot's comment in the conversation, or `/rework` there. */
const FINDING_KINDS = ["thread", "body", "comment", "request"] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

export const RecordedFinding = Summary.extend({
  /** The source's id, then `@` and the id of the command or reply that asked for it, if one did. A claim adds its head. */
  id: z.string(),
  /** Read it with `kindOf`. */
  kind: z.enum(FINDING_KINDS).optional(),
  url: z.string(),
  path: z.string().nullable(),
  reviewer: z.string(),
  /** Who asked for this rework, where that is not the reviewer. */
  askedBy: z.string().optional(),
  reviewId: z.string().nullable(),
  askedAt: z.string(),
  /** The time of the last post in the thread when the rework read it. Only records of release 1.0.0 have none. */
  readUpTo: z.string().optional(),
  /** A resolution or dismissal from before the rework cannot clear its flag. */
  closedAlready: z.array(z.string()),
  commit: z.string().nullable(),
  /**
   * Set where no rework was made, and somebody's word that it is fixed was checked on that commit and tree.
   * `isRepeat` says that the thread and its reviewer have been told this result before.
   */
  claim: z.object({ by: z.string(), head: z.string(), tree: z.string(), isRepeat: z.boolean().optional() }).optional(),
});
export type RecordedFinding = z.infer<typeof RecordedFinding>;

export const Waiver = z.object({
  commandId: z.string(),
  url: z.string(),
  by: z.string(),
  at: z.string(),
  reason: z.string(),
  findings: z.array(z.string()),
});
export type Waiver = z.infer<typeof Waiver>;

/** A `/rework apply` or `/rework undo` that was carried out, and the commit that it pushed. */
export const CommandCommit = Waiver.extend({ commit: z.string() });
export type CommandCommit = z.infer<typeof CommandCommit>;

/** One finding in a body, known by its text: its beginning, its length and its digest. */
export const Part = z.object({
  digest: z.string().regex(/^\w{1,64}$/),
  beginning: z.string().max(100),
  length: z.int().nonnegative(),
  path: z.string().max(300).nullable(),
  line: z.int().positive().nullable(),
});
export type Part = z.infer<typeof Part>;

/** `minor` is a bot's request that the bot itself rates so. */
export const MEANINGS = ["request", "minor", "fixed", "settled", "for_people", "nothing"] as const;
export type Meaning = (typeof MEANINGS)[number];

/** What a post means, as it read at `version`. */
export const Sorting = z.object({
  post: z.string().max(200),
  version: z.string().max(40),
  meaning: z.enum(MEANINGS),
  /** The findings of a body that is split, and how many more its bot rates as minor. */
  parts: z.array(Part).optional(),
  minorParts: z.int().optional(),
  /** The model gave no answer at all, so it is asked again if the post is still open at the next event. */
  isUnanswered: z.boolean().optional(),
});
export type Sorting = z.infer<typeof Sorting>;

export const RunRecord = z.object({
  version: z.literal(1),
  id: z.string(),
  /** Set on the later batches of a run: the id of its first. The parts of one batch share their id. */
  runId: z.string().optional(),
  pullRequest: z.number(),
  /** The branch before and after the run. */
  base: z.string(),
  head: z.string(),
  model: z.string().nullable(),
  codexVersion: z.string().nullable(),
  findings: z.array(RecordedFinding),
  /** Findings that the run did not reach. They go on waiting, even if its push made them outdated. */
  waiting: z.array(z.string()),
  /** How bodies were split. A reaction could not hold that. */
  sortings: z.array(Sorting).optional(),
  /** What this job's sorting cost. Only the first record of a run has it. */
  sortingUsage: Usage.optional(),
  /** Why findings were left waiting. */
  stoppedBy: z.literal("max-tokens").optional(),
  /** The run met an outage. The findings that it hit are in `waiting`, not in `findings`. */
  outage: z.object({ code: z.string(), message: z.string() }).optional(),
  waivers: z.array(Waiver),
  applied: z.array(CommandCommit).optional(),
  undone: z.array(CommandCommit).optional(),
});
export type RunRecord = z.infer<typeof RunRecord>;

const ReplyMarker = z.object({ record: z.string(), finding: z.string(), proceed: z.boolean() });
/** What a reply in a thread says about its finding. */
type ReplyMarker = z.infer<typeof ReplyMarker>;

const AnswerMarker = z.object({
  /** The id of the post that gave the command, or of a notice that is given once. */
  to: z.string(),
  /** Its `apply` or `undo` is not to be tried again. */
  isFinal: z.boolean().optional(),
  /** The finding that it asked for is no longer wanted. */
  withdrawn: z.string().optional(),
});
/** What an answer to a command says about it. */
export type AnswerMarker = z.infer<typeof AnswerMarker>;

export const MARK = "<!-- rework-gate:";

/** Releases before 1.2.0 recorded no kind, and had only these two. */
export function kindOf({ kind, path }: Pick<RecordedFinding, "kind" | "path">): FindingKind {
  return kind ?? (path === null ? "body" : "thread");
}

export function runIdOf({ id, runId }: RunRecord): string {
  return runId ?? id;
}

export function requestId(sourceId: string, post: { id: string }): string {
  return `${sourceId}@${post.id}`;
}

export function isClaimId(findingId: string): boolean {
  return findingId.split("@").length === 3;
}

export function partIdOf(post: { id: string }, { digest }: Part): string {
  return `${post.id}:${digest}`;
}

/** The id of the thread or post that the finding is in. */
export function postIdOf(findingId: string): string {
  return findingId.replace(/[:@].*/, "");
}

export function sourceIdOf(findingId: string): string {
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
export const hideReplyMarker = (marker: ReplyMarker): string => hide("reply", marker);
export const hideAnswerMarker = (marker: AnswerMarker): string => hide("answer", marker);
export const answerMarkerIn = (body: string): AnswerMarker | null => reveal("answer", AnswerMarker, body);
export const recordIn = (body: string): RunRecord | null => reveal("record", RunRecord, body);
export const replyMarkerIn = (body: string): ReplyMarker | null => reveal("reply", ReplyMarker, body);
