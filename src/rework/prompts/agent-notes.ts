import path from "node:path";
import { readTexts } from "../../git/blobs.ts";
import type { Checkout } from "../../git/checkout.ts";
import { foldersOf } from "../../system/paths.ts";
import { cut } from "../../text.ts";
import type { Finding } from "../../verdict/finding.ts";
import { readVersion } from "../../workspace/file-version.ts";

/** As much as Codex reads by default. */
const LONGEST_NOTES = 32 * 1024;

export type AgentNotes = { path: string; text: string }[];

/**
 * The AGENTS.md of each folder from the root down to the working directory and to the finding's file.
 * Codex does not load them itself from a project that is marked untrusted.
 */
export async function readAgentNotes(checkout: Checkout, tree: string, finding: Finding): Promise<AgentNotes> {
  const { root, directory } = checkout.repository;
  const folders = new Set([
    ".",
    ...foldersOf(path.join(path.relative(root, directory), "file")),
    ...foldersOf(finding.path ?? ""),
  ]);
  const files = [...folders].flatMap((folder) => [
    path.join(folder, "AGENTS.override.md"),
    path.join(folder, "AGENTS.md"),
  ]);
  const untracked = (file: string): string | undefined => {
    const version = checkout.ignored.has(file) ? undefined : readVersion(path.join(root, file));
    return version?.kind === "link" ? undefined : version?.content?.toString();
  };
  const texts = (await readTexts(checkout.store.git, tree, files)).map(
    (text, index) => text ?? untracked(files[index] ?? ""),
  );
  return files.flatMap((file, index) => {
    const isOverridden = index % 2 === 1 && Boolean(texts[index - 1]);
    const text = texts[index];
    return text && !isOverridden ? [{ path: file, text: cut(text, LONGEST_NOTES) }] : [];
  });
}
