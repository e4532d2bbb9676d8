// Finds out, before a token is spent, how workspaces can be made on this machine and whether Codex's sandbox starts.
import fs from "node:fs";
import path from "node:path";
import { installationOf } from "../codex/binary.ts";
import { environmentOutside, findProgram } from "../system/paths.ts";
import { platform } from "../system/platform.ts";
import { runToEnd } from "../system/process-tree.ts";
import { cut, oneLine } from "../text.ts";
import type { Layout } from "./layout.ts";
import { canBeCopiedUp, hasMountBelow } from "./mounts.ts";
import { commandIn, readOnlyPrefix, type Sandbox } from "./sandbox.ts";
import { createView } from "./workspace.ts";

/** Ubuntu's hosted runners forbid the user namespaces that the view and the sandbox are built on. */
const ALLOW_NAMESPACES = ["kernel.apparmor_restrict_unprivileged_userns=0", "kernel.unprivileged_userns_clone=1"];
const PROBE_LIMIT_MS = 60_000;

export type ProbeRequest = Pick<Sandbox, "installation" | "env"> & {
  layout: Omit<Layout, "kind" | "bwrap">;
  /** Only a machine that is thrown away after the job has its kernel settings changed. */
  maySudo: boolean;
  cancel: AbortSignal;
};

/** `noOverlay` says why the fallback was chosen. Codex itself would spend tokens in a broken sandbox, and exit 0. */
export async function probeSandbox(request: ProbeRequest): Promise<Sandbox & { noOverlay: string | null }> {
  const { env, cancel, maySudo } = request;
  if (!platform.hasNamespaces) return probeCopyAlone(request);
  const outside = environmentOutside(request.layout.repository.root, env);
  const installation = request.installation.bwrap ? request.installation : await lookBehindScript(request);
  const bwrap = installation.bwrap ?? findProgram("bwrap", outside.PATH);
  const readOnly = [...new Set([...request.layout.readOnly, ...(installation.bwrap ? installation.folders : [])])];
  const sandboxWith = (
    kind: Layout["kind"],
    program: string | undefined,
    whyUnavailable: string | null = null,
  ): Sandbox => ({
    installation,
    env,
    whyUnavailable,
    layout: { ...request.layout, readOnly, kind, bwrap: program },
  });
  const failureOf = async (sandbox: Sandbox): Promise<string | null> => {
    const { kind, repository } = sandbox.layout;
    if (kind === "overlay" && !bwrap) return "This Codex ships no bwrap, and there is none on PATH.";
    if (kind === "overlay" && hasMountBelow(repository.root, platform.mounts()))
      return "Another file system is mounted inside the checkout.";
    if (kind === "overlay" && ![repository.gitDir, `${repository.gitDir}/HEAD`].every(canBeCopiedUp))
      return "The checkout belongs to another user, or to a group that is not this user's first.";
    return failureToStart(sandbox, cancel);
  };

  const noOverlay = await failureOf(sandboxWith("overlay", bwrap));
  if (noOverlay === null) return { ...sandboxWith("overlay", bwrap), noOverlay };
  if (maySudo) {
    const command = ["sudo", "-n", "sysctl", "--ignore", "--write", ...ALLOW_NAMESPACES];
    await runToEnd({ command, cwd: "/", env: outside }, cancel, PROBE_LIMIT_MS);
    return probeSandbox({ ...request, maySudo: false });
  }

  // A sandbox matters more than a view. Without one, the best view that can be mounted will do.
  const copies = [...new Set([bwrap, undefined])];
  let whyUnavailable = noOverlay;
  for (const program of copies) {
    const found = await failureOf(sandboxWith("copy", program));
    if (found === null) return { ...sandboxWith("copy", program), noOverlay };
    whyUnavailable = found;
  }
  for (const sandbox of [sandboxWith("overlay", bwrap, whyUnavailable), sandboxWith("copy", bwrap, whyUnavailable)]) {
    if ((await failureOf(sandbox)) === null)
      return { ...sandbox, noOverlay: sandbox.layout.kind === "copy" ? noOverlay : null };
  }
  return { ...sandboxWith("copy", undefined, whyUnavailable), noOverlay };
}

/** Where there are no namespaces, a copy is no fallback but the only way. */
async function probeCopyAlone({
  installation,
  layout,
  env,
  cancel,
}: ProbeRequest): Promise<Sandbox & { noOverlay: null }> {
  const sandbox: Sandbox = {
    installation,
    env,
    whyUnavailable: null,
    layout: { ...layout, kind: "copy", bwrap: undefined },
  };
  return { ...sandbox, whyUnavailable: await failureToStart(sandbox, cancel), noOverlay: null };
}

async function failureToStart(sandbox: Sandbox, cancel: AbortSignal): Promise<string | null> {
  const view = createView(sandbox.layout);
  const probe = commandIn(sandbox, { ...view, directory: view.root }, "work", ["/bin/sh", "-c", ":"]);
  const { exitCode, output } = await runToEnd(probe, cancel, PROBE_LIMIT_MS);
  return exitCode === 0 ? null : cut(oneLine(output), 400) || "it gave no message.";
}

/** A version manager's `codex` is a script. In the sandbox, Codex's links to itself lead to the real program. */
async function lookBehindScript({ installation, layout, env, cancel }: ProbeRequest): Promise<Sandbox["installation"]> {
  const prefix = readOnlyPrefix({
    installation,
    env,
    layout: { ...layout, hidden: [], kind: "copy", bwrap: undefined },
  });
  const command = [...prefix, "/bin/sh", "-c", 'readlink -f "$CODEX_HOME"/tmp/arg0*/*/apply_patch'];
  const { output } = await runToEnd({ command, cwd: "/", env: { PATH: "/usr/bin:/bin" } }, cancel, PROBE_LIMIT_MS);
  const native = output.split("\n").find((line) => path.isAbsolute(line) && fs.existsSync(line));
  return native ? installationOf(installation.binary, native) : installation;
}
