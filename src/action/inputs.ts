import { getInput } from "@actions/core";
import * as z from "zod";
import { CommitAuthor } from "../gate/commit-author.ts";
import { TRIGGERS } from "../gate/source.ts";
import { Problem } from "../problem.ts";
import {
  AuditSettings,
  logins,
  oneOf,
  parseInputs,
  paths,
  Settings,
  text,
  wholeNumber,
} from "../rework/environment/settings.ts";

export const ActionInputs = z.object({
  mode: oneOf("rework", "work", "publish", "gate", "audit").default("rework"),
  "github-token": z.string("Leave it out to use the job's own token."),
  "push-token": text,
  "sign-commits": oneOf("true", "false").default("false"),
  "commit-author": CommitAuthor,
  signoff: oneOf("true", "false").default("false"),
  "protect-paths": paths(
    ...[".github/", "CODEOWNERS", "AGENTS.md", "AGENTS.override.md", "CLAUDE.md", "GEMINI.md"],
    ...[".agents/", ".claude/", ".codex/", ".cursor/", ".cursorrules"],
  ),
  "max-parallel": wholeNumber(32).default(8),
  "max-tokens": z
    .string()
    .transform((number) => number.replace(/(?<=\p{Nd})[,，_ ](?=\p{Nd}{3}(?!\p{Nd}))/gu, ""))
    .pipe(wholeNumber(10 ** 12))
    .optional(),
  "openai-api-key": text,
  trigger: oneOf(...TRIGGERS).default("review-comments"),
  "allow-users": logins,
  "allow-bot-users": logins,
  "pr-number": z
    .string()
    .transform((number) => number.replace(/^[#＃]/, ""))
    .pipe(wholeNumber(2 ** 31 - 1))
    .optional(),
  "working-directory": text,
  "results-dir": text,
  ...AuditSettings.shape,
});

/** The settings stand apart, so that what is handed them is handed no token. */
export type Inputs = z.infer<typeof ActionInputs> & { settings: Settings };

export function readInputs(): Inputs {
  const label = (name: string): string => `The input \`${name}\``;
  const inputs = parseInputs(ActionInputs, getInput, label);
  if (inputs.mode === "publish" && !inputs["results-dir"])
    throw new Problem(`${label("results-dir")} is missing.`, "Set it to the folder that `mode: work` gave.");
  return { ...inputs, settings: parseInputs(Settings, getInput, label) };
}
