import fs from "node:fs";
import path from "node:path";
import { readable } from "../git/raw-path.ts";
import { type Repository, resolveCommit } from "../git/repository.ts";
import { Problem } from "../problem.ts";
import { readingsOf } from "../rework/evidence/reported-paths.ts";
import { byteLength, withUnixLineEnds } from "../text.ts";
import type { Finding } from "../verdict/finding.ts";
import type { ReworkFlags } from "./options.ts";

/** GitHub's longest comment, in four-byte characters. */
export const LONGEST_FINDING_KIB = 256;

export async function findingOf(
  given: string,
  flags: Pick<ReworkFlags, "path" | "line">,
  repository: Repository,
  filesUnderReview: string[],
): Promise<Finding> {
  if (flags.line && !flags.path) throw new Problem("--line needs --path.", "Give the file that the line is in.");
  const file = flags.path === undefined ? null : await locate(flags.path, repository, filesUnderReview);
  const words = typeof given === "string" ? withUnixLineEnds(given).trim() : "";
  if (words === "") throw new Problem("The finding is empty.", "Give the reviewer's text.");
  if (byteLength(words) > LONGEST_FINDING_KIB * 1024)
    throw new Problem(`The finding is larger than ${LONGEST_FINDING_KIB} KiB.`, "Give a shorter one.");
  return {
    messages: [{ author: null, text: words }],
    context: "",
    guidance: "",
    path: file,
    lines: flags.line ?? null,
    placement: null,
    diffHunk: "",
  };
}

/** From the current folder, as a shell means it, or else from the root, as GitHub gives it. */
async function locate(written: string, repository: Repository, filesUnderReview: string[]): Promise<string> {
  const { root, directory, git } = repository;
  const readings = [
    ...readingsOf(path.resolve(directory, written), repository),
    ...readingsOf(written, repository),
  ].filter((file) => file !== "");
  const present = readings.find((file) => fs.existsSync(path.join(root, file)) || filesUnderReview.includes(file));
  // A sparse checkout tracks files that are not on disk.
  const [tracked] =
    present || readings.length === 0
      ? []
      : await git.fields(["--literal-pathspecs", "ls-files", "-z", "--", ...readings]);
  const file = present ?? (tracked && readable(tracked));
  if (!file)
    throw new Problem(
      `--path names ${written}, which is not in this checkout.`,
      "Correct it, or give --base if the pull request deletes that file.",
    );
  return file;
}

export async function filesChangedSince(base: string | undefined, { git }: Repository): Promise<string[]> {
  if (base === undefined) return [];
  const commit = await resolveCommit(git, base);
  if (!commit) throw new Problem(`--base names ${base}, which is no commit in this checkout.`, "Fetch it first.");
  // A shallow checkout may lack the common ancestor. The base itself then gives more files, never fewer.
  const ancestor = (await git.attempt(["merge-base", commit, "HEAD"])).stdout.toString().trim() || commit;
  return (await git.fields(["diff-tree", "-r", "-z", "--name-only", "--no-renames", ancestor, "HEAD"])).map(readable);
}
