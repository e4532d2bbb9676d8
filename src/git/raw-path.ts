import fs from "node:fs";

/** A path's bytes, one character each. File names need not be UTF-8, and git must get back what it gave. */
export type RawPath = string;

export function readable(raw: RawPath): string {
  return Buffer.from(raw, "latin1").toString();
}

export function rawPath(file: string): RawPath {
  return Buffer.from(file).toString("latin1");
}

export function nulTerminated(items: RawPath[]): Buffer {
  return Buffer.from(items.map((item) => `${item}\0`).join(""), "latin1");
}

/** In the quotes that git reads in `fast-import`. */
export function quoted(raw: RawPath): string {
  return `"${raw.replace(/[^ -~]|["\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

export function locate(root: string, raw: RawPath): Buffer {
  return Buffer.from(`${rawPath(root)}/${raw}`, "latin1");
}

export function statOf(file: string | Buffer): fs.BigIntStats | undefined {
  try {
    return fs.lstatSync(file, { bigint: true, throwIfNoEntry: false });
  } catch {
    // A file has taken the place of one of its folders.
    return undefined;
  }
}

/** Whether git could hold it. */
export function isFileOrLink(stats: fs.BigIntStats | undefined): stats is fs.BigIntStats {
  return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}

/** Differs whenever the file has been written or replaced. */
export function stampOf(stats: fs.BigIntStats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : "";
}
