// Starts Codex, and commands in its sandbox, in a workspace.
import fs from "node:fs";
import path from "node:path";
import type { Installation } from "../codex/binary.ts";
import type { Permissions, Profile } from "../codex/config.ts";
import { authFileIn, link, prepareHome } from "../codex/home.ts";
import type { ModelAccess } from "../codex/login.ts";
import { foldersOf, isInside } from "../system/paths.ts";
import type { Launch } from "../system/process-tree.ts";
import type { Layout } from "./layout.ts";
import { type View, viewPrefix } from "./view.ts";

export type Sandbox = {
  installation: Installation;
  layout: Layout;
  /** The commands' environment, without secrets. */
  env: Record<string, string>;
  /** Why Codex's sandbox cannot start, or null. */
  whyUnavailable: string | null;
};

type ViewInUse = View & { folder: string; directory: string };
type CodexRequest = {
  home: string;
  profile: Profile | ":danger-full-access";
  access?: ModelAccess;
  instructions?: string | undefined;
};

export function codexIn(
  { installation, layout, env, whyUnavailable }: Sandbox,
  view: ViewInUse,
  { home, profile, access, instructions }: CodexRequest,
): Launch {
  const codexEnv = prepareHome({
    directory: home,
    installation,
    env: { ...env, ...view.variables },
    profile,
    permissions: permissionsIn(layout, view),
    // In a view, the scratch folder is in memory.
    databases: layout.bwrap ? path.join(layout.scratch.path, "databases") : home,
    access,
    instructions,
  });
  // The file itself and not a copy: Codex renews the token in it, and the old one then stops working.
  const login: [string, string][] = access?.authFile ? [[access.authFile, authFileIn(home)]] : [];
  if (!layout.bwrap) link(access?.authFile, authFileIn(home));
  const own = [home, ...view.writable.filter((folder) => isInside(view.folder, folder))];
  // Nothing starts outside the sandbox after the user's command has, so that command may install a tool on PATH.
  const readOnly = profile === "verify" && whyUnavailable === null ? [] : layout.readOnly;
  const prefix = viewPrefix({ ...layout, readOnly }, view, view.directory, [
    ...own.map((folder): [string, string] => [folder, folder]),
    ...login,
  ]);
  return { command: [...prefix, installation.binary], cwd: layout.bwrap ? "/" : view.directory, env: codexEnv };
}

/** Where the sandbox cannot start, which only `danger-full-access` gets past, the command runs in the view alone. */
export function commandIn(sandbox: Sandbox, view: ViewInUse, profile: Profile, command: string[]): Launch {
  const codex = codexIn(sandbox, view, { home: path.join(view.folder, "codex"), profile });
  return sandbox.whyUnavailable === null
    ? { ...codex, command: [...codex.command, "sandbox", "--permission-profile", profile, "--", ...command] }
    : { ...codex, command: [...codex.command.slice(0, -1), ...command], env: { ...sandbox.env, ...view.variables } };
}

/** The words before a command that let it only read, wherever it is started. */
export function readOnlyPrefix({ installation, layout, env }: Omit<Sandbox, "whyUnavailable">): string[] {
  const { repository, scratch, hidden } = layout;
  const directory = fs.mkdtempSync(path.join(scratch.path, "codex-"));
  const permissions = { projectFolders: [repository.root], writable: [], readOnly: [], denied: hidden };
  const {
    PATH,
    TMPDIR,
    HOME = "",
  } = prepareHome({ directory, installation, env: { ...env, TMPDIR: directory }, profile: "read", permissions });
  const variables = Object.entries({ PATH, TMPDIR, HOME, CODEX_HOME: directory }).map(
    ([name, value]) => `${name}=${value}`,
  );
  return ["env", "-i", ...variables, installation.binary, "sandbox", "--permission-profile", "read", "--"];
}

function permissionsIn(layout: Layout, { root, directory, writable }: ViewInUse): Permissions {
  const { kind, bwrap, repository, scratch, hidden } = layout;
  // Codex keeps the folder that a linked worktree's `.git` leads to read-only, unless it is named.
  const gitDir =
    kind === "overlay" && writable.some((folder) => isInside(folder, repository.gitDir)) ? [repository.gitDir] : [];
  return {
    projectFolders: [...foldersOf(directory), directory].filter((folder) => isInside(root, folder)),
    writable: [...writable, ...gitDir],
    // Codex's home is there, with its configuration.
    readOnly: [scratch.path],
    denied: bwrap ? [] : hidden,
  };
}
