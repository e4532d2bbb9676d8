// The fallback where no overlay can be mounted: a whole copy of the checkout.
import fs from "node:fs";
import path from "node:path";
import { isFileOrLink, locate, stampOf } from "../git/raw-path.ts";
import type { Repository } from "../git/repository.ts";
import { findProgram, isInside, realPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import type { Layout } from "./layout.ts";
import { runToEnd } from "./process-tree.ts";
import { type View, walk } from "./view.ts";

/** The folders that Python imports from. An import hook of an editable install stands for the root. */
const PYTHON_PATHS = `import sys
print(*sys.path, sep="\\n")
if any(name.startswith(("__editable__", "_editable")) for name in sys.modules): print(sys.argv[1])`;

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
    variables: { TMPDIR: temporary },
    upper: copy,
    upperGitDir: path.join(copy, ".git"),
    gitFor: (git) => git.with({ cwd: copy, env: { GIT_WORK_TREE: copy } }),
    stamps: async (skips) =>
      new Map(
        [...walk(copy, "", skips)].flatMap(([raw, stats]) => (isFileOrLink(stats) ? [[raw, stampOf(stats)]] : [])),
      ),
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
  const { exitCode, output } = await runToEnd(
    { command: ["cp", "-a", `${root}/.`, copy], cwd: root, env: git.options.env },
    cancel,
  );
  if (exitCode !== 0)
    throw new Problem(
      `The checkout cannot be copied: ${output.slice(-300)}`,
      "Check the free space and that its files are readable.",
    );
  if (!fs.lstatSync(view.upperGitDir).isDirectory()) await detachFromRepository(view, repository);
  if (view.root === root) return view;

  // At another path, whatever leads back into the checkout would test the old code, or write to it.
  const moved = (text: string): string =>
    text.replaceAll(new RegExp(`${root.replace(/\W/g, "\\$&")}(?=[/:]|$)`, "g"), () => copy);
  for (const [raw, stats] of walk(copy, "", () => false)) {
    const target = stats.isSymbolicLink() ? fs.readlinkSync(locate(copy, raw), "utf8") : "";
    if (!path.isAbsolute(target) || !isInside(root, target)) continue;
    fs.rmSync(locate(copy, raw));
    fs.symlinkSync(moved(target), locate(copy, raw));
  }
  const imported = [...(await editableInstalls(repository, cancel)), ...(env.PYTHONPATH ? [env.PYTHONPATH] : [])];
  const variables = Object.entries({ ...env, PYTHONPATH: imported.join(path.delimiter) })
    .filter(([, value]) => moved(value) !== value)
    .map(([name, value]) => [name, moved(value)]);
  return { ...view, variables: { ...Object.fromEntries(variables), ...view.variables } };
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

/** Asked of the Python on PATH, and read from a virtual environment in the checkout, whose programs must not run here. */
async function editableInstalls({ root, directory, git }: Repository, cancel: AbortSignal): Promise<string[]> {
  const { env } = git.options;
  const python = findProgram("python3", env.PATH ?? "");
  const asked =
    python && (await runToEnd({ command: [python, "-I", "-B", "-c", PYTHON_PATHS, root], cwd: "/", env }, cancel));
  const namesIn = (folder: string): string[] =>
    fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()
      ? fs.readdirSync(folder).map((name) => path.join(folder, name))
      : [];
  const read = [...new Set([root, directory])]
    .flatMap(namesIn)
    .filter((folder) => fs.existsSync(path.join(folder, "pyvenv.cfg")))
    .flatMap((folder) => namesIn(path.join(folder, "lib")))
    .flatMap((version) => namesIn(path.join(version, "site-packages")))
    .filter((file) => file.endsWith(".pth"))
    .map((file) => fs.readFileSync(file, "utf8").replace(/^import _+editable.*/m, root));
  const paths = [asked ? asked.output : "", ...read].flatMap((text) => text.split("\n"));
  return [...new Set(paths.filter((folder) => path.isAbsolute(folder) && isInside(root, folder)))];
}
