// The files that commands can read, and that may hold a credential. They are known by where they lie, not by their names.
import fs from "node:fs";
import path from "node:path";
import { homeOf, ownCodexHome } from "../codex/login.ts";
import type { Checkout } from "../git/checkout.ts";
import { readable } from "../git/raw-path.ts";
import { isSystemError } from "../problem.ts";
import { isInside } from "../system/paths.ts";
import { isCache } from "./caches.ts";

/** Anything larger is data, such as a log, a build or a store of packages. */
const LARGEST_CONFIGURATION = 2 ** 20;
const LARGEST_OTHER_FILE = 64 * 2 ** 10;
const MOST_ENTRIES_IN_FOLDER = 60;
const MOST_FILES = 2000;
/** Deep enough for `~/.nuget/NuGet/NuGet.Config`. */
const DEPTH = 2;
/** Folders also hold code and logs, so there only these count. */
const CONFIGURATION =
  /^[^.]*$|^\.|\.(?:env|json|ya?ml|toml|ini|xml|properties|c(?:on)?fi?g?|cnf|pem|key|txt|tf(?:vars|state))$/i;

/** The texts of ignored files, of tools' files in the home folder, and of files that a variable names. */
export function readPrivateFiles({ repository: { root }, ignored }: Checkout, env: NodeJS.ProcessEnv): string[] {
  const home = homeOf(env);
  const inCheckout = [...ignored].map(readable).filter((file) => !isCache(file));
  const ofTools = [
    ...entriesOf(home).filter((file) => path.basename(file).startsWith(".")),
    ...entriesOf(env.XDG_CONFIG_HOME || path.join(home, ".config")),
    ...entriesOf(env.XDG_DATA_HOME || path.join(home, ".local/share")),
  ];
  const named = Object.entries(env).flatMap(([name, value = ""]) =>
    path.isAbsolute(value) && value !== home ? filesAt(value, name.endsWith("_HOME") ? 1 : 0) : [],
  );
  // Codex's home is hidden and its login is known. The rest of it has the ids of threads, which are to be told.
  const isOthers = (file: string): boolean => !isInside(root, file) && !isInside(ownCodexHome(env), file);
  const files = [
    ...inCheckout.flatMap((file) => filesAt(path.join(root, file), DEPTH)),
    ...[...named, ...ofTools.flatMap((file) => filesAt(file, DEPTH))].filter(isOthers),
  ];
  return [...new Set(files)]
    .toSorted((a, b) => a.split("/").length - b.split("/").length)
    .slice(0, MOST_FILES)
    .map((file) => unlessUnreadable(() => new TextDecoder().decode(fs.readFileSync(file))) ?? "")
    .filter((text) => !text.includes("\0"));
}

function filesAt(file: string, depth: number): string[] {
  const stats = unlessUnreadable(() => fs.statSync(file));
  const largest = isConfiguration(file) ? LARGEST_CONFIGURATION : LARGEST_OTHER_FILE;
  if (stats?.isFile()) return stats.size > 0 && stats.size <= largest ? [file] : [];
  const entries = stats?.isDirectory() && depth > 0 ? entriesOf(file) : [];
  if (entries.length > MOST_ENTRIES_IN_FOLDER) return [];
  return entries.flatMap((entry) => filesAt(entry, depth - 1)).filter(isConfiguration);
}

function isConfiguration(file: string): boolean {
  return CONFIGURATION.test(path.basename(file));
}

function entriesOf(folder: string): string[] {
  return (unlessUnreadable(() => fs.readdirSync(folder)) ?? []).map((name) => path.join(folder, name));
}

function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}
