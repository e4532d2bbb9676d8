import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { credentialStores } from "../worktree/config-hazards.ts";
import { foldersOf } from "../worktree/private-index.ts";
import type { Repository } from "../worktree/repository.ts";
import { isInside, realPath } from "../worktree/search-path.ts";
import { credentialFiles, serviceSockets } from "./credential-files.ts";

/** Real paths that exist. Hiding anything makes Codex read files through a slow helper, so each profile hides only what it must. */
export type Confinement = {
  root: string;
  /** The root and every folder down to where Codex starts: each could hold a `.codex/config.toml`. */
  projectFolders: string[];
  readOnly: string[];
  /** Writable folders above what is read-only. They cannot be renamed, which would make room for an impostor. */
  pinned: string[];
  secrets: string[];
  /** Hidden only where sockets are allowed. */
  sockets: string[];
  /** The first thread's reasoning, which the second opinion must not read. */
  earlierWork: string[];
};

type Request = { repository: Repository; trusted: string[]; secret: string[]; earlierWork: string[] };

export function confinementOf({ repository, trusted, secret, earlierWork }: Request): Confinement {
  const { root, directory, gitDir, commonDir } = repository;
  const writable = [root, "/tmp", os.tmpdir()].map(realPath);
  const isWritable = (file: string): boolean => writable.some((folder) => isInside(folder, file));
  const holds = (folders: string[]) => (file: string) => folders.some((folder) => isInside(file, folder));
  const hide = (files: string[]): string[] => outermost(existing(files).filter((file) => !holds(writable)(file)));

  const readOnly = outermost(
    existing([...trusted, gitDir, commonDir]).filter((file) => isWritable(file) && !holds(writable)(file)),
  );
  const stores = credentialStores(repository.config).map((file) =>
    path.resolve(root, file.replace(/^~/, os.homedir())),
  );
  return {
    root,
    projectFolders: [directory, ...foldersOf(directory).filter((folder) => folder !== "" && isInside(root, folder))],
    readOnly,
    pinned: readOnly
      .flatMap(foldersOf)
      .filter((folder) => folder !== "" && isWritable(folder) && !writable.includes(folder)),
    secrets: hide([...credentialFiles(), ...stores, ...secret]),
    sockets: hide(serviceSockets()),
    earlierWork: hide(earlierWork),
  };
}

function existing(files: string[]): string[] {
  return [...new Set(files.filter((file) => path.isAbsolute(file) && fs.existsSync(file)).map(realPath))];
}

function outermost(files: string[]): string[] {
  return files.filter((file) => !files.some((other) => file.startsWith(`${other}/`)));
}
