// Held edits stay in the checkout, so the next `watch` there must judge from where the first one began.
// Otherwise a weakened test would pass unseen the second time, and a revert could be followed by "no change required".
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import { digestOf } from "../digest.ts";
import type { Checkout } from "../git/checkout.ts";
import { parseJson } from "../text.ts";
import { Attempt, Usage } from "../verdict/evidence.ts";
import { objectionsOf } from "../verdict/second-opinion.ts";

const HeldAttempts = z.object({
  /** HEAD after the last attempt, and before the first. */
  head: z.string().nullable(),
  base: z.string().nullable(),
  finding: z.string(),
  thread: z.object({ id: z.string(), usage: Usage }).nullable(),
  /** None while the command runs, and so for good if the gate is killed. */
  attempts: z.array(Attempt),
  /**
   * What the changed files held before the first attempt. With no attempt, what any file held that differed from HEAD.
   * Their blobs are in a pack beside this.
   */
  originals: z.array(z.tuple([z.string(), z.object({ mode: z.string(), id: z.string() }).nullable()])),
  newIgnoredFiles: z.array(z.string()),
  /** A diff of the edits that were taken back. */
  abandoned: z.string(),
});
export type HeldAttempts = z.infer<typeof HeldAttempts>;
/** `file` has no extension. */
export type SavedAttempts = HeldAttempts & { file: string };

function folderOf(heldFolder: string, { repository }: Checkout): string {
  return path.join(heldFolder, digestOf(repository.root));
}

/** Oldest first. A commit that has been made since settles what they left. */
export async function loadHeld(heldFolder: string, checkout: Checkout): Promise<SavedAttempts[]> {
  const folder = folderOf(heldFolder, checkout);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const all: SavedAttempts[] = [];
  for (const name of fs
    .readdirSync(folder)
    .filter((each) => each.endsWith(".json"))
    .sort()) {
    const file = path.join(folder, path.basename(name, ".json"));
    const held = parseJson(HeldAttempts, fs.readFileSync(`${file}.json`, "utf8"));
    if (held?.head === checkout.head && fs.existsSync(`${file}.pack`)) {
      await checkout.store.git.bytes(["unpack-objects", "-q"], fs.readFileSync(`${file}.pack`));
      all.push({ ...held, file });
    } else forgetHeld({ file });
  }
  return all;
}

export async function saveHeld(heldFolder: string, checkout: Checkout, held: HeldAttempts): Promise<SavedAttempts> {
  const file = path.join(folderOf(heldFolder, checkout), `${Date.now()}-${randomUUID()}`);
  const ids = held.originals.flatMap(([, entry]) => (entry ? `${entry.id}\n` : []));
  await pipeline(
    checkout.store.git.stream(["pack-objects", "-q", "--stdout"], ids.join("")),
    fs.createWriteStream(`${file}.pack`),
  );
  // Renamed into place, so that a gate which is killed leaves no half of one.
  fs.writeFileSync(`${file}.new`, JSON.stringify({ ...held, attempts: held.attempts.map(withOnlyAVeto) }));
  fs.renameSync(`${file}.new`, `${file}.json`);
  return { ...held, file };
}

export function forgetHeld({ file }: { file: string }): void {
  for (const extension of ["json", "pack"]) fs.rmSync(`${file}.${extension}`, { force: true });
}

/** A second opinion that broke down said nothing about the work, so it may be asked again. A veto stands. */
function withOnlyAVeto(attempt: Attempt): Attempt {
  const objections = attempt.secondOpinion ? objectionsOf(attempt.secondOpinion) : [];
  return objections.some(({ code }) => code === "second_opinion_vetoed")
    ? attempt
    : { ...attempt, secondOpinion: null };
}
