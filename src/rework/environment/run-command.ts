// Runs one of the user's commands on a tree, in a fresh workspace that holds nothing else of Codex's.
import { stripVTControlCharacters } from "node:util";
import { isFileError } from "../../git/git.ts";
import type { TreePair } from "../../git/trees.ts";
import { runToEnd } from "../../system/process-tree.ts";
import { cut } from "../../text.ts";
import { inFreshWorkspace } from "../../workspace/fresh-workspace.ts";
import { commandIn } from "../../workspace/sandbox.ts";
import { type Snapshot, takeSnapshot } from "../../workspace/snapshot.ts";
import { type Runner, workspaceRequestOf } from "./runner.ts";

const LINES_LOGGED = 40;

/** `snapshot` is what it wrote, against the tree that it ran on. */
export type CommandRun = { output: string } & (
  | { status: "passed"; snapshot: Snapshot }
  | { status: "failed" | "timed_out" }
);

export function runCommand(runner: Runner, script: string, change: TreePair): Promise<CommandRun> {
  const { environment, checkout, timeout, log } = runner;
  const { sandbox, secrets } = environment;
  // One line is judged by its exit status. A script of several stops at its first failure, as `run:` does.
  const stopsEarly = script.includes("\n") ? ["-e"] : [];
  const shell = ["bash", "--noprofile", "--norc", "-o", "pipefail", ...stopsEarly, "-c", script];
  return timeout((signal) =>
    inFreshWorkspace(workspaceRequestOf(runner), change, async (workspace): Promise<CommandRun> => {
      const ended = await runToEnd(commandIn(sandbox, workspace, "verify", shell), signal);
      const output = secrets.redact(ended.output);
      if (ended.exitCode !== 0) {
        for (const line of lastLinesOf(output)) log(`  | ${line}`);
        return { status: signal.aborted ? "timed_out" : "failed", output };
      }
      const snapshot = await takeSnapshot(checkout, workspace, { from: change.to, to: change.to });
      return { status: "passed", output, snapshot };
    }),
  ).catch((error: unknown) => {
    // It fails on this tree alone, so that a review can find out whose fault that is.
    if (!isFileError(error)) throw error;
    return { status: "failed", output: secrets.redact(`Its workspace could not be made or read: ${error.message}`) };
  });
}

function lastLinesOf(output: string): string[] {
  const lines = stripVTControlCharacters(output).split("\n").filter(Boolean);
  return lines.slice(-LINES_LOGGED).map((line) => cut(line, 500));
}
