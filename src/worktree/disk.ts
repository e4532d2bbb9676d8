import fs from "node:fs";
import path from "node:path";
import { type RawPath, rawPath } from "./git.ts";
import { foldersOf } from "./private-index.ts";
import { isInside } from "./search-path.ts";

/** What putting a worktree back needs beyond git. */
export class Disk {
  /** Uncommitted files byte for byte: a round trip through git could change their line ends and permissions. */
  private readonly originals = new Map<RawPath, string>();

  constructor(
    private readonly root: string,
    private readonly scratch: string,
  ) {}

  has(raw: RawPath): boolean {
    return fs.existsSync(this.locate(raw));
  }

  keepOriginal(raw: RawPath): void {
    if (!this.has(raw) || !fs.lstatSync(this.locate(raw)).isFile()) return;
    const copy = path.join(this.scratch, `original-${this.originals.size}`);
    fs.copyFileSync(this.locate(raw), copy, fs.constants.COPYFILE_FICLONE);
    this.originals.set(raw, copy);
  }

  hasOriginal(raw: RawPath): boolean {
    return this.originals.has(raw);
  }

  /** `rewritten` files have lost their permissions, even where their bytes are right. */
  restoreOriginals(rewritten: Set<RawPath>): void {
    for (const [raw, original] of this.originals) {
      const differs = rewritten.has(raw) || !fs.readFileSync(original).equals(fs.readFileSync(this.locate(raw)));
      if (differs) fs.copyFileSync(original, this.locate(raw));
    }
  }

  /** Folders that this leaves empty go too, as with git. */
  remove(raw: RawPath): void {
    fs.rmSync(this.locate(raw), { recursive: true, force: true });
    for (const folder of foldersOf(raw)
      .map((name) => this.locate(name))
      .reverse()) {
      if (isInside(folder.toString(), process.cwd()) || fs.readdirSync(folder).length > 0) return;
      fs.rmdirSync(folder);
    }
  }

  private locate(raw: RawPath): Buffer {
    return Buffer.from(`${rawPath(this.root)}/${raw}`, "latin1");
  }
}
