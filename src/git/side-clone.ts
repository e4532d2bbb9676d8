// A second checkout beside somebody's own, so that their files, index and branch stay as they are.
import fs from "node:fs";
import path from "node:path";
import { Problem } from "../problem.ts";
import type { ObjectStore } from "./object-store.ts";
import { createEmptyRepository, isShallow, type Repository, resolveCommit } from "./repository.ts";

/** It borrows the objects of `own`, so only what that lacks is fetched from `url`. */
export async function createSideClone(
  own: Repository,
  root: string,
  url: string,
  env: Record<string, string>,
): Promise<Repository> {
  const clone = await createEmptyRepository(root, url, env);
  fs.writeFileSync(path.join(clone.gitDir, "objects/info/alternates"), `${path.join(own.commonDir, "objects")}\n`);
  const shallow = path.join(clone.gitDir, "shallow");
  if (isShallow(own)) fs.copyFileSync(path.join(own.commonDir, "shallow"), shallow);
  else fs.rmSync(shallow);
  return clone;
}

export async function refuseExistingBranch({ git }: Repository, branch: string): Promise<void> {
  if (await resolveCommit(git, `refs/heads/${branch}`))
    throw new Problem(
      `The branch ${branch} is there already, and may hold your work.`,
      `Rename it, or delete it with \`git branch -D ${branch}\`.`,
    );
}

/** Gives `own` a new branch at a commit of the side clone's store. */
export async function createBranch(
  own: Repository,
  clone: Repository,
  store: ObjectStore,
  branch: string,
  commit: string,
): Promise<void> {
  if (isShallow(clone)) fs.copyFileSync(path.join(clone.gitDir, "shallow"), path.join(store.folder, "shallow"));
  await store.bare.bytes(["update-ref", "refs/heads/main", commit]);
  const quietly = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--update-shallow"];
  await own.git.bytes(["fetch", ...quietly, store.folder, "refs/heads/main"]);
  await own.git.bytes(["branch", "--no-track", branch, commit]);
}

/** `OWNER/NAME`, from the end of origin's address in any of git's forms. */
export function repositoryOfOrigin({ config }: Repository): string | undefined {
  const url = config.findLast(([key]) => key === "remote.origin.url")?.[1] ?? "";
  return /[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/.exec(url)?.[1];
}
