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
export function searchPathOutside(root: string): string {
  const entries = (process.env.PATH ?? "").split(path.delimiter);
  return entries.filter((entry) => path.isAbsolute(entry) && !isInside(root, realPath(entry))).join(path.delimiter);
}

export function findProgram(name: string, searchPath: string): string | undefined {
  const candidates = searchPath.split(path.delimiter).map((directory) => path.resolve(directory, name));
  return candidates.find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}
