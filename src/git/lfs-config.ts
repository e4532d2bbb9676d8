import path from "node:path";
import { shellQuoted } from "../text.ts";
import type { ConfigEntry } from "./config-hazards.ts";
import type { GitConfig } from "./git.ts";

/** Git LFS writes objects, hooks and a setting to its repository. With this, that is the one in `folder`. */
export function lfsConfigFor(folder: string, config: ConfigEntry[]): GitConfig {
  const current = Object.entries(Object.fromEntries(config));
  const filters = current.filter(
    ([key, command]) => key.startsWith("filter.") && /^git[- ]lfs [\w% -]+$/.test(command),
  );
  // A filter's `%` is git's to expand.
  const gitDir = `GIT_DIR=${shellQuoted(folder)}`;
  const inStore = (key: string): string => (key.endsWith(".process") ? gitDir : gitDir.replaceAll("%", "%%"));
  return {
    ...Object.fromEntries(current.filter(([key]) => filters.length > 0 && /^lfs\.|^remote\..*\.(lfs)?url$/.test(key))),
    ...Object.fromEntries(filters.map(([key, command]) => [key, `${inStore(key)} ${command}`])),
    "lfs.storage": path.join(folder, "lfs"),
    "lfs.skipDownloadErrors": "true",
  };
}
