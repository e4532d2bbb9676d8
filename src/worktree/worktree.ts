import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Disk } from "./disk.ts";
import { type Git, nulTerminated, type RawPath, rawPath, readable } from "./git.ts";
import {
  addFoldersOf,
  foldersOf,
  type Listing,
  listFiles,
  listIndex,
  readStatus,
  type Status,
  updateIndex,
  withPrivateIndex,
} from "./private-index.ts";
import type { Repository } from "./repository.ts";
import { type Delta, diffTrees, patchBetween, stage } from "./trees.ts";

/** The content of the whole worktree, without what is ignored now or was at the start. */
export type Snapshot = {
  tree: string;
  submodules: Record<string, Snapshot>;
  /** Repositories that appeared inside the worktree. git cannot take them into a tree. */
  nested: string[];
};

const NO_ENTRY = { mode: "", id: "" };

/** Takes snapshots of a checkout and goes back to them, in an index of its own. */
export class Worktree {
  readonly directories = new Set<string>();
  private readonly submodules = new Map<string, Worktree>();
  private ignoredAtStart = new Set<RawPath>();
  private untrackedAtStart = new Set<RawPath>();
  private outsideSparseCheckout = new Set<RawPath>();
  private startTree = "";
  private indexTree = "";

  private constructor(
    readonly root: string,
    readonly git: Git,
    private readonly disk: Disk,
  ) {}

  static async open(
    repository: Repository,
    scratchParent: string,
    openSubmodule: (root: string) => Promise<Repository>,
  ): Promise<{ worktree: Worktree; start: Snapshot }> {
    const scratch = fs.mkdtempSync(path.join(scratchParent, "worktree-"));
    const worktree = new Worktree(
      repository.root,
      withPrivateIndex(repository, path.join(scratch, "index")),
      new Disk(repository.root, scratch),
    );
    const isSparse = repository.config.findLast(([key]) => key === "core.sparsecheckout")?.[1] === "true";
    const { listing, status } = await worktree.survey(isSparse);

    const submodules: Snapshot["submodules"] = {};
    for (const name of listing.submodules.filter((name) => fs.existsSync(path.join(repository.root, name, ".git")))) {
      const inner = await Worktree.open(await openSubmodule(path.join(repository.root, name)), scratch, openSubmodule);
      worktree.submodules.set(name, inner.worktree);
      submodules[name] = inner.start;
      for (const folder of inner.worktree.directories) worktree.directories.add(path.join(name, folder));
    }
    worktree.startTree = (await worktree.absorb(status)).tree;
    return { worktree, start: { tree: worktree.startTree, submodules, nested: [] } };
  }

  async snapshot(): Promise<Snapshot> {
    const own = await this.absorb(await readStatus(this.git, { withIgnored: false }));
    const submodules: Snapshot["submodules"] = {};
    for (const [name, submodule] of this.submodules) submodules[name] = await submodule.snapshot();
    return { ...own, submodules };
  }

  async changes(from: Snapshot, to: Snapshot): Promise<Delta[]> {
    const dirtied = [...this.submodules.keys()].filter(
      (name) => !isDeepStrictEqual(from.submodules[name], to.submodules[name]),
    );
    const repositories = [...dirtied, ...to.nested.filter((name) => !from.nested.includes(name))];
    return [
      ...(await diffTrees(this.git, from.tree, to.tree)),
      ...repositories.map(
        (name): Delta => ({ path: name, raw: rawPath(name), kind: "repository", before: NO_ENTRY, after: NO_ENTRY }),
      ),
    ];
  }

  async patch(from: Snapshot, to: Snapshot, prefix = ""): Promise<Buffer> {
    const inner = this.inSubmodules(from, to, (submodule, name, before, after) =>
      submodule.patch(before, after, `${prefix}${name}/`),
    );
    return Buffer.concat(await Promise.all([patchBetween(this.git, from.tree, to.tree, prefix), ...inner]));
  }

  /** `from` must be the latest snapshot. Nested repositories are moved to `rescue`, because no patch holds them. */
  async restore(from: Snapshot, to: Snapshot, rescue: string): Promise<void> {
    await Promise.all(
      this.inSubmodules(from, to, (submodule, name, now, then) =>
        submodule.restore(now, then, path.join(rescue, name)),
      ),
    );
    for (const name of from.nested.filter((name) => !to.nested.includes(name))) {
      fs.cpSync(path.join(this.root, name), path.join(rescue, name), { recursive: true, verbatimSymlinks: true });
      this.disk.remove(rawPath(name));
    }
    const deltas = await diffTrees(this.git, from.tree, to.tree);
    if (deltas.length === 0) return;

    const isStart = to.tree === this.startTree;
    const isSkipped = ({ raw }: Delta): boolean =>
      isStart && this.outsideSparseCheckout.has(raw) && !this.disk.hasOriginal(raw);
    const isAbsent = (delta: Delta): boolean => delta.kind === "deleted" || isSkipped(delta);
    const restored = new Set(deltas.filter((delta) => !isAbsent(delta)).map(({ raw }) => raw));
    for (const { raw } of deltas.filter(isAbsent)) this.disk.remove(raw);
    await stage(this.git, deltas);
    await this.git.bytes(["checkout-index", "--force", "--index", "-z", "--stdin"], nulTerminated([...restored]));
    await updateIndex(
      this.git,
      ["--skip-worktree"],
      deltas.filter(isSkipped).map(({ raw }) => raw),
    );
    if (isStart) this.disk.restoreOriginals(restored);
    this.indexTree = to.tree;
  }

  /** Those of `files` that no snapshot would hold. */
  async ignoredAmong(files: string[]): Promise<Set<string>> {
    const ignored = new Set(files.filter((file) => this.wasIgnored(rawPath(file))));
    let own = files.filter((file) => !ignored.has(file));
    for (const [name, submodule] of this.submodules) {
      const inside = own.filter((file) => file.startsWith(`${name}/`)).map((file) => file.slice(name.length + 1));
      for (const file of await submodule.ignoredAmong(inside)) ignored.add(`${name}/${file}`);
      own = own.filter((file) => !file.startsWith(`${name}/`));
    }
    if (own.length === 0) return ignored;
    // Exit 1 means none. On an error too, a file that is not shown to be ignored goes on counting.
    const { stdout } = await this.git.attempt(
      ["check-ignore", "-z", "--stdin"],
      nulTerminated(own.map((file) => rawPath(`./${file}`))),
    );
    for (const file of stdout.toString().split("\0")) ignored.add(file.slice(2));
    return ignored;
  }

  /** Every file of the latest snapshot, those in submodules too. */
  async files(): Promise<string[]> {
    const inner = [...this.submodules].map(async ([name, submodule]) =>
      (await submodule.files()).map((file) => `${name}/${file}`),
    );
    return (await Promise.all([listFiles(this.git), ...inner])).flat();
  }

  wasUntracked(file: string): boolean {
    return this.untrackedAtStart.has(rawPath(file));
  }

  private async survey(isSparse: boolean): Promise<{ listing: Listing; status: Status }> {
    let [listing, status] = await Promise.all([listIndex(this.git), readStatus(this.git, { withIgnored: true })]);
    // A sparse checkout looks at skipped files by itself. Elsewhere the bit hides a file that Codex can edit.
    const hidden = isSparse ? [] : listing.skipped.filter((raw) => this.disk.has(raw));
    if (hidden.length + listing.assumedUnchanged.length > 0) {
      await updateIndex(this.git, ["--no-assume-unchanged"], listing.assumedUnchanged);
      await updateIndex(this.git, ["--no-skip-worktree"], hidden);
      status = await readStatus(this.git, { withIgnored: true });
    }
    this.outsideSparseCheckout = new Set(isSparse ? listing.skipped : []);
    this.ignoredAtStart = new Set([...status.ignored, ...status.untracked.filter((raw) => raw.endsWith("/"))]);
    this.untrackedAtStart = new Set(status.untracked);
    for (const folder of listing.directories) this.directories.add(folder);
    for (const raw of [...status.changed, ...status.untracked]) this.disk.keepOriginal(raw);
    return { listing, status };
  }

  private async absorb({ changed, untracked }: Status): Promise<Omit<Snapshot, "submodules">> {
    // Rewriting `.gitignore` must not bring an existing `.env` into a commit.
    const appeared = untracked.filter((raw) => !this.wasIgnored(raw));
    const added = appeared.filter((raw) => !raw.endsWith("/"));
    for (const raw of added) addFoldersOf(readable(raw), this.directories);
    // Where a link took a folder's place, git refuses to look for the files beyond it.
    const replaced = new Set(added);
    const displaced = new Set(changed.filter((raw) => foldersOf(raw).some((folder) => replaced.has(folder))));
    await updateIndex(
      this.git,
      ["--add", "--remove", "--replace"],
      [...changed.filter((raw) => !displaced.has(raw)), ...added],
    );
    if (this.indexTree === "" || changed.length + added.length > 0)
      this.indexTree = await this.git.text(["write-tree"]);
    return {
      tree: this.indexTree,
      nested: appeared.filter((raw) => raw.endsWith("/")).map((raw) => readable(raw.slice(0, -1))),
    };
  }

  private wasIgnored(raw: RawPath): boolean {
    return this.ignoredAtStart.has(raw) || foldersOf(raw).some((folder) => this.ignoredAtStart.has(`${folder}/`));
  }

  private inSubmodules<Result>(
    from: Snapshot,
    to: Snapshot,
    visit: (submodule: Worktree, name: string, from: Snapshot, to: Snapshot) => Result,
  ): Result[] {
    return [...this.submodules].flatMap(([name, submodule]) => {
      const [before, after] = [from.submodules[name], to.submodules[name]];
      return before && after ? [visit(submodule, name, before, after)] : [];
    });
  }
}
