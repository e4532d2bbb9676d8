import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Git } from "./git.ts";
import { lfsConfigFor } from "./lfs-config.ts";
import type { Repository } from "./repository.ts";

/** A git that reads the repository's objects and writes its own in `folder`, so that `.git` stays as it is. */
export type ObjectStore = {
  git: Git;
  /** The folder as a repository of its own, with none of the checkout's refs, configuration or attributes. */
  bare: Git;
  folder: string;
};

export function createObjectStore({ git, commonDir, config }: Repository, folder: string): ObjectStore {
  for (const name of ["refs", "objects/info", "objects/pack"])
    fs.mkdirSync(path.join(folder, name), { recursive: true });
  const format = config.findLast(([key]) => key === "extensions.objectformat")?.[1] ?? "sha1";
  // These make the folder a repository of its own, for commands that would write beside the objects.
  fs.writeFileSync(path.join(folder, "HEAD"), "ref: refs/heads/main\n");
  fs.writeFileSync(
    path.join(folder, "config"),
    `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${format}\n`,
  );
  fs.writeFileSync(path.join(folder, "objects/info/alternates"), `${path.join(commonDir, "objects")}\n`);
  const writing = git.with({
    env: { GIT_OBJECT_DIRECTORY: path.join(folder, "objects") },
    config: {
      ...lfsConfigFor(folder, config),
      // Large files are streamed, and nothing here has to outlast the run.
      "core.bigFileThreshold": "16m",
      "core.compression": "1",
      "core.fsync": "none",
    },
  });
  const own = { GIT_DIR: folder, GIT_WORK_TREE: folder, GIT_SHALLOW_FILE: path.join(commonDir, "shallow") };
  return { folder, git: writing, bare: writing.with({ cwd: folder, env: own }) };
}

/** A name that nothing else uses. The file goes with the store. */
export function temporaryFile({ folder }: ObjectStore): string {
  return path.join(folder, randomUUID());
}
