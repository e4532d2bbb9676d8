// A throw-away place to work: the checkout as it was at the start, and nothing that is written in it outlasts it.
import fs from "node:fs";
import path from "node:path";
import type { Checkout } from "../git/checkout.ts";
import { checkOutFiles } from "../git/files.ts";
import { locate, type RawPath, statOf } from "../git/raw-path.ts";
import { diffTrees, entriesIn, SUBMODULE_MODE, type TreeEntries, type TreePair } from "../git/trees.ts";
import { fillCopy, planCopy } from "./copy.ts";
import { copyUp } from "./copy-up.ts";
import type { Layout } from "./layout.ts";
import { createOverlay } from "./overlay.ts";
import { pnpmVariables } from "./pnpm.ts";
import type { View } from "./view.ts";

const LARGEST_SAVE = 16 * 2 ** 20;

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
  const view = layout.kind === "overlay" ? createOverlay(layout, folder) : planCopy(layout, folder);
  // Tools keep their locks in the session's runtime folder. The real one has its sockets too, so it stays read-only.
  const runtime = path.join(folder, "run");
  fs.mkdirSync(runtime, 0o700);
  return {
    ...view,
    folder,
    writable: [...view.writable, runtime],
    variables: { ...view.variables, XDG_RUNTIME_DIR: runtime },
  };
}

/**
 * Gives `work` a workspace that holds the tree `to`, and discards it afterwards. `stale` files are put right too,
 * and `frozen` ones do not follow what the user saves meanwhile.
 */
export async function inWorkspace<Result>(
  { layout, checkout, env, cancel }: WorkspaceRequest,
  { from, to, stale = [], frozen = [] }: TreePair & { stale?: RawPath[]; frozen?: RawPath[] },
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { repository, store } = checkout;
  const { folder, ...empty } = createView(layout);
  try {
    const view = layout.kind === "copy" ? await fillCopy(empty, repository, env, cancel) : empty;
    if (layout.kind === "overlay") copyUp(checkout, view.upper, frozen);

    // `from` may hold an untracked file that the fix deletes.
    const bases = [...new Set([checkout.tree, from])];
    const deltas = await Promise.all(bases.map((base) => diffTrees(store.git, { from: base, to })));
    const files = deltas.flat().filter(({ before, after }) => ![before?.mode, after?.mode].includes(SUBMODULE_MODE));
    const entries = new Map([
      ...(await entriesIn(store, to, stale)),
      ...files.map(({ raw, after }) => [raw, after] as const),
    ]);
    await checkOutFiles(store, entries, (git) => view.gitFor(git, "write"));

    const skips = (raw: RawPath): boolean => checkout.ignored.has(`${raw}/`);
    const atFirst = await view.stamps(skips);
    const writes = async (): Promise<{ written: RawPath[]; removed: RawPath[] }> => {
      const now = await view.stamps(skips);
      const differing = [...new Set([...atFirst.keys(), ...now.keys()])].filter(
        (raw) => now.get(raw) !== atFirst.get(raw),
      );
      const isOwn = (raw: RawPath): boolean =>
        layout.kind === "copy" || atFirst.has(raw) || !holdsUsersSave(checkout, view.upper, raw);
      return {
        written: differing.filter((raw) => now.get(raw) && isOwn(raw)),
        removed: differing.filter((raw) => !now.get(raw)),
      };
    };
    const directory = path.join(view.root, path.relative(repository.root, repository.directory));
    const variables = { ...pnpmVariables(checkout, view.writable), ...view.variables };
    return await work({ ...view, variables, folder, directory, writes });
  } finally {
    layout.scratch.discard(folder);
  }
}

/** What the user saves shows through an overlay, and a command that then only touches the file has not made that edit. */
function holdsUsersSave({ repository, readAt }: Checkout, upper: string, raw: RawPath): boolean {
  const [below, above] = [locate(repository.root, raw), locate(upper, raw)];
  const [saved, written] = [statOf(below), statOf(above)];
  if (!saved?.isFile() || !written?.isFile() || saved.ctimeMs <= readAt || saved.ctimeNs > written.ctimeNs)
    return false;
  const isComparable = saved.mode === written.mode && saved.size === written.size && saved.size <= LARGEST_SAVE;
  return isComparable && fs.readFileSync(below).equals(fs.readFileSync(above));
}
