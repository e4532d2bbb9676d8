import path from "node:path";
import { createObjectStore } from "../../src/git/object-store.ts";
import { openRepository } from "../../src/git/repository.ts";
import { temporaryFolder } from "./desk.ts";
import { createProject } from "./project.ts";

/** A repository with one commit of `files`, and the gate's own store beside it. */
export async function openStore(files) {
  const root = temporaryFolder();
  createProject(path.join(root, "repo"), files);
  const repository = await openRepository(path.join(root, "repo"), { PATH: process.env.PATH }, {});
  return { root, repository, store: createObjectStore(repository, path.join(root, "store")) };
}
