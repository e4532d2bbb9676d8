import fs from "node:fs";
import path from "node:path";

/** Codex's sandbox makes these as empty folders around every command, so that it can protect them. */
export const SANDBOX_PLACEHOLDERS = [".git", ".agents", ".codex", ".aws"];

/** A sandbox that is killed may leave them. The function returned removes those that are new and empty. */
export function guardAgainstPlaceholders(folders: string[]): () => void {
  const absent = folders
    .flatMap((folder) => SANDBOX_PLACEHOLDERS.map((name) => path.join(folder, name)))
    .filter((file) => !fs.existsSync(file));
  return () => {
    for (const file of absent) {
      if (fs.lstatSync(file, { throwIfNoEntry: false })?.isDirectory() && fs.readdirSync(file).length === 0)
        fs.rmdirSync(file);
    }
  };
}
