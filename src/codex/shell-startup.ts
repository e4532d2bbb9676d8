// Codex ends a command that asks its proxy for any host, as npm does when it looks for an update. Without the proxy's
// variables such a request just fails: the command's network has only loopback either way.
import fs from "node:fs";
import path from "node:path";
import { shellQuoted } from "../text.ts";

/** Codex sets these for its commands. Tests must find them as `verify-command` does. */
const SET_BY_CODEX = ["NO_COLOR", "TERM", "COLORTERM", "LANG", "LC_ALL", "LC_CTYPE"];
const FORGET_PROXY = `unset $(env | sed -En 's,^([A-Za-z_]+_(PROXY|proxy))=[a-z0-9]+://127[.]0[.]0[.]1:.*,\\1,p')`;

/** Writes a start-up file for bash and zsh that goes on to the user's own, and gives the variables that lead to it. */
export function prepareShellStartup(
  directory: string,
  env: Record<string, string>,
  hasProxy: boolean,
): Record<string, string> {
  const restore = (name: string): string =>
    name in env ? `export ${name}=${shellQuoted(env[name] ?? "")}` : `unset ${name}`;
  const file = path.join(directory, ".zshenv");
  const lines = [
    // Only in a command's own shell: a script that wraps bwrap runs outside the sandbox and must pass the variables on.
    '[ -n "$BASH_EXECUTION_STRING$ZSH_EXECUTION_STRING" ] || return 0',
    ...(hasProxy ? [FORGET_PROXY] : []),
    ...SET_BY_CODEX.map(restore),
    restore("BASH_ENV"),
    restore("ZDOTDIR"),
    `if [ -n "$ZSH_VERSION" ]; then own_startup=\${ZDOTDIR:-$HOME}/.zshenv; else own_startup=$BASH_ENV; fi`,
    'if [ -f "$own_startup" ]; then . "$own_startup"; fi',
  ];
  fs.writeFileSync(file, `${lines.join("\n")}\n`);
  return { BASH_ENV: file, ZDOTDIR: directory };
}
