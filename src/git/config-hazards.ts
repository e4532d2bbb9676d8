import { Problem } from "../problem.ts";
import { shellQuoted } from "../text.ts";
import type { GitConfig } from "./git.ts";

export type ConfigEntry = [key: string, value: string];

const HEADER_CREDENTIAL = /extraheader\s*=\s*"?[\w-]*(authorization|token|cookie)/i;
const URL_CREDENTIAL = /https?:\/\/([^/@\s:]*:[^/@\s]+|[^/@\s]{20,})@/i;
const HELPER_CREDENTIAL = /helper\s*=.*password=[^$\s]/i;

/** Takes one `key=value` or a whole configuration file. */
export function holdsCredential(config: string): boolean {
  return [HEADER_CREDENTIAL, URL_CREDENTIAL, HELPER_CREDENTIAL].some((pattern) => pattern.test(config));
}

/** git must read its configuration inside the sandbox, so a credential there cannot be hidden from Codex. */
export function refusePersistedCredentials(config: ConfigEntry[], remedy: string): void {
  const [key] = config.find(([key, value]) => holdsCredential(`${key}=${value}`)) ?? [];
  if (key === undefined) return;
  // The middle of a key can be a URL with the credential in it.
  const name = key.replace(/\..*\./, ".*.");
  throw new Problem(
    `The checkout keeps a credential in git's configuration (${name}), where the branch's code could read it.`,
    remedy,
  );
}

/** Files that `git credential-store` was told to use. */
export function credentialStores(config: ConfigEntry[]): string[] {
  return config.flatMap(
    ([key, value]) => (key.endsWith(".helper") && /^store\s+--file[=\s]+["']?([^"']+)/.exec(value)?.[1]) || [],
  );
}

function isFilter([key, value]: ConfigEntry): boolean {
  return /^filter\..+\.(clean|smudge|process)$/.test(key) && !/^(git[- ]lfs [\w% -]+)?$/.test(value);
}

export function hasFilters(config: ConfigEntry[]): boolean {
  return config.some(isFilter);
}

/**
 * A filter may be a script in the worktree, and switching it off would commit what it should have converted.
 * So it runs behind `sandbox`. Git LFS is left alone: it is no script, and it has to write its objects.
 */
export function confinedFilters(config: ConfigEntry[], sandbox: string[]): GitConfig {
  const filters = config.filter(isFilter);
  return Object.fromEntries(
    filters.map(([key, command]) => {
      const words = [...sandbox, "sh", "-c", command.replaceAll("%f", '"$1"'), "filter"];
      return [key, `${words.map(shellQuoted).join(" ")}${command.includes("%f") ? " %f" : ""}`];
    }),
  );
}
