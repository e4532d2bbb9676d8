import { getInput } from "@actions/core";
import * as z from "zod";
import { Problem } from "../problem.ts";
import { AuditSettings, oneOf, parseInputs, Settings, text } from "../rework/environment/settings.ts";
import { PullRequestNumber, ReviewSettings } from "../work/review-settings.ts";

export const ActionInputs = z.object({
  mode: oneOf("rework", "work", "publish", "gate", "audit").default("rework"),
  "github-token": z.string("Leave it out to use the job's own token."),
  "push-token": text,
  "sign-commits": oneOf("true", "false").default("false"),
  "resolve-threads": oneOf("none", "bots", "all").default("none"),
  "openai-api-key": text,
  "pr-number": PullRequestNumber.optional(),
  "working-directory": text,
  "results-dir": text,
  ...ReviewSettings.shape,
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
