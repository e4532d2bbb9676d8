import { getInput } from "@actions/core";
import * as z from "zod";
import { CommitAuthor } from "../gate/commit-author.ts";
import { TRIGGERS } from "../gate/source.ts";
import { AuditSettings, logins, oneOf, parseInputs, Settings, text, wholeNumber } from "../rework/settings.ts";

export const Inputs = z.object({
  mode: oneOf("rework", "gate", "audit").default("rework"),
  "github-token": z.string("Leave it out to use the job's own token."),
  "push-token": text,
  "sign-commits": oneOf("true", "false").default("false"),
  "commit-author": CommitAuthor,
  signoff: oneOf("true", "false").default("false"),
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
  ...Settings.shape,
  ...AuditSettings.shape,
});
export type Inputs = z.infer<typeof Inputs>;

export function readInputs(): Inputs {
  return parseInputs(Inputs, getInput, (name) => `The input \`${name}\``);
}
