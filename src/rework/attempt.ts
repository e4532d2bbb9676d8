// Runs Codex once and records what it did, without yet checking what it claims.
import type { TreePair } from "../git/trees.ts";
import { type Attempt, totalUsage, usageSince } from "../verdict/evidence.ts";
import { Report } from "../verdict/report.ts";
import type { Watcher } from "../workspace/watcher.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { checksAhead } from "./checks/make-checks.ts";
import { askCodex } from "./environment/ask-codex.ts";
import type { Rework } from "./environment/runner.ts";
import type { EvidenceDirectory } from "./evidence/directory.ts";
import type { CodexThread, Result } from "./evidence/result.ts";
import { observeAttempt, traceEvents } from "./observe.ts";

export type AttemptRequest = {
  workspace: Workspace;
  /** The change that the workspace was made with. */
  made: TreePair;
  watcher: Watcher;
  thread: CodexThread;
  prompt: string;
  /** The commands of earlier attempts in this workspace. */
  commands: string[];
  directory: EvidenceDirectory;
};

export type AttemptResult = Pick<Result, "change" | "patch" | "abandoned"> & {
  attempt: Attempt;
  thread: CodexThread;
  commands: string[];
};

export async function runAttempt(rework: Rework, request: AttemptRequest): Promise<AttemptResult> {
  const { checkout, environment } = rework;
  const { workspace, watcher, made, prompt, directory } = request;
  const startedAt = performance.now();
  directory.writeJson("git-before.json", { head: checkout.head, tree: made.from });

  const patchCounts = new Map<string, number>();
  const { ending, transcript } = await askCodex(rework, {
    kind: "fix",
    workspace,
    home: request.thread.home,
    hasSandbox: environment.settings.sandbox !== "danger-full-access",
    prompt,
    // Every property must be required in a schema for the model.
    answer: Report.required(),
    resume: request.thread.id || undefined,
    directory,
    onEvent: traceEvents(watcher, workspace.root, patchCounts),
  });
  await watcher.drain();

  const hasUsage = transcript.usage.inputTokens > 0;
  const thread = {
    ...request.thread,
    id: transcript.threadId,
    usage: hasUsage ? transcript.usage : request.thread.usage,
  };
  const commands = [...request.commands, ...transcript.commands];
  const logged: Attempt = {
    ...transcript.toAttempt(ending),
    usage: hasUsage ? usageSince(request.thread.usage, transcript.usage) : totalUsage([]),
    ...checksAhead(rework),
  };
  const { seen, ...trees } = await observeAttempt(rework, request, {
    transcript,
    report: logged.report,
    commands,
    patchCounts,
  });
  return {
    ...trees,
    thread,
    commands,
    attempt: { ...logged, ...seen, durationMs: Math.round(performance.now() - startedAt) },
  };
}
