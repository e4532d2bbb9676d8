// The only git commands that write to the remote.
import { Problem } from "../problem.ts";
import { GitError } from "./git.ts";
import type { ObjectStore } from "./object-store.ts";
import type { RemoteBranch } from "./remote.ts";

const FLAGS = ["--porcelain", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];

/** The lease keeps a push from undoing a rewind or bringing back a deleted branch, as a plain one would. */
export async function push(
  remote: RemoteBranch,
  { git }: ObjectStore,
  commit: string,
  expected: string,
): Promise<void> {
  const { code, stdout, stderr } = await remote.overNetwork(["push", ...argumentsOf(remote, commit, expected)], git);
  if (code !== 0) throw new GitError(["push"], `${stderr} ${/^!\t.*\t(.*)/m.exec(stdout)?.[1] ?? ""}`);
}

/** Sends nothing, but GitHub checks the token all the same. */
export async function refuseUnlessPushable(remote: RemoteBranch, head: string): Promise<void> {
  const { code, stdout, stderr } = await remote.overNetwork(["push", "--dry-run", ...argumentsOf(remote, head, head)]);
  if (code !== 0 && !stdout.includes(remote.ref)) {
    throw new Problem(
      `The token cannot push to the pull request's branch: ${stderr}`,
      "Grant `contents: write`, or set `push-token`.",
    );
  }
}

function argumentsOf({ ref }: RemoteBranch, commit: string, expected: string): string[] {
  return [...FLAGS, `--force-with-lease=${ref}:${expected}`, "origin", `${commit}:${ref}`];
}
