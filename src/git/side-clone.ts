// A second checkout beside somebody's own, so that their files, index and branch stay as they are.
import fs from "node:fs";
import path from "node:path";
import { Problem } from "../problem.ts";
import type { ObjectStore } from "./object-store.ts";
import { createEmptyRepository, isPartial, isShallow, type Repository } from "./repository.ts";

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
  if (!isPartial(own)) return clone;
  await clone.git.bytes(["config", "remote.origin.promisor", "true"]);
  return { ...clone, config: [...clone.config, ["remote.origin.promisor", "true"]] };
}

/** Branches are named like files, so `a` and `a/b/c` are both in the way of `a/b`. */
export async function refuseExistingBranch({ git }: Repository, branch: string): Promise<void> {
  const branches = (await git.text(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])).split("\n");
  const existing = branches.find((name) => `${branch}/`.startsWith(`${name}/`) || name.startsWith(`${branch}/`));
  if (existing)
    throw new Problem(
      `The branch ${existing} is there already, may hold your work, and is in the way of the fixes.`,
      `Rename it, or delete it with \`git branch -D ${existing}\`.`,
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
  // `git fetch` would ask for deltas against contents that a partial clone lacks.
  await own.git.bytes(["fetch-pack", "--quiet", "--no-progress", "--update-shallow", store.folder, "refs/heads/main"]);
  await own.git.bytes(["branch", "--no-track", branch, commit]);
}

/** `OWNER/NAME`, from the end of origin's address in any of git's forms. */
export function repositoryOfOrigin({ config }: Repository): string | undefined {
  const url = config.findLast(([key]) => key === "remote.origin.url")?.[1] ?? "";
  return /[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/.exec(url)?.[1];
}
