import { diffTrees, entriesAfter, type TreePair, treeWith } from "../../git/trees.ts";
import type { Attempt, Change } from "../../verdict/evidence.ts";
import type { Snapshot } from "../../workspace/snapshot.ts";
import type { VerifyRun } from "../environment/environment.ts";
import { runCommand } from "../environment/run-command.ts";
import type { Runner } from "../environment/runner.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import { previewOf } from "../evidence/patch.ts";
import { LONGEST_OUTPUT, learn, type Result } from "../evidence/result.ts";

/** How the operating system reports a write that the sandbox refuses. */
const READ_ONLY = /read-only file system|\bEROFS\b/i;

/** The runs that failed, by their trees. A failure may be chance, so it is remembered only while its cause is sought. */
export type Failures = Map<string, VerifyRun>;

export type Verification = Pick<Attempt, "verify" | "verifyChanged" | "isVerifyBlocked"> & {
  /** What it printed with the change and, where it had to run there too, without. */
  logs: { "verify.log": string; "verify-untouched.log"?: string };
  /** What is wrong, for Codex and the reviewer. Empty if nothing is. */
  output: string;
};

/** Runs `verify-command` with the change. Where it fails or changes files, the untouched tree tells whose fault that is. */
export async function verifyChange(
  runner: Runner,
  change: TreePair,
  failures: Failures = new Map(),
): Promise<Verification> {
  const run = await runVerify(runner, change, "", failures);
  const logs = { "verify.log": run.output };
  if (run.status === "timed_out") return { verify: "timed_out", logs, output: run.output };
  if (run.status === "passed" && run.changed.length === 0) return { verify: "passed", logs, output: "" };

  const untouched = await runVerify(runner, { from: change.from, to: change.from }, " on the untouched tree", failures);
  const both = { ...logs, "verify-untouched.log": untouched.output };
  if (run.status === "failed") {
    const verify = ({ passed: "failed", failed: "failed_before", timed_out: "timed_out" } as const)[untouched.status];
    const isVerifyBlocked =
      verify === "failed_before" && READ_ONLY.test(untouched.output) && READ_ONLY.test(run.output);
    return { verify, ...(isVerifyBlocked && { isVerifyBlocked }), logs: both, output: run.output };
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

/** `directory` is the attempt's. */
export function withVerification(
  result: Result,
  { logs, output, ...learned }: Verification,
  directory: EvidenceDirectory,
): Result {
  for (const [name, log] of Object.entries(logs)) directory.write(name, log);
  // A diff is read from its beginning, and a failing test's output from its end.
  const commandOutput = learned.verify === "passed" ? output.slice(0, LONGEST_OUTPUT) : output.slice(-LONGEST_OUTPUT);
  return { ...learn(result, { verifyChanged: undefined, ...learned }), commandOutput };
}

/** Runs it with only the fix's tests, which should then fail. */
export async function proveByTest(runner: Runner, change: TreePair, diff: Change[]): Promise<Attempt["proofByTest"]> {
  const { store } = runner.checkout;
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
function runVerify(runner: Runner, change: TreePair, where: string, failures?: Failures): Promise<VerifyRun> {
  const { verifying, settings } = runner.environment;
  return verifying.queue(async () => {
    const known = verifying.passed.get(change.to) ?? failures?.get(change.to);
    if (known) return known;

    runner.log(`Running verify-command${where}`);
    const ended = await runCommand(runner, settings["verify-command"] ?? "", change);
    const { status, output } = ended;
    const changes = status === "passed" ? await trackedChanges(runner, change.to, ended.snapshot) : undefined;
    const run = { status, output, changed: [], diff: "", ...changes };
    if (status === "passed") verifying.passed.set(change.to, run);
    if (status === "failed") failures?.set(change.to, run);
    return run;
  });
}

async function trackedChanges(
  { checkout: { store }, environment }: Runner,
  tree: string,
  snapshot: Snapshot,
): Promise<Pick<VerifyRun, "changed" | "diff">> {
  const untracked = new Set((await diffTrees(store.git, { from: tree, to: snapshot.from })).map(({ raw }) => raw));
  const tracked = snapshot.deltas.filter(({ raw, kind }) => kind !== "added" && !untracked.has(raw));
  const to = await treeWith(store, tree, entriesAfter(tracked));
  const diff = await previewOf(store.git, { from: tree, to }, environment.secrets);
  return { changed: tracked.map(({ path }) => path), diff };
}
