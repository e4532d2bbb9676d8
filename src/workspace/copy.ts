// The fallback where no overlay can be mounted: a whole copy of the checkout.
import fs from "node:fs";
import path from "node:path";
import { isFileOrLink, locate, type RawPath, stampOf, statOf } from "../git/raw-path.ts";
import type { Repository } from "../git/repository.ts";
import { Problem } from "../problem.ts";
import { isInside, realPath } from "../system/paths.ts";
import { runToEnd } from "../system/process-tree.ts";
import type { Layout } from "./layout.ts";
import { isAllowed } from "./mounts.ts";
import { editableInstalls, virtualEnvironmentFiles } from "./python.ts";
import { type View, walk } from "./view.ts";

/** The view, still without its files. */
export function planCopy({ bwrap, repository, scratch, readOnly, hidden }: Layout, folder: string): View {
  const [copy, temporary] = [path.join(folder, "checkout"), path.join(folder, "tmp")];
  for (const made of [copy, temporary]) fs.mkdirSync(made);
  const root = bwrap ? repository.root : copy;
  // Here /tmp is the real one, so commands get it only where it holds nothing that matters.
  const isTmpFree = ![repository.commonDir, repository.root, scratch.path, ...readOnly, ...hidden].some((file) =>
    isInside(realPath("/tmp"), file),
  );
  return {
    root,
    writable: [root, temporary, ...(isTmpFree ? [realPath("/tmp")] : [])],
    mounts: ["--bind", copy, repository.root],
    // The home folder is read-only, and these two do not run without a cache to write to.
    variables: { TMPDIR: temporary, UV_CACHE_DIR: path.join(temporary, "uv"), GOCACHE: path.join(temporary, "go") },
    upper: copy,
    upperGitDir: path.join(copy, ".git"),
    gitFor: (git) => git.with({ cwd: copy, env: { GIT_WORK_TREE: copy } }),
    stamps: async (skips) =>
      new Map(walk(copy, "", skips).flatMap(([raw, stats]) => (isFileOrLink(stats) ? [[raw, stampOf(stats)]] : []))),
  };
}

export async function fillCopy(
  view: View,
  repository: Repository,
  env: Record<string, string>,
  cancel: AbortSignal,
): Promise<View> {
  const { root, git } = repository;
  const copy = view.upper;
  const startedAt = Date.now();
  const { exitCode, output } = await runToEnd(
    { command: ["cp", "-a", `${root}/.`, copy], cwd: root, env: git.options.env },
    cancel,
  );
  if (exitCode !== 0 && (cancel.aborted || !holdsAllThatIsReadable(copy, root, startedAt)))
    throw new Problem(
      `The checkout cannot be copied: ${output.slice(-300)}`,
      "Check the free space in the temporary folder.",
    );
  if (!fs.lstatSync(view.upperGitDir).isDirectory()) await detachFromRepository(view, repository);
  if (view.root === root) return view;

  // At another path, whatever leads back into the checkout would test the old code, or write to it.
  const moved = (text: string): string =>
    text.replaceAll(new RegExp(`${RegExp.escape(root)}(?=[/:'"\\s]|$)`, "g"), () => copy);
  for (const [raw, stats] of walk(copy, "", () => false)) {
    const target = stats.isSymbolicLink() ? fs.readlinkSync(locate(copy, raw), "utf8") : "";
    if (!path.isAbsolute(target) || !isInside(root, target)) continue;
    fs.rmSync(locate(copy, raw));
    fs.symlinkSync(moved(target), locate(copy, raw));
  }
  for (const file of virtualEnvironmentFiles(copy, path.relative(root, repository.directory))) {
    const text = fs.readFileSync(file, "utf8");
    if (moved(text) !== text && !/[\0\ufffd]/.test(text)) fs.writeFileSync(file, moved(text));
  }
  const imported = [...(await editableInstalls(repository, cancel)), ...(env.PYTHONPATH ? [env.PYTHONPATH] : [])];
  const variables = Object.entries({ ...env, PYTHONPATH: imported.join(path.delimiter) })
    .filter(([, value]) => moved(value) !== value)
    .map(([name, value]) => [name, moved(value)]);
  return { ...view, variables: { ...Object.fromEntries(variables), ...view.variables } };
}

/** `cp` also fails over a file that goes while it runs, or one that only another user can read, such as a database's. */
function holdsAllThatIsReadable(copy: string, root: string, startedAt: number): boolean {
  const isClosed = (raw: RawPath): boolean => !isAllowed(locate(root, raw), fs.constants.R_OK);
  const skips = (folder: RawPath): boolean => {
    if (isClosed(folder) && statOf(locate(copy, folder))) fs.chmodSync(locate(copy, folder), 0o700);
    return isClosed(folder);
  };
  for (const [raw, stats] of walk(root, "", skips)) {
    const isWhole = !stats.isFile() || stats.size === statOf(locate(copy, raw))?.size;
    if (!isWhole && stats.ctimeMs < startedAt && !isClosed(raw)) return false;
  }
  return fs.existsSync(path.join(copy, ".git"));
}

/** A linked worktree's `.git` is a file that leads to the real repository, where a commit would outlast the copy. */
async function detachFromRepository(
  { upper, upperGitDir }: View,
  { git, gitDir, commonDir }: Repository,
): Promise<void> {
  fs.rmSync(upperGitDir);
  const isShared = (file: string): boolean =>
    /^(objects|worktrees|lfs|modules|commondir|gitdir)$/.test(
      path.relative(file.startsWith(`${gitDir}/`) ? gitDir : commonDir, file),
    );
  for (const source of new Set([commonDir, gitDir]))
    fs.cpSync(source, upperGitDir, { recursive: true, filter: (file) => !isShared(file) });
  fs.mkdirSync(path.join(upperGitDir, "objects/info"), { recursive: true });
  fs.writeFileSync(path.join(upperGitDir, "objects/info/alternates"), `${commonDir}/objects\n`);
  const config = ["config", "--file", path.join(upper, ".git/config")];
  await git.attempt([...config, "--unset", "core.worktree"]);
  await git.bytes([...config, "core.bare", "false"]);
}
