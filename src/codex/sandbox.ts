import { cut, oneLine } from "../text.ts";
import type { Profile } from "./config.ts";
import { type Launch, runToEnd } from "./process-tree.ts";

/** Ubuntu's hosted runners forbid the user namespaces that the sandbox is built on. */
const ALLOW_NAMESPACES = ["kernel.apparmor_restrict_unprivileged_userns=0", "kernel.unprivileged_userns_clone=1"];

const PROBE_LIMIT_MS = 60_000;

/** The words before a command that run it in Codex's sandbox. */
export function sandboxPrefix(codex: Launch, profile: Profile): string[] {
  return [...codex.command, "sandbox", "--permission-profile", profile, "--"];
}

/**
 * Why the sandbox cannot start, or null. Codex itself would spend tokens, run nothing and exit 0.
 * Only a machine that is thrown away after the job has its kernel settings changed.
 */
export async function probeSandbox(codex: Launch, cancel: AbortSignal): Promise<string | null> {
  const probe = async (): Promise<string | null> => {
    const { exitCode, output } = await runToEnd(
      { ...codex, command: [...sandboxPrefix(codex, "work"), "/bin/sh", "-c", ":"] },
      cancel,
      PROBE_LIMIT_MS,
    );
    return exitCode === 0 ? null : cut(oneLine(output), 400) || "it gave no message.";
  };
  const failure = await probe();
  if (failure === null || process.env.RUNNER_ENVIRONMENT !== "github-hosted") return failure;
  await runToEnd(
    { ...codex, command: ["sudo", "-n", "sysctl", "--ignore", "--write", ...ALLOW_NAMESPACES] },
    cancel,
    PROBE_LIMIT_MS,
  );
  return probe();
}
