// A private Codex home, so that the user's own is neither written nor obeyed.
import fs from "node:fs";
import path from "node:path";
import { configAsEnvironment } from "../git/git.ts";
import { environmentOutside, existing, findProgram } from "../system/paths.ts";
import type { Installation } from "./binary.ts";
import { type ConfigRequest, configOf, type Permissions } from "./config.ts";
import type { ModelAccess } from "./login.ts";
import { prepareShellStartup } from "./shell-startup.ts";

export type HomeRequest = {
  directory: string;
  installation: Installation;
  /** The commands' environment, without secrets. */
  env: Record<string, string>;
  profile: ConfigRequest["profile"];
  permissions: Permissions;
  /** Where Codex keeps its databases, which it makes anew from its logs. On a disk, making them takes 60 ms longer. */
  databases?: string;
  /** Left out where Codex only lends its sandbox. */
  access?: ModelAccess;
  /** In place of Codex's own. */
  instructions?: string | undefined;
};

/** Writes the home, anew for each use, and gives the environment that starts Codex in it. */
export function prepareHome(request: HomeRequest): Record<string, string> {
  const { directory, installation, env, profile, permissions, access } = request;
  const [commandTools, ownTools, temporary] = [
    folderIn(directory, "command-tools"),
    folderIn(directory, "own-tools"),
    folderIn(directory, "own-tmp"),
  ];
  // Commands can write to their runtime folder, so Codex itself must not look there.
  const { XDG_RUNTIME_DIR: _, ...outside } = environmentOutside(permissions.projectFolders[0] ?? "", env);
  // A folder on PATH that is not there yet could be made by a command, with a program in it for Codex to run.
  const ownPath = existing(outside.PATH.split(path.delimiter)).filter(
    (folder) => !permissions.writable.includes(folder),
  );
  const loadsFromWritable = ([name, value]: [string, string]): boolean =>
    permissions.writable.some((folder) => !(name in environmentOutside(folder, { [name]: value })));

  // Setting the commands' PATH drops Codex's own tools from it. Codex also looks there for the sandbox's program.
  link(installation.binary, path.join(commandTools, "apply_patch"));
  link(installation.ripgrep, path.join(commandTools, "rg"));
  link(findProgram("bwrap", ownPath.join(path.delimiter)) ?? installation.bwrap, path.join(commandTools, "bwrap"));
  // Codex's own process does well without git, whose `status` would start filters from the worktree outside the sandbox.
  fs.writeFileSync(path.join(ownTools, "git"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });

  const configFile = path.join(directory, "config.toml");
  const instructionsFile = request.instructions && path.join(directory, "instructions.md");
  if (instructionsFile) fs.writeFileSync(instructionsFile, request.instructions ?? "");
  const ownEnv = Object.fromEntries(Object.entries(outside).filter((variable) => !loadsFromWritable(variable)));
  const config = configOf({
    profile,
    permissions: {
      ...permissions,
      denied: [
        ...permissions.denied,
        ...(access?.hasOwnSettings ? [configFile] : []),
        ...(access?.authFile ? [authFileIn(directory)] : []),
      ],
    },
    commandVariables: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !(name in ownEnv))),
      PATH: [commandTools, env.PATH].join(path.delimiter),
      TMPDIR: env.TMPDIR ?? "/tmp",
      // Codex sets these too, and a pager would wait for ever.
      ...{ PAGER: "cat", GIT_PAGER: "cat", GH_PAGER: "cat" },
      ...(access && prepareShellStartup(directory, env, profile === "work")),
    },
    privateVariables: Object.keys(access?.variables ?? {}).filter((name) => !(name in env)),
    model: access?.settings ?? {},
    instructionsFile,
  });
  fs.writeFileSync(configFile, config);

  const noProxy = ["127.0.0.1", env.NO_PROXY ?? env.no_proxy ?? []].flat().join(",");
  return {
    ...ownEnv,
    ...access?.variables,
    // With the reflog on, a commit that is reset away leaves a trace.
    ...configAsEnvironment({ "core.logAllRefUpdates": "true" }),
    NO_PROXY: noProxy,
    no_proxy: noProxy,
    PATH: [ownTools, ...ownPath].join(path.delimiter),
    // Codex gives up its helpers when its home lies under its temporary folder.
    TMPDIR: temporary,
    CODEX_HOME: directory,
    CODEX_SQLITE_HOME: request.databases ?? directory,
  };
}

export function authFileIn(home: string): string {
  return path.join(home, "auth.json");
}

export function link(target: string | undefined, file: string): void {
  if (target && !fs.lstatSync(file, { throwIfNoEntry: false })) fs.symlinkSync(target, file);
}

function folderIn(directory: string, name: string): string {
  fs.mkdirSync(path.join(directory, name), { recursive: true });
  return path.join(directory, name);
}
