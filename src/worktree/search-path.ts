import fs from "node:fs";
import path from "node:path";

export function isInside(directory: string, file: string): boolean {
  const relative = path.relative(directory, file);
  return relative !== ".." && !relative.startsWith("../");
}

/** The real path, also of something that does not exist yet. */
export function realPath(file: string): string {
  const absolute = path.resolve(file);
  return fs.existsSync(absolute)
    ? fs.realpathSync(absolute)
    : path.join(realPath(path.dirname(absolute)), path.basename(absolute));
}

/** PATH without the places where Codex can plant a program, such as `node_modules/.bin`. */
function searchPathOutside(root: string): string {
  const entries = (process.env.PATH ?? "").split(path.delimiter);
  return entries.filter((entry) => path.isAbsolute(entry) && !isInside(root, realPath(entry))).join(path.delimiter);
}

/** Variables that make a program load code before it starts. */
const LOADER_VARIABLE = /^(LD_.*|PYTHON(PATH|HOME|STARTUP)|PERL5.*|NODE_OPTIONS|BASH_ENV|ENV)$/;

/** `env` for programs outside the sandbox: nothing in it leads them to code in the worktree. */
export function environmentOutside(
  root: string,
  env: Record<string, string>,
): Record<string, string> & { PATH: string } {
  const mayLeadInside = (value: string): boolean =>
    value.includes(root) || value.split(path.delimiter).some((entry) => !path.isAbsolute(entry));
  const kept = Object.entries(env).filter(([name, value]) => !(LOADER_VARIABLE.test(name) && mayLeadInside(value)));
  return { ...Object.fromEntries(kept), PATH: searchPathOutside(root) };
}

export function findProgram(name: string, searchPath: string): string | undefined {
  const candidates = searchPath.split(path.delimiter).map((directory) => path.resolve(directory, name));
  return candidates.find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}
