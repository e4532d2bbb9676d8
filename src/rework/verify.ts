import { runToEnd } from "../codex/process-tree.ts";
import { sandboxPrefix } from "../codex/sandbox.ts";
import type { Attempt } from "../verdict/evidence.ts";
import type { Snapshot } from "../worktree/worktree.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import type { Job } from "./job.ts";
import { putBack } from "./put-back.ts";

export type Verified = { verify: Attempt["verify"]; output: string };

/** Runs `verify-command` on `now`, and on the untouched tree if it fails. The worktree ends as `now` again. */
export async function verify(job: Job, now: Snapshot, directory: EvidenceDirectory): Promise<Verified> {
  const { passed, output } = await runOn(job, now, directory, "verify.log");
  if (passed) return { verify: "passed", output: "" };
  if (job.signal.aborted) return { verify: "timed_out", output };
  if (now.tree === job.before.tree) return { verify: "failed_before", output };

  await putBack(job, job.before, { from: now });
  const untouched = await runOn(job, job.before, directory, "verify-untouched.log");
  await putBack(job, now);
  return { verify: untouched.passed ? "failed" : job.signal.aborted ? "timed_out" : "failed_before", output };
}

async function runOn(
  job: Job,
  snapshot: Snapshot,
  directory: EvidenceDirectory,
  logName: string,
): Promise<{ passed: boolean; output: string }> {
  const { workshop, signal } = job;
  const { launch } = workshop.home;
  const script = workshop.settings["verify-command"] ?? "";
  workshop.host.log(`Running verify-command${snapshot === job.before ? " on the untouched tree" : ""}`);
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
  const command = [...sandboxPrefix(launch, await workshop.profileFor("verify")), ...shell];
  const { exitCode, output } = await runToEnd({ ...launch, command }, signal);
  directory.write(logName, output);
  await putBack(job, snapshot);
  return { passed: exitCode === 0, output: workshop.secrets.redact(output) };
}
