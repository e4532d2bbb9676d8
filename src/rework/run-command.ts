// Runs one of the user's commands on a tree, in a fresh workspace that holds nothing else of Codex's.
import { readCheckout } from "../git/checkout.ts";
import { diffTrees, type TreePair } from "../git/trees.ts";
import { runToEnd } from "../workspace/process-tree.ts";
import { type Snapshot, takeSnapshot } from "../workspace/snapshot.ts";
import { inWorkspace } from "../workspace/workspace.ts";
import type { Environment } from "./environment.ts";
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
  // What the user has saved since the start is no part of the fix, and must neither help nor hurt it.
  const now = await readCheckout(checkout.repository, checkout.store);
  const since = await diffTrees(checkout.store.git, { from: checkout.tree, to: now.tree });
  // A file that has only been staged since is still the untracked file that it was.
  const stale = since.filter(({ kind }) => kind !== "added").map(({ raw }) => raw);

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
  return inWorkspace(environment, { ...change, stale }, async (workspace) => {
    const { exitCode, output } = await runToEnd(commandIn(environment, workspace, "verify", shell), signal);
    return {
      status: exitCode === 0 ? "passed" : signal.aborted ? "timed_out" : "failed",
      output: secrets.redact(output),
      snapshot: await takeSnapshot(checkout, workspace, { from: change.to, to: change.to }),
    };
  });
}
