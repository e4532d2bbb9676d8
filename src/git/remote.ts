import { setTimeout as sleep } from "node:timers/promises";
import { getExecOutput } from "@actions/exec";
import { Problem } from "../problem.ts";
import { basicCredential } from "../system/secrets.ts";
import { type GitConfig, GitError } from "./git.ts";
import { isPartial, isShallow, type Repository, resolveCommit } from "./repository.ts";

export type RemoteAccess = { serverUrl: string; token: string };

/** The pull request's branch on `origin`. The token lives only in the environment of these git calls. */
export class RemoteBranch {
  private readonly access: GitConfig;
  readonly ref: string;
  private readonly repository: Repository;
  readonly branch: string;

  constructor(repository: Repository, branch: string, { serverUrl, token }: RemoteAccess) {
    this.repository = repository;
    this.branch = branch;
    this.ref = `refs/heads/${branch}`;
    this.access = {
      [`http.${serverUrl}/.extraheader`]: `Authorization: basic ${basicCredential(token)}`,
      "credential.helper": "",
      "core.askPass": "",
      "http.lowSpeedLimit": "1",
      "http.lowSpeedTime": "120",
    };
  }

  /** Null when the branch is gone. */
  async head(): Promise<string | null> {
    const { code, stdout, stderr } = await this.overNetwork(["ls-remote", "origin", this.ref]);
    if (code !== 0) throw new GitError(["ls-remote"], stderr);
    const lines = stdout.split("\n");
    return lines.find((line) => line.endsWith(`\t${this.ref}`))?.split("\t")[0] ?? null;
  }

  /** A shallow checkout gets no history, unless the commit is known to follow on from one that it has. */
  async fetch(commit: string, { followsOn = false } = {}): Promise<void> {
    if (await resolveCommit(this.repository.git, commit)) return;
    await this.fetchAll([commit], !followsOn && isShallow(this.repository) ? ["--depth=1"] : []);
  }

  /** `extent` is git's option for how much of their history comes with the commits. */
  deepen(commits: string[], extent: string): Promise<void> {
    return this.fetchAll(commits, [extent]);
  }

  /**
   * Has a partial clone fetch the files that differ, for later git calls, which have no token.
   * Each comparison is two commits, or one and its parents.
   */
  async fetchContents(comparisons: string[][]): Promise<void> {
    if (!isPartial(this.repository)) return;
    const lines = comparisons.map((commits) => `${commits.join(" ")}\n`).join("");
    await this.repository.git.with({ config: this.access }).bytes(["diff-tree", "--stdin", "-r", "--shortstat"], lines);
  }

  private async fetchAll(commits: string[], options: string[]): Promise<void> {
    const quietly = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
    const { code, stderr } = await this.overNetwork(["fetch", ...quietly, ...options, "origin", ...commits]);
    if (code !== 0) {
      throw new Problem(
        `Commit ${commits.at(-1)} cannot be fetched from origin: ${stderr}`,
        "Check that origin is this repository, over HTTPS, and grant `contents: read`. The next event tries again.",
      );
    }
  }

  /** What was dirty stays dirty. */
  async checkOut(commit: string): Promise<void> {
    if ((await resolveCommit(this.repository.git, "HEAD")) === commit) return;
    await this.fetch(commit);
    const { code, stderr } = await this.repository.git
      .with({ config: this.access })
      .attempt(["checkout", "--quiet", "--detach", commit]);
    if (code !== 0) {
      throw new Problem(
        `The checkout cannot move to the pull request's head: ${stderr}`,
        "Check out `refs/pull/<number>/head`, and keep earlier steps from changing tracked files.",
      );
    }
  }

  /** Tries again unless the remote has given its word on the ref. Each of these commands is safe to repeat. */
  async overNetwork(
    args: string[],
    git = this.repository.git,
    tries = 1,
  ): Promise<{ code: number; stdout: string; stderr: string }> {
    const options = { ...git.with({ config: this.access }).options, silent: true, ignoreReturnCode: true };
    const { exitCode: code, stdout, stderr } = await getExecOutput(`"${git.program}"`, args, options);
    if (code === 0 || stdout.includes(this.ref) || tries === 3) return { code, stdout, stderr };
    await sleep(tries * 1000);
    return this.overNetwork(args, git, tries + 1);
  }
}
