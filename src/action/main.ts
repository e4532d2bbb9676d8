import { info, setFailed, warning } from "@actions/core";
import { context as github } from "@actions/github";
import { createClient } from "../github/client.ts";
import { explain, Problem } from "../problem.ts";
import { logLine } from "../render/terminal.ts";
import { Secrets } from "../system/secrets.ts";
import { auditRepository } from "./audit-mode.ts";
import type { Context } from "./context.ts";
import { readInputs } from "./inputs.ts";
import { wakeUp } from "./wake-up.ts";

const secrets = new Secrets(process.env);
const safe = (text: string): string => logLine(secrets.redact(text));

function createContext(): Context {
  const inputs = readInputs();
  const repository = process.env.GITHUB_REPOSITORY;
  if (!repository)
    throw new Problem("GITHUB_REPOSITORY is not set.", "Run this in a workflow, or use the `rework-gate` command.");
  secrets.add(inputs["github-token"], inputs["push-token"], inputs["openai-api-key"]);

  const log = (line: string): void => info(safe(line));
  return {
    inputs,
    secrets,
    log,
    repository,
    warn: (line) => warning(safe(line)),
    client: createClient(inputs["github-token"], repository, github, log),
    runUrl: github.runId ? `${github.serverUrl}/${repository}/actions/runs/${github.runId}` : null,
  };
}

try {
  const context = createContext();
  await (context.inputs.mode === "audit" ? auditRepository(context) : wakeUp(context));
} catch (error) {
  setFailed(safe(explain(error)));
}
