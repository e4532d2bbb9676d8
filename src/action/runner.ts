import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Machine } from "../rework/environment.ts";

export function workspace(): string {
  return process.env.GITHUB_WORKSPACE || process.cwd();
}

export function runnerTemp(): string {
  return process.env.RUNNER_TEMP || os.tmpdir();
}

/** A new directory that outlives the step, for a later one to upload. */
export function outputDirectory(name: string): string {
  fs.mkdirSync(runnerTemp(), { recursive: true });
  return fs.mkdtempSync(path.join(runnerTemp(), `rework-gate-${name}-`));
}

export function runnerMachine(options: Omit<Machine, "env" | "scratchParent" | "toolCache">): Machine {
  const toolCache = process.env.RUNNER_TOOL_CACHE || path.join(runnerTemp(), "tools");
  return { ...options, env: process.env, scratchParent: runnerTemp(), toolCache };
}
