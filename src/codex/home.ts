import fs from "node:fs";
import path from "node:path";
import { configAsEnvironment } from "../worktree/git.ts";
import type { Repository } from "../worktree/repository.ts";
import { environmentOutside } from "../worktree/search-path.ts";
import { baseConfig } from "./config.ts";
import { confinementOf } from "./confinement.ts";
import { type Login, PROXY_VARIABLE } from "./login.ts";
import type { Launch } from "./process-tree.ts";

export type HomeRequest = {
  repository: Repository;
  binary: string;
  login: Login;
  scratch: string;
  /** The environment without secrets. */
  env: Record<string, string>;
  evidence: string;
  readOnly: string[];
};

export type Home = {
  /** Starts Codex in this home. */
  launch: Launch;
  /** What differs from turn to turn. It may hold the user's own provider settings. */
  turnConfigFile: string;
  directory: string;
};

export const TURN_PROFILE = "turn";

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
  fs.symlinkSync(binary, path.join(commandTools, "apply_patch"));
  // Codex runs `git status` outside the sandbox, which would start filters from the worktree. It does well without.
  fs.writeFileSync(path.join(ownTools, "git"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  // A link, not a copy: Codex renews the token in this file, and the old one then stops working.
  if (login.kind === "own" && login.authFile) fs.symlinkSync(login.authFile, path.join(directory, "auth.json"));

  const proxies = Object.keys(process.env).filter((name) => PROXY_VARIABLE.test(name));
  const privateVariables = [...proxies, ...(login.kind === "own" ? login.variables : [])].filter(
    (name) => process.env[name] && !(name in env),
  );
  const outside = environmentOutside(root, env);
  const inward = Object.fromEntries(Object.entries(env).filter(([name]) => !(name in outside)));
  const confinement = confinementOf({
    repository,
    // These run outside the sandbox, or tell what does.
    trusted: [
      ...request.readOnly,
      request.evidence,
      scratch,
      binary,
      path.join(binary, "../.."),
      process.execPath,
      ...outside.PATH.split(path.delimiter),
    ],
    secret: login.kind === "own" ? [turnConfigFile] : [],
    earlierWork: [sessions, request.evidence],
  });
  const config = baseConfig(confinement, {
    commandVariables: { ...inward, PATH: [commandTools, env.PATH].join(path.delimiter) },
    privateVariables,
  });
  fs.writeFileSync(path.join(directory, "config.toml"), config);

  const noProxy = ["127.0.0.1", env.NO_PROXY ?? env.no_proxy ?? []].flat().join(",");
  const codexEnv = {
    ...outside,
    ...Object.fromEntries(privateVariables.map((name) => [name, process.env[name] ?? ""])),
    // With the reflog on, a commit that is reset away leaves a trace.
    ...configAsEnvironment({ "core.logAllRefUpdates": "true" }),
    NO_PROXY: noProxy,
    no_proxy: noProxy,
    PATH: [ownTools, outside.PATH].join(path.delimiter),
    CODEX_HOME: directory,
  };
  return { launch: { command: [binary], cwd, env: codexEnv }, turnConfigFile, directory };
}
