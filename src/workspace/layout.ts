// Which parts of the machine a workspace copies on write, hides, and keeps read-only.
import fs from "node:fs";
import path from "node:path";
import { homeOf } from "../codex/login.ts";
import { credentialStores } from "../git/config-hazards.ts";
import type { Repository } from "../git/repository.ts";
import { existing, isInside, outermost } from "../paths.ts";
import { platform } from "../platform/platform.ts";
import { credentialFiles, serviceSockets } from "./credential-files.ts";
import type { Scratch } from "./scratch.ts";

/** All are real paths that exist. */
export type Layout = {
  /** `overlay`, or the fallback, which copies the checkout and nothing else. */
  kind: "overlay" | "copy";
  /** Mounts the workspace at the checkout's own path. Without it, a copy has a path of its own. */
  bwrap: string | undefined;
  repository: Repository;
  scratch: Scratch;
  /** What is copied on write besides the checkout: the home folder, temporary folders and caches. */
  overlaid: string[];
  /** Programs that run outside Codex's sandbox. */
  readOnly: string[];
  hidden: string[];
};

export type LayoutRequest = {
  repository: Repository;
  scratch: Scratch;
  env: NodeJS.ProcessEnv;
  programs: string[];
  evidence: string;
  hidesCredentials: boolean;
};

/** Variables that move a tool's cache out of the home folder. */
const CACHE_VARIABLE =
  /CACHE(_?DIR|_HOME|_FOLDER)?$|^(TMPDIR|RUNNER_TEMP|XDG_(DATA|STATE)_HOME|GOPATH|(CARGO|PNPM|GRADLE_USER|PUB)_HOME|CARGO_TARGET_DIR|VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|NUGET_PACKAGES)$/i;

export function layoutOf(request: LayoutRequest): Omit<Layout, "kind" | "bwrap"> {
  const { repository, scratch, env } = request;
  const { root, commonDir, config } = repository;
  const caches = Object.entries(env).flatMap(([name, value = ""]) => (CACHE_VARIABLE.test(name) ? value : []));
  const folders = existing([homeOf(env), "/tmp", commonDir, ...caches]).filter(
    (folder) => folder !== "/" && !isInside(root, folder) && fs.statSync(folder).isDirectory(),
  );
  const overlaid = outermost(folders)
    .flatMap(aroundMounts)
    .filter((folder) => !isInside(root, folder));

  const stores = credentialStores(config).map((file) => path.resolve(root, file.replace(/^~/, homeOf(env))));
  const credentials = request.hidesCredentials ? [...credentialFiles(env), ...stores, ...serviceSockets(env)] : [];
  const besideWork = (files: string[]): string[] =>
    outermost(existing(files).filter((file) => ![root, ...overlaid].some((folder) => isInside(file, folder))));
  return {
    repository,
    scratch,
    overlaid,
    readOnly: besideWork(request.programs),
    // The evidence holds the first thread's reasoning, which a second opinion must not read.
    hidden: besideWork([...credentials, request.evidence]),
  };
}

/** An overlay cannot span a mount, so a folder with one below it is overlaid in parts. */
function aroundMounts(folder: string): string[] {
  if (!hasMountBelow(folder)) return [folder];
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const mounts = platform.mountPoints();
  return entries
    .map(({ name }) => path.join(folder, name))
    .filter((child) => !mounts.includes(child) && fs.statSync(child).uid === process.getuid?.())
    .flatMap(aroundMounts);
}

export function hasMountBelow(folder: string): boolean {
  return platform.mountPoints().some((mount) => mount.startsWith(`${folder}/`));
}
