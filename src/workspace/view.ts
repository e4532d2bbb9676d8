// What the two kinds of workspace have in common.
import fs from "node:fs";
import path from "node:path";
import type { Git } from "../git/git.ts";
import { locate, type RawPath, statOf } from "../git/raw-path.ts";
import type { Layout } from "./layout.ts";

/** A private view of the checkout. */
export type View = {
  /** The checkout's root, as commands see it. */
  root: string;
  /** Where commands may write. */
  writable: string[];
  /** bwrap's options that mount it. */
  mounts: string[];
  /** Variables that commands need in order to find it. */
  variables: Record<string, string>;
  /** Where the gate finds the files that commands wrote to the checkout, and to its `.git`. */
  upper: string;
  upperGitDir: string;
  /** The gate's git with the view as its worktree, and the checkout's own configuration. Only one may write at a time. */
  gitFor: (git: Git, access: "read" | "write") => Git;
  /** A stamp for each file that may have been written, and "" for each that may have been removed. */
  stamps: (skips: SkipsFolder) => Promise<Map<RawPath, string>>;
};

export type SkipsFolder = (folder: RawPath) => boolean;

/** Every entry below `folder`, a folder before its own. A `.git` is passed over. */
export function* walk(root: string, folder: RawPath, skips: SkipsFolder): Generator<[RawPath, fs.BigIntStats]> {
  for (const raw of entriesOf(root, folder)) {
    const stats = statOf(locate(root, raw));
    if (!stats || (stats.isDirectory() && skips(raw))) continue;
    yield [raw, stats];
    if (stats.isDirectory()) yield* walk(root, raw, skips);
  }
}

export function entriesOf(root: string, folder: RawPath): RawPath[] {
  const names = fs.readdirSync(locate(root, folder), "latin1").filter((name) => name !== ".git");
  return names.map((name) => (folder === "" ? name : `${folder}/${name}`));
}

/** The words before a command that run it in the view. Of the scratch folder it sees only `keep`. */
export function viewPrefix(layout: Layout, view: View, cwd: string, keep: [from: string, to: string][]): string[] {
  const { bwrap, scratch, readOnly, hidden } = layout;
  if (!bwrap) return [];
  const empty = path.join(scratch.path, "empty");
  fs.writeFileSync(empty, "");
  const hide = (file: string): string[] => {
    const stats = statOf(file);
    return stats ? (stats.isDirectory() ? ["--tmpfs", file] : ["--ro-bind", empty, file]) : [];
  };
  return [
    [bwrap, "--dev-bind", "/", "/", ...view.mounts],
    readOnly.flatMap((file) => ["--ro-bind-try", file, file]),
    [...hidden, scratch.path].flatMap(hide),
    keep.flatMap(([from, to]) => ["--bind", from, to]),
    // Every process in the view ends with its first one, and that one with the gate.
    ["--unshare-pid", "--proc", "/proc", "--die-with-parent", "--chdir", cwd, "--"],
  ].flat();
}
