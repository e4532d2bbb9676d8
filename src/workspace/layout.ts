// Which parts of the machine a workspace copies on write, hides, and keeps read-only.
import fs from "node:fs";
import path from "node:path";
import { homeOf } from "../codex/login.ts";
import { credentialStores } from "../git/config-hazards.ts";
import type { Repository } from "../git/repository.ts";
import { existing, foldersOf, isInside, outermost } from "../system/paths.ts";
import { platform } from "../system/platform.ts";
import type { Scratch } from "../system/scratch.ts";
import { credentialFiles, serviceSockets } from "./credential-files.ts";
import { canBeCopiedUp, isAllowed, isOnLocalDisk, type Part, partsOf } from "./mounts.ts";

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
  /** Those folders, split where another file system is mounted in them. */
  parts: Part[];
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
  const stores = credentialStores(config).map((file) => path.resolve(root, file.replace(/^~/, homeOf(env))));
  const credentials = request.hidesCredentials ? [...credentialFiles(env), ...stores, ...serviceSockets(env)] : [];
  // The evidence holds the first thread's reasoning, which a second opinion must not read.
  const secret = existing([...credentials, request.evidence]);

  const mounts = platform.mounts();
  const linked = linkedFromHome(env).filter(
    (folder) => isOnLocalDisk(folder, mounts) && !secret.some((file) => isInside(file, folder)),
  );
  const programs = existing(request.programs);
  const wanted = existing([homeOf(env), "/tmp", commonDir, ...movedCaches(env), ...linked])
    .filter((folder) => folder !== "/" && !isInside(root, folder) && isWritableFolder(folder))
    .sort();
  const overlaid = wanted.filter((folder) => {
    const outer = wanted.findLast((other) => folder.startsWith(`${other}/`));
    if (outer === undefined) return true;
    // pnpm's store lies in a folder on PATH, and a runner's temporary folder below one of another group.
    const way = [...foldersOf(folder), folder].filter((each) => each.startsWith(`${outer}/`));
    return (programs.includes(folder) || !way.every(canBeCopiedUp)) && !secret.some((file) => isInside(file, folder));
  });

  const besideWork = (files: string[]): string[] =>
    outermost(files.filter((file) => ![root, ...overlaid].some((folder) => isInside(file, folder))));
  const hidden = besideWork(secret);
  return {
    repository,
    scratch,
    overlaid,
    parts: overlaid.flatMap((folder) => partsOf(folder, mounts, [root, scratch.path, ...overlaid, ...hidden])),
    readOnly: besideWork(programs),
    hidden,
  };
}

/** A cache that is not there yet will be made in the nearest folder that is. */
function movedCaches(env: NodeJS.ProcessEnv): string[] {
  const nearest = (folder: string): string => (fs.existsSync(folder) ? folder : nearest(path.dirname(folder)));
  return Object.entries(env)
    .flatMap(([name, value = ""]) => (CACHE_VARIABLE.test(name) ? value.split(path.delimiter) : []))
    .filter((folder) => path.isAbsolute(folder))
    .map(nearest);
}

/** Where `~/.cache` and its like lead, when they have been moved to a larger disk. */
function linkedFromHome(env: NodeJS.ProcessEnv): string[] {
  const home = homeOf(env);
  const entries = isWritableFolder(home) ? fs.readdirSync(home, { withFileTypes: true }) : [];
  const links = entries.filter((entry) => entry.isSymbolicLink() && /^(\.|go$)/.test(entry.name));
  return existing(links.map(({ name }) => path.join(home, name)));
}

function isWritableFolder(folder: string): boolean {
  return isAllowed(`${folder}/`, fs.constants.R_OK | fs.constants.W_OK);
}
