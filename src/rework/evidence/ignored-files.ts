// What git ignores is often private, so its content must not come out by way of another file.
import path from "node:path";
import type { DeltaText } from "../../git/blobs.ts";
import { type Checkout, wasIgnored } from "../../git/checkout.ts";
import { rawPath, readable, statOf } from "../../git/raw-path.ts";
import { linesOnlyIn, significantLines } from "../../verdict/substance.ts";
import { isCache } from "../../workspace/caches.ts";
import { readVersion } from "../../workspace/file-version.ts";
import { readingsOf, type WorkingDirectory } from "./reported-paths.ts";

const LARGEST_FILE = 2 ** 20;
const MOST_FILES = 500;
/** Less than this, such as `}` or `true`, is in any file. */
const SHORTEST_COPY = 8;

/** An ignored file as it is in the checkout. */
export type IgnoredFile = { lines: Set<string> };

/** The files that are ignored one by one, and those in ignored folders that a command names. */
export function ignoredFilesInReach(
  checkout: Checkout,
  commands: string[],
  workingDirectory: WorkingDirectory,
): IgnoredFile[] {
  const words = new Set(commands.flatMap((command) => command.match(/[^\s"'`;|&<>()=\\]*\/[^\s"'`;|&<>()\\]+/g) ?? []));
  const named = [...words]
    .flatMap((word) => readingsOf(word, workingDirectory))
    .filter((file) => wasIgnored(checkout, rawPath(file)));
  const single = [...checkout.ignored].filter((raw) => !raw.endsWith("/")).map(readable);
  return [...new Set([...named, ...single])]
    .filter((file) => !isCache(file))
    .slice(0, MOST_FILES)
    .map((file) => ({ lines: new Set(trimmed(significantLines(readText(checkout, file)))) }));
}

/** Whether a change adds the whole of an ignored file, or is a new file with nothing but lines of one. */
export function isCopyOfIgnored({ kind, text }: DeltaText, files: IgnoredFile[]): boolean {
  if (!text) return false;
  const added = trimmed(linesOnlyIn(text.after, text.before));
  const known = new Set(added);
  return files.some(({ lines }) => {
    const isWhole = isLongEnough([...lines]) && lines.isSubsetOf(known);
    return isWhole || (kind === "added" && isLongEnough(added) && known.isSubsetOf(lines));
  });
}

/** Stricter, for what is only shown: whether a change adds any line of an ignored file. */
export function quotesIgnored({ text }: DeltaText, files: IgnoredFile[]): boolean {
  const added = text ? trimmed(linesOnlyIn(text.after, text.before)) : [];
  return added.some((line) => isLongEnough([line]) && files.some(({ lines }) => lines.has(line)));
}

function readText({ repository }: Checkout, file: string): string {
  const absolute = path.join(repository.root, file);
  const version = (statOf(absolute)?.size ?? 0) <= LARGEST_FILE ? readVersion(absolute) : undefined;
  return version?.kind === "link" ? "" : new TextDecoder().decode(version?.content);
}

function trimmed(lines: string[]): string[] {
  return lines.map((line) => line.trim());
}

function isLongEnough(lines: string[]): boolean {
  return lines.reduce((length, line) => length + line.length, 0) >= SHORTEST_COPY;
}
