// A throw-away place to work: the checkout as it was at the start, and nothing that is written in it outlasts it.
import fs from "node:fs";
import path from "node:path";
import type { Checkout } from "../git/checkout.ts";
import { checkOutFiles } from "../git/files.ts";
import type { RawPath } from "../git/raw-path.ts";
import { diffTrees, entriesIn, SUBMODULE_MODE, type TreeEntries, type TreePair } from "../git/trees.ts";
import { fillCopy, planCopy } from "./copy.ts";
import type { Layout } from "./layout.ts";
import { createOverlay } from "./overlay.ts";
import type { View } from "./view.ts";

export type Workspace = View & {
  /** Holds all of it, and may hold more that is to go with it. */
  folder: string;
  /** Where commands start. */
  directory: string;
  /** The files that have been written since it was made, and those that have been removed. */
  writes: () => Promise<{ written: RawPath[]; removed: RawPath[] }>;
};

/** A place whose changes can be read: a workspace, or the checkout itself. */
export type Worktree = Pick<Workspace, "root" | "directory" | "upper" | "upperGitDir" | "gitFor" | "writes"> & {
  /** In the checkout itself originals are overwritten, so they were kept: untracked files, and a `.git` of reflogs. */
  kept?: { untracked: (paths: RawPath[]) => Promise<TreeEntries>; gitDir: string };
};

export type WorkspaceRequest = {
  layout: Layout;
  checkout: Checkout;
  /** The commands' environment. */
  env: Record<string, string>;
  cancel: AbortSignal;
};

export function createView(layout: Layout): View & { folder: string } {
  const folder = fs.mkdtempSync(path.join(layout.scratch.path, "workspace-"));
  return { folder, ...(layout.kind === "overlay" ? createOverlay(layout, folder) : planCopy(layout, folder)) };
}

/** Gives `work` a workspace that holds the tree `to`, and discards it afterwards. `stale` files are put right too. */
export async function inWorkspace<Result>(
  { layout, checkout, env, cancel }: WorkspaceRequest,
  { from, to, stale = [] }: TreePair & { stale?: RawPath[] },
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { repository, store } = checkout;
  const { folder, ...empty } = createView(layout);
  try {
    const view = layout.kind === "copy" ? await fillCopy(empty, repository, env, cancel) : empty;

    // `from` may hold an untracked file that the fix deletes.
    const bases = [...new Set([checkout.tree, from])];
    const deltas = await Promise.all(bases.map((base) => diffTrees(store.git, { from: base, to })));
    const files = deltas.flat().filter(({ before, after }) => ![before?.mode, after?.mode].includes(SUBMODULE_MODE));
    const entries = new Map([
      ...(await entriesIn(store, to, stale)),
      ...files.map(({ raw, after }) => [raw, after] as const),
    ]);
    await checkOutFiles({ ...store, git: view.gitFor(store.git, "write") }, entries);

    const skips = (raw: RawPath): boolean => checkout.ignored.has(`${raw}/`);
    const atFirst = await view.stamps(skips);
    const writes = async (): Promise<{ written: RawPath[]; removed: RawPath[] }> => {
      const now = await view.stamps(skips);
      const differing = [...new Set([...atFirst.keys(), ...now.keys()])].filter(
        (raw) => now.get(raw) !== atFirst.get(raw),
      );
      return { written: differing.filter((raw) => now.get(raw)), removed: differing.filter((raw) => !now.get(raw)) };
    };
    const directory = path.join(view.root, path.relative(repository.root, repository.directory));
    return await work({ ...view, folder, directory, writes });
  } finally {
    layout.scratch.discard(folder);
  }
}
