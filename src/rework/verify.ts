import { diffTrees, entriesAfter, type TreePair, treeWith } from "../git/trees.ts";
import type { Attempt, Change } from "../verdict/evidence.ts";
import { previewOf } from "./patch.ts";
import type { Runner } from "./result.ts";
import { type CommandRun, runCommand } from "./run-command.ts";

/** `changed` are the tracked files that it changed, and `diff` shows how. */
export type VerifyRun = Pick<CommandRun, "status" | "output"> & { changed: string[]; diff: string };

export type Verification = Pick<Attempt, "verify" | "verifyChanged"> & {
  /** What it printed with the change and, where it had to run there too, without. */
  logs: { "verify.log": string; "verify-untouched.log"?: string };
  /** What is wrong, for Codex and the reviewer. Empty if nothing is. */
  output: string;
};

/** Runs `verify-command` with the change. Where it fails or changes files, the untouched tree tells whose fault that is. */
export async function verifyChange(runner: Runner, change: TreePair): Promise<Verification> {
  const run = await runVerify(runner, change, "");
  const logs = { "verify.log": run.output };
  if (run.status === "timed_out") return { verify: "timed_out", logs, output: run.output };
  if (run.status === "passed" && run.changed.length === 0) return { verify: "passed", logs, output: "" };

  const untouched = await runVerify(runner, { from: change.from, to: change.from }, " on the untouched tree");
  const both = { ...logs, "verify-untouched.log": untouched.output };
  if (run.status === "failed") {
    const verify = ({ passed: "failed", failed: "failed_before", timed_out: "timed_out" } as const)[untouched.status];
    return { verify, logs: both, output: run.output };
  }
  const { isGenerated } = runner.environment;
  const verifyChanged = run.changed.map((path) => ({
    path,
    stale: !untouched.changed.includes(path) && !isGenerated(path),
  }));
  return {
    verify: "passed",
    verifyChanged,
    logs: both,
    output: verifyChanged.some(({ stale }) => stale) ? run.diff : "",
  };
}

/** Runs it with only the fix's tests, which should then fail. */
export async function proveByTest(runner: Runner, change: TreePair, diff: Change[]): Promise<Attempt["proofByTest"]> {
  const { store } = runner.environment.checkout;
  const tests = (await diffTrees(store.git, change)).filter((delta) =>
    diff.some(({ path, role }) => role === "test" && path === delta.path),
  );
  const to = await treeWith(store, change.from, entriesAfter(tests));
  const { status } = await runVerify(runner, { from: change.from, to }, " with only the fix's tests");
  if (status !== "failed") return status === "passed" ? "passes_without_fix" : "inconclusive";
  const untouched = await runVerify(runner, { from: change.from, to: change.from }, " on the untouched tree");
  return untouched.status === "passed" ? "fails_without_fix" : "inconclusive";
}

/** Never twice at once, because tests use fixed ports and shared databases. */
function runVerify({ environment, timeout, log }: Runner, change: TreePair, where: string): Promise<VerifyRun> {
  const { verifying, settings, checkout, secrets } = environment;
  return verifying.queue(async () => {
    const known = verifying.runs.get(change.to);
    if (known) return known;

    log(`Running verify-command${where}`);
    const { status, output, snapshot } = await timeout((signal) =>
      runCommand(environment, settings["verify-command"] ?? "", change, signal),
    );
    const untracked = new Set(
      (await diffTrees(checkout.store.git, { from: change.to, to: snapshot.from })).map(({ raw }) => raw),
    );
    const tracked = snapshot.deltas.filter(({ raw, kind }) => kind !== "added" && !untracked.has(raw));
    const after = await treeWith(checkout.store, change.to, entriesAfter(tracked));
    const diff = await previewOf(checkout.store.git, { from: change.to, to: after }, secrets);
    const run = { status, output, changed: tracked.map(({ path }) => path), diff };
    if (status !== "timed_out") verifying.runs.set(change.to, run);
    return run;
  });
}
