// The shapes that ship as JSON Schemas. The compiler holds them to the types in src/library/api.ts, both ways.
import * as z from "zod";
import { OUTCOMES } from "../verdict/classify.ts";
import { Change, Trace } from "../verdict/evidence.ts";
import { Report } from "../verdict/report.ts";
import { Summary } from "../verdict/summary.ts";
import type * as Api from "./api.ts";

const Verdict = z.object({
  outcome: z.enum(OUTCOMES),
  proceed: z.boolean().describe("Go by this: a `changed` can be held too"),
  reasons: z.array(z.object({ code: z.string(), message: z.string() })),
  facts: z.object({
    process: z.enum(["ok", "failed"]),
    diff: z.enum(["changed", "none", "unknown"]),
    task: z.enum([...Report.shape.status.options, "unreported"]),
  }),
  agent: z.enum(["codex", "other"]),
  claimedBy: z.string().optional().describe("Only for the evidence of a claim"),
  report: Report.nullable(),
  lastMessage: z.string(),
  diff: z.array(Change).nullable(),
  trace: Trace,
  attempts: Summary.shape.attempts,
  evidenceDir: z.string().nullable(),
});

const AnyVerdict = Verdict.extend({
  threadId: z.string().nullable().optional().describe("Only from `watch`"),
  retryPrompt: z.string().nullable().optional().describe("Only from `watch`"),
  worthRetrying: z.boolean().optional().describe("Only from `watch`"),
  findings: z.array(Verdict).optional().describe("Only from `classify`, for a directory of several findings"),
});

/** Compiles only if neither type has a field, even an optional one, that the other lacks. */
type Same<A, B> = [Deep<A>, Deep<B>] extends [Deep<B>, Deep<A>] ? true : false;
type Deep<Value> = Value extends object ? { [Key in keyof Value]-?: Deep<Value[Key]> } : Value;
true satisfies Same<z.infer<typeof Verdict>, Api.Verdict>;

export const SCHEMAS = {
  // Strict, as `codex exec --output-schema` needs it. Only the Action's commits have a use for `subject`.
  report: z.toJSONSchema(Report.omit({ subject: true }).meta({ title: "Report" })),
  // Open, because later releases add fields.
  verdict: z.toJSONSchema(AnyVerdict.meta({ title: "Verdict" }), { io: "input" }),
};
