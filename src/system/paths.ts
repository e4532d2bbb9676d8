import fs from "node:fs";
import path from "node:path";

/** Where the system's own programs are, NixOS's included. */
export const SYSTEM_PATH = "/usr/bin:/bin:/run/current-system/sw/bin";

export function isInside(directory: string, file: string): boolean {
  const folder = path.resolve(directory);
  return folder === "/" || `${path.resolve(file)}/`.startsWith(`${folder}/`);
}

/** The real path, also of something that does not exist yet. */
export function realPath(file: string): string {
  const absolute = path.resolve(file);
  return fs.existsSync(absolute)
    ? fs.realpathSync.native(absolute)
    : path.join(realPath(path.dirname(absolute)), path.basename(absolute));
}

/** The real paths of those that exist. */
export function existing(files: string[]): string[] {
  return [...new Set(files.filter((file) => path.isAbsolute(file) && fs.existsSync(file)).map(realPath))];
}

export function outermost(files: string[]): string[] {
  return files.filter((file) => !files.some((other) => file.startsWith(`${other}/`)));
}

/** `a/b/c` gives `a` and `a/b`. */
export function foldersOf(file: string): string[] {
  return [...file.matchAll(/(?<!^)\//g)].map(({ index }) => file.slice(0, index));
}

export function findProgram(name: string, searchPath: string): string | undefined {
  const candidates = searchPath.split(path.delimiter).map((directory) => path.resolve(directory, name));
  return candidates.find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

/** Variables that make a program load code before it starts. */
const LOADER_VARIABLE = /^(LD_.*|PYTHON(PATH|HOME|STARTUP)|PERL5.*|NODE_OPTIONS|BASH_ENV|ENV)$/;

/** `env` for programs outside the sandbox: nothing in it leads them to code under `root`, such as `node_modules/.bin`. */
export function environmentOutside(
  root: string,
  env: Record<string, string>,
): Record<string, string> & { PATH: string } {
  const leadsOutside = (entry: string): boolean => path.isAbsolute(entry) && !isInside(root, realPath(entry));
  const kept = Object.entries(env).filter(
    ([name, value]) => !LOADER_VARIABLE.test(name) || value.split(path.delimiter).every(leadsOutside),
  );
  const searchPath = (env.PATH ?? "").split(path.delimiter).filter(leadsOutside);
  return { ...Object.fromEntries(kept), PATH: searchPath.join(path.delimiter) };
}
