import path from "node:path";
import type { Briefing } from "../codex/prompts.ts";
import { cut } from "../text.ts";
import { foldersOf } from "../worktree/private-index.ts";
import { readTexts } from "../worktree/trees.ts";
import type { Assignment } from "./job.ts";

/** As much as Codex reads by default. */
const LONGEST_NOTES = 32 * 1024;

/** The AGENTS.md of each folder from the root down to the working directory and to the finding's file. */
export async function readAgentNotes({
  workshop,
  worktree,
  before,
  finding,
}: Assignment): Promise<Briefing["agentNotes"]> {
  const { root, directory } = workshop.repository;
  const folders = [
    ...new Set([
      ".",
      ...foldersOf(path.join(path.relative(root, directory), "file")),
      ...foldersOf(finding.path ?? ""),
    ]),
  ];
  const files = folders.flatMap((folder) => [path.join(folder, "AGENTS.override.md"), path.join(folder, "AGENTS.md")]);
  const texts = await readTexts(worktree.git, before.tree, files);
  return files.flatMap((file, index) => {
    const isOverridden = index % 2 === 1 && Boolean(texts[index - 1]);
    const text = texts[index];
    return text && !isOverridden ? [{ path: file, text: cut(text, LONGEST_NOTES) }] : [];
  });
}
