import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getExecOutput } from "@actions/exec";
import { Problem } from "../problem.ts";
import { basicCredential } from "./config-hazards.ts";
import { type GitConfig, GitError } from "./git.ts";
import type { ObjectStore } from "./object-store.ts";
import { type Repository, resolveCommit } from "./repository.ts";

/** The pull request's branch on `origin`. The token lives only in the environment of these git calls. */
export class RemoteBranch {
  private readonly access: GitConfig;
  private readonly ref: string;

  constructor(
    private readonly repository: Repository,
    readonly branch: string,
    { serverUrl, token }: { serverUrl: string; token: string },
  ) {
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
    const depth = !followsOn && fs.existsSync(path.join(this.repository.commonDir, "shallow")) ? ["--depth=1"] : [];
    const { code, stderr } = await this.overNetwork([
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-recurse-submodules",
      ...depth,
      "origin",
      commit,
    ]);
    if (code !== 0) {
      throw new Problem(
        `The pull request's head cannot be fetched from origin: ${stderr}`,
        "Check out this repository with actions/checkout, and grant `contents: write`.",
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

  /** Sends nothing, but GitHub checks the token all the same. */
  async refuseUnlessPushable(commit: string): Promise<void> {
    const { code, stdout, stderr } = await this.overNetwork(this.pushArguments(commit, commit, "--dry-run"));
    if (code !== 0 && !stdout.includes(this.ref)) {
      throw new Problem(
        `The token cannot push to the pull request's branch: ${stderr}`,
        "Grant `contents: write`, or set `push-token`.",
      );
    }
  }

  /** The lease keeps a push from undoing a rewind or bringing back a deleted branch, as a plain one would. */
  async push({ git }: ObjectStore, commit: string, expected: string): Promise<void> {
    const { code, stdout, stderr } = await this.overNetwork(this.pushArguments(commit, expected), git);
    if (code !== 0) throw new GitError(["push"], `${stderr} ${/^!\t.*\t(.*)/m.exec(stdout)?.[1] ?? ""}`);
  }

  /** Tries again unless the remote has given its word on the ref. Each of these commands is safe to repeat. */
  private async overNetwork(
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

  private pushArguments(commit: string, expected: string, ...flags: string[]): string[] {
    const lease = `--force-with-lease=${this.ref}:${expected}`;
    return [
      "push",
      "--porcelain",
      "--no-verify",
      "--no-follow-tags",
      "--no-signed",
      "--recurse-submodules=no",
      ...flags,
      lease,
      "origin",
      `${commit}:${this.ref}`,
    ];
  }
}
