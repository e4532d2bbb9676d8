// Runs one of the user's commands on a tree, in a fresh workspace that holds nothing else of Codex's.
import type { TreePair } from "../git/trees.ts";
import { runToEnd } from "../workspace/process-tree.ts";
import { type Snapshot, takeSnapshot } from "../workspace/snapshot.ts";
import type { Environment } from "./environment.ts";
import { inFreshWorkspace } from "./fresh-workspace.ts";
import { commandIn } from "./sandbox.ts";

export type CommandRun = {
  status: "passed" | "failed" | "timed_out";
  output: string;
  /** What it wrote, against the tree that it ran on. */
  snapshot: Snapshot;
};

export async function runCommand(
  environment: Environment,
  script: string,
  change: TreePair,
  signal: AbortSignal,
): Promise<CommandRun> {
  const { checkout, secrets } = environment;
  // One line is judged by its exit status. A script of several stops at its first failure, as `run:` does.
  const shell = [
    "bash",
    "--noprofile",
    "--norc",
    "-o",
    "pipefail",
    ...(script.includes("\n") ? ["-e"] : []),
    "-c",
    script,
  ];
  return inFreshWorkspace(environment, change, async (workspace) => {
    const { exitCode, output } = await runToEnd(commandIn(environment, workspace, "verify", shell), signal);
    return {
      status: exitCode === 0 ? "passed" : signal.aborted ? "timed_out" : "failed",
      output: secrets.redact(output),
      snapshot: await takeSnapshot(checkout, workspace, { from: change.to, to: change.to }),
    };
  });
}
