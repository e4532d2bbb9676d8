import * as z from "zod";

export const Citation = z.object({
  path: z.string().describe("The file, relative to the repository's root"),
  line: z.number(),
  quote: z.string().describe("Code copied exactly from that file"),
});
export type Citation = z.infer<typeof Citation>;

/** Codex's last message. It is a claim. */
export const Report = z.object({
  status: z.enum(["completed", "no_change_required", "incomplete", "needs_input"]),
  summary: z.string(),
  subject: z.string().describe("For a completed fix, the subject line of its commit").optional(),
  is_answer: z.boolean().describe("Whether the finding only asks a question, which the summary answers").optional(),
  changed_files: z.array(z.string()),
  evidence: z.array(Citation),
});
export type Report = z.infer<typeof Report>;

/** The last message of the thread that checks a fix, or a claim of "no change required". */
export const Opinion = z.object({
  verdict: z.enum(["agree", "disagree", "unsure"]),
  summary: z.string(),
  evidence: z.array(Citation),
});
export type Opinion = z.infer<typeof Opinion>;
