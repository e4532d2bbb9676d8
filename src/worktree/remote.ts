import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "../problem.ts";
import { type Git, GitError, type GitResult } from "./git.ts";
import { type Repository, resolveCommit } from "./repository.ts";

export function basicCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

/** The pull request's branch on `origin`. The token lives only in the environment of these git calls. */
export class RemoteBranch {
  private readonly git: Git;
  private readonly ref: string;

  constructor(
    private readonly repository: Repository,
    branch: string,
    { serverUrl, token }: { serverUrl: string; token: string },
  ) {
    this.ref = `refs/heads/${branch}`;
    this.git = repository.git.with({
      config: {
        [`http.${serverUrl}/.extraheader`]: `Authorization: basic ${basicCredential(token)}`,
        "credential.helper": "",
        "core.askPass": "",
        "http.lowSpeedLimit": "1",
        "http.lowSpeedTime": "120",
      },
    });
  }

  /** Null when the branch is gone. */
  async head(): Promise<string | null> {
    const { code, stdout, stderr } = await this.overNetwork(["ls-remote", "origin", this.ref]);
    if (code !== 0) throw new GitError(["ls-remote"], stderr);
    const lines = stdout.toString().split("\n");
    return lines.find((line) => line.endsWith(`\t${this.ref}`))?.split("\t")[0] ?? null;
  }

  async fetch(commit: string): Promise<void> {
    if (await resolveCommit(this.git, commit)) return;
    const depth = fs.existsSync(path.join(this.repository.commonDir, "shallow")) ? ["--depth=1"] : [];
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
    if ((await resolveCommit(this.git, "HEAD")) === commit) return;
    await this.fetch(commit);
    const { code, stderr } = await this.git.attempt(["checkout", "--quiet", "--detach", commit]);
    if (code !== 0) {
      throw new Problem(
        `The checkout cannot move to the pull request's head: ${stderr}`,
        "Check out `refs/pull/<number>/head`, and keep earlier steps from changing tracked files.",
      );
    }
  }

  /** Moves HEAD to a commit whose content the worktree has already. */
  async adopt(commit: string): Promise<void> {
    await this.fetch(commit);
    await this.repository.git.bytes(["reset", "--quiet", "--mixed", commit]);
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
  async push(commit: string, expected: string): Promise<void> {
    const { code, stdout, stderr } = await this.overNetwork(this.pushArguments(commit, expected));
    if (code !== 0) throw new GitError(["push"], `${stderr} ${/^!\t.*\t(.*)/m.exec(stdout.toString())?.[1] ?? ""}`);
  }

  /** Tries again unless the remote has given its word on the ref. Each of these commands is safe to repeat. */
  private async overNetwork(args: string[], tries = 1): Promise<GitResult> {
    const result = await this.git.attempt(args);
    if (result.code === 0 || result.stdout.includes(this.ref) || tries === 3) return result;
    await sleep(tries * 1000);
    return this.overNetwork(args, tries + 1);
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
