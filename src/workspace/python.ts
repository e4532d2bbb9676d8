// Python's installs name the checkout by its absolute path, which a copy does not have.
import fs from "node:fs";
import path from "node:path";
import { statOf } from "../git/raw-path.ts";
import type { Repository } from "../git/repository.ts";
import { findProgram, isInside } from "../system/paths.ts";
import { runToEnd } from "../system/process-tree.ts";

const LARGEST_SCRIPT = 2 ** 16;

/** The folders that Python imports from. An import hook of an editable install stands for the root. */
const PYTHON_PATHS = `import sys
print(*sys.path, sep="\\n")
if any(name.startswith(("__editable__", "_editable")) for name in sys.modules): print(sys.argv[1])`;

/** What the Python on PATH, which lies outside the checkout, imports from it. */
export async function editableInstalls({ root, git }: Repository, cancel: AbortSignal): Promise<string[]> {
  const { env } = git.options;
  const python = findProgram("python3", env.PATH ?? "");
  if (!python) return [];
  const { output } = await runToEnd({ command: [python, "-I", "-B", "-c", PYTHON_PATHS, root], cwd: "/", env }, cancel);
  return [...new Set(output.split("\n").filter((folder) => path.isAbsolute(folder) && isInside(root, folder)))];
}

/** The scripts and editable installs of the virtual environments in `root`, or in `directory` below it. */
export function virtualEnvironmentFiles(root: string, directory: string): string[] {
  // No link is followed, because it may lead out of the copy.
  const namesIn = (folder: string): string[] =>
    statOf(folder)?.isDirectory() ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];
  const environments = [...new Set([root, path.join(root, directory)])]
    .flatMap(namesIn)
    .filter((folder) => statOf(folder)?.isDirectory() && fs.existsSync(path.join(folder, "pyvenv.cfg")));
  const installs = environments
    .flatMap((folder) => namesIn(path.join(folder, "lib")))
    .flatMap((version) => namesIn(path.join(version, "site-packages")))
    .filter((file) => /\.(pth|egg-link)$|^_+editable/.test(path.basename(file)));
  return [...environments.flatMap((folder) => namesIn(path.join(folder, "bin"))), ...installs].filter((file) => {
    const stats = statOf(file);
    return stats?.isFile() && stats.size <= LARGEST_SCRIPT;
  });
}
