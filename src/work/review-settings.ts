// What the Action and `rework-gate pr` are told about a whole review, under the names that both use.
import * as z from "zod";
import type { Policy } from "../gate/assess.ts";
import { CommitAuthor } from "../gate/commit-author.ts";
import { FIXES, TRIGGERS } from "../gate/source.ts";
import type { PushPolicy } from "../results/push-policy.ts";
import { logins, oneOf, paths, wholeNumber } from "../rework/environment/settings.ts";

export const ReviewSettings = z.object({
  fixes: oneOf(...FIXES).default("push"),
  trigger: oneOf(...TRIGGERS).default("review-comments"),
  "allow-users": logins,
  "allow-bot-users": logins,
  "protect-paths": paths(
    ...[".github/", "CODEOWNERS", "AGENTS.md", "AGENTS.override.md", "CLAUDE.md", "GEMINI.md"],
    ...[".agents/", ".claude/", ".codex/", ".cursor/", ".cursorrules"],
  ),
  "commit-author": CommitAuthor,
  signoff: oneOf("true", "false").default("false"),
  "max-parallel": wholeNumber(32).default(8),
  "max-tokens": z
    .string()
    .transform((number) => number.replace(/(?<=\p{Nd})[,，_ ](?=\p{Nd}{3}(?!\p{Nd}))/gu, ""))
    .pipe(wholeNumber(10 ** 12))
    .optional(),
});
export type ReviewSettings = z.infer<typeof ReviewSettings>;

export const PullRequestNumber = z
  .string()
  .transform((number) => number.replace(/^[#＃]/, ""))
  .pipe(wholeNumber(2 ** 31 - 1));

export function policyOf(settings: ReviewSettings): Policy & PushPolicy {
  const { fixes, trigger } = settings;
  const allowed = { users: settings["allow-users"], bots: settings["allow-bot-users"] };
  return { fixes, trigger, allowed, protectedPaths: settings["protect-paths"] };
}
