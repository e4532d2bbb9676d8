import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Login } from "../codex/login.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import type { Machine } from "../rework/environment/environment.ts";
import type { Context } from "./context.ts";

export function inWorkspace(file = "."): string {
  return path.resolve(process.env.GITHUB_WORKSPACE || process.cwd(), file);
}

export function runnerTemp(): string {
  return process.env.RUNNER_TEMP || os.tmpdir();
}

/** A new directory that outlives the step, for a later one to upload. */
export function outputDirectory(name: string): string {
  fs.mkdirSync(runnerTemp(), { recursive: true });
  return fs.mkdtempSync(path.join(runnerTemp(), `rework-gate-${name}-`));
}

export function openCheckout({ inputs, secrets }: Context): Promise<Repository> {
  return openRepository(inWorkspace(inputs["working-directory"]), secrets.toolEnvironment(), {
    missing: "Add actions/checkout before this step, or correct `working-directory`.",
    credential: "Set `persist-credentials: false` on actions/checkout.",
  });
}

export function runnerMachine(login: Login, log: Machine["log"], cancel: AbortSignal): Omit<Machine, "evidence"> {
  return {
    env: process.env,
    scratchParent: runnerTemp(),
    toolCache: process.env.RUNNER_TOOL_CACHE || path.join(runnerTemp(), "tools"),
    // After openai/codex-action as a set-up step, the Codex on PATH is the one that its login belongs to.
    prefersInstalledCodex: login.kind === "own",
    isEvidenceShared: true,
    log,
    cancel,
  };
}
