import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { configAsEnvironment } from "../worktree/git.ts";
import { foldersOf } from "../worktree/private-index.ts";
import type { Repository } from "../worktree/repository.ts";
import { isInside, realPath, searchPathOutside } from "../worktree/search-path.ts";
import type { Binary } from "./binary.ts";
import { baseConfig } from "./config.ts";
import { credentialFiles, outermostExisting } from "./credential-files.ts";
import type { Login } from "./login.ts";
import type { Launch } from "./process-tree.ts";

export type HomeRequest = {
  repository: Repository;
  binary: Binary;
  login: Login;
  scratch: string;
  /** The environment without secrets. */
  env: Record<string, string>;
  hidden: string[];
  readOnly: string[];
};

export type Home = {
  /** Starts Codex in this home. */
  launch: Launch;
  /** Hidden from commands: for what a turn needs, which may hold the user's own provider settings. */
  turnConfigFile: string;
  directory: string;
};

export const TURN_PROFILE = "turn";
const NETWORK_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"];

/** A Codex home for one run, so that the user's own is neither written nor obeyed. */
export function createHome(request: HomeRequest): Home {
  const { repository, binary, login, scratch, env } = request;
  const { root, directory: cwd } = repository;
  const directory = path.join(scratch, "codex");
  const sessions = path.join(directory, "sessions");
  const commandTools = path.join(directory, "command-tools");
  const ownTools = path.join(directory, "own-tools");
  const turnConfigFile = path.join(directory, `${TURN_PROFILE}.config.toml`);
  for (const folder of [sessions, commandTools, ownTools]) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(turnConfigFile, "");
  // Setting the commands' PATH drops Codex's own link of this name.
  fs.symlinkSync(binary.file, path.join(commandTools, "apply_patch"));
  // Codex runs `git status` outside the sandbox, which would start filters from the worktree. It does well without.
  fs.writeFileSync(path.join(ownTools, "git"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  // A link, not a copy: Codex renews the token in this file, and the old one then stops working.
  if (login.kind === "own" && login.authFile) fs.symlinkSync(login.authFile, path.join(directory, "auth.json"));

  const privateVariables = [...NETWORK_VARIABLES, ...(login.kind === "own" ? login.variables : [])].filter(
    (name) => process.env[name] && !(name in env),
  );
  const searchPath = searchPathOutside(root);
  // All of these run outside the sandbox, or tell what does.
  const trusted = [
    scratch,
    repository.gitDir,
    repository.commonDir,
    path.dirname(path.dirname(binary.file)),
    binary.file,
    process.execPath,
    ...searchPath.split(path.delimiter),
  ];
  const writable = [root, "/tmp", os.tmpdir()].map(realPath);
  const isExposed = (file: string): boolean =>
    writable.some((folder) => isInside(folder, file)) && !writable.some((folder) => isInside(file, folder));
  const existing = [...trusted, ...request.readOnly].filter((file) => fs.existsSync(file)).map(realPath);

  const config = baseConfig({
    root,
    projectFolders: [root, cwd, ...foldersOf(path.relative(root, cwd)).map((folder) => path.join(root, folder))],
    // `sessions` holds the first thread's reasoning, which the second opinion must not read.
    hidden: outermostExisting(
      [...credentialFiles(), ...request.hidden, sessions, turnConfigFile].filter(
        (file) => !isInside(realPath(file), root),
      ),
    ),
    readOnly: outermostExisting(existing.filter(isExposed)),
    commandPath: [commandTools, env.PATH].join(path.delimiter),
    privateVariables,
  });
  fs.writeFileSync(path.join(directory, "config.toml"), config);

  const noProxy = ["127.0.0.1", env.NO_PROXY ?? env.no_proxy ?? []].flat().join(",");
  const codexEnv = {
    ...env,
    ...Object.fromEntries(privateVariables.map((name) => [name, process.env[name] ?? ""])),
    // With the reflog on, a commit that is reset away leaves a trace.
    ...configAsEnvironment({ "core.logAllRefUpdates": "true" }),
    NO_PROXY: noProxy,
    no_proxy: noProxy,
    PATH: [ownTools, searchPath].join(path.delimiter),
    CODEX_HOME: directory,
  };
  return { launch: { command: [binary.file], cwd, env: codexEnv }, turnConfigFile, directory };
}
