import fs from "node:fs";
import path from "node:path";
import { Problem } from "../problem.ts";
import { environmentOutside } from "../system/paths.ts";
import { isOlder, shellQuoted } from "../text.ts";
import { type ConfigEntry, refusePersistedCredentials } from "./config-hazards.ts";
import { Git, OLDEST_GIT } from "./git.ts";

export type Repository = {
  root: string;
  /** Where the work was asked for: the root or a folder below it. */
  directory: string;
  gitDir: string;
  /** Differs from `gitDir` in a linked worktree. */
  commonDir: string;
  /** Every setting that git reads here, in order, with lower-case section and variable names. */
  config: ConfigEntry[];
  git: Git;
};

export async function openRepository(
  start: string,
  env: Record<string, string>,
  remedies: { missing: string; credential: string },
): Promise<Repository> {
  const missing = (detail: string): Problem =>
    new Problem(`There is no git checkout at ${start}${detail}.`, remedies.missing);
  if (!fs.existsSync(start) || !fs.statSync(start).isDirectory()) throw missing("");
  const directory = fs.realpathSync(start);
  const root = rootAbove(directory);
  if (root === undefined) throw missing("");

  const git = Git.in(root, environmentOutside(root, env));
  const [version, located, settings] = await Promise.all([
    git.text(["version"]),
    git.attempt(["rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"]),
    git.attempt(["config", "--list", "--show-scope", "-z"]),
  ]);
  if (isOlder(version.replace(/^\D+/, ""), OLDEST_GIT))
    throw new Problem(`This machine has ${version}, which is too old.`, `Install git ${OLDEST_GIT} or later.`);
  const [gitDir, commonDir] = located.stdout.toString().split("\n");
  if (located.code !== 0 && fs.statSync(root).uid !== process.getuid?.()) {
    throw new Problem(
      `The checkout at ${root} belongs to another user, as it does in a job's container, so git does not trust it.`,
      `Run \`git config --global --add safe.directory ${shellQuoted(root)}\` beforehand, or \`chown\` it.`,
    );
  }
  if (located.code !== 0 || !gitDir || !commonDir) throw missing(` (${located.stderr.trim()})`);

  const config = [...settings.stdout.toString().matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g)]
    .filter(([, scope]) => scope !== "command")
    .map(([, , key = "", value = ""]): ConfigEntry => [key, value]);
  refusePersistedCredentials(config, remedies.credential);
  // Pinned, so that a workspace's own `.git` is never believed.
  return {
    root,
    directory,
    gitDir,
    commonDir,
    config,
    git: git.with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: root } }),
  };
}

/** A repository with no files, that fetches what it needs from `url`. */
export async function createEmptyRepository(
  root: string,
  url: string,
  env: Record<string, string>,
): Promise<Repository> {
  const git = Git.in(root, env);
  await git.bytes(["init", "--quiet", "--template="]);
  await git.bytes(["remote", "add", "origin", url]);
  // With this file it counts as shallow, so that no fetch brings history.
  fs.writeFileSync(path.join(root, ".git/shallow"), "");
  const remedy = "Remove it from git's configuration on this machine.";
  return openRepository(root, env, { missing: remedy, credential: remedy });
}

export function isShallow({ commonDir }: Repository): boolean {
  return fs.existsSync(path.join(commonDir, "shallow"));
}

/** Whether it was cloned with `--filter`, and so fetches contents only when they are read. */
export function isPartial({ config }: Repository): boolean {
  return config.some(([key, value]) => key.startsWith("remote.") && key.endsWith(".promisor") && value === "true");
}

export function isInCheckout(directory: string): boolean {
  return rootAbove(directory) !== undefined;
}

function rootAbove(directory: string): string | undefined {
  // An empty `.git` folder is no repository, and Codex's sandbox leaves those.
  const marker = path.join(directory, ".git");
  if (fs.existsSync(path.join(marker, "HEAD")) || fs.statSync(marker, { throwIfNoEntry: false })?.isFile())
    return directory;
  return directory === path.dirname(directory) ? undefined : rootAbove(path.dirname(directory));
}

export async function resolveCommit(git: Git, revision: string): Promise<string | null> {
  const { code, stdout } = await git.attempt([
    "rev-parse",
    "--quiet",
    "--verify",
    "--end-of-options",
    `${revision}^{commit}`,
  ]);
  return code === 0 ? stdout.toString().trim() : null;
}
