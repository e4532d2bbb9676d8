// Artifacts expire, so what a later job needs of a rework is kept in the post that tells of it.
import * as z from "zod";
import { pack, unpack } from "../compression.ts";
import { parseJson } from "../text.ts";
import { isMarked, MARK } from "./record.ts";

const Stored = z.object({
  finding: z.string(),
  summary: z.string(),
  subject: z.string(),
  /** What it was held for. */
  objections: z.array(z.string()),
  /** One character a byte, as a patch need not be UTF-8. */
  patch: z.string().nullable(),
});

/** `patch` is there exactly when the post offers `/rework apply`. */
export type SavedRework = Omit<z.infer<typeof Stored>, "patch"> & { patch: Buffer | null };

const OPENING = `${MARK}saved `;
export const LARGEST_SAVED_PATCH = 2 ** 20;

export function hideSavedRework(saved: SavedRework): string {
  const stored = { ...saved, patch: saved.patch?.toString("latin1") ?? null };
  return `${OPENING}${pack(JSON.stringify(stored))} -->`;
}

/** Only the hidden lines at the very top count. Below them is text from a model. */
export function savedReworksIn(body: string): SavedRework[] {
  const lines = body.split("\n");
  const firstVisible = lines.findIndex((line) => !isMarked(line));
  return lines
    .slice(0, firstVisible < 0 ? undefined : firstVisible)
    .filter((line) => line.startsWith(OPENING))
    .flatMap((line) => {
      const stored = parseJson(Stored, unpack(line.slice(OPENING.length, line.indexOf(" -->"))));
      return stored ? [{ ...stored, patch: stored.patch === null ? null : Buffer.from(stored.patch, "latin1") }] : [];
    });
}
