// Held edits stay in the checkout, so the next `watch` of that finding must judge from where the first one began.
// Otherwise a weakened test would pass unseen the second time, and a revert could be followed by "no change required".
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import type { Checkout } from "../git/checkout.ts";
import { resolveCommit } from "../git/repository.ts";
import { diffTrees, type TreeEntries } from "../git/trees.ts";
import type { Result } from "../rework/evidence/result.ts";
import { parseJson } from "../text.ts";
import { Attempt, Usage } from "../verdict/evidence.ts";
import type { Finding } from "../verdict/finding.ts";
import { objectionsOf } from "../verdict/second-opinion.ts";

const HeldAttempts = z.object({
  head: z.string().nullable(),
  thread: z.object({ id: z.string(), usage: Usage }).nullable(),
  attempts: z.array(Attempt),
  /** What the changed files held before the first attempt. Their blobs are in a pack beside this. */
  originals: z.array(z.tuple([z.string(), z.object({ mode: z.string(), id: z.string() }).nullable()])),
  /** A diff of the edits that were taken back. */
  abandoned: z.string(),
});
export type HeldAttempts = Omit<z.infer<typeof HeldAttempts>, "originals"> & { originals: TreeEntries };

/** Where the held attempts at this finding in this checkout are kept, without an extension. */
export function heldFileOf(folder: string, root: string, { messages, path: file }: Finding): string {
  const key = JSON.stringify([root, file, messages.map(({ text }) => text)]);
  return path.join(folder, createHash("sha256").update(key).digest("hex"));
}

/** Null if there are none, or if a commit has been made since, which settles what they left. */
export async function loadHeld(file: string, { head, store }: Checkout): Promise<HeldAttempts | null> {
  if (!fs.existsSync(`${file}.json`) || !fs.existsSync(`${file}.pack`)) return null;
  const held = parseJson(HeldAttempts, fs.readFileSync(`${file}.json`, "utf8"));
  if (!held || held.head !== head) return null;
  await store.git.bytes(["unpack-objects", "-q"], fs.readFileSync(`${file}.pack`));
  return { ...held, originals: new Map(held.originals) };
}

export async function saveHeld(file: string, { store }: Checkout, result: Result): Promise<void> {
  const { evidence, change, thread, abandoned } = result;
  const deltas = await diffTrees(store.git, change);
  const held: z.infer<typeof HeldAttempts> = {
    head: await resolveCommit(store.git, "HEAD"),
    thread,
    attempts: evidence.attempts.map(withOnlyAVeto),
    originals: deltas.map(({ raw, before }) => [raw, before]),
    abandoned: abandoned.preview,
  };
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const ids = deltas.flatMap(({ before }) => (before ? `${before.id}\n` : []));
  // Each is renamed into place, so that a gate which is killed leaves no half of one.
  await pipeline(
    store.git.stream(["pack-objects", "-q", "--stdout"], ids.join("")),
    fs.createWriteStream(`${file}.new`),
  );
  fs.renameSync(`${file}.new`, `${file}.pack`);
  fs.writeFileSync(`${file}.new`, JSON.stringify(held));
  fs.renameSync(`${file}.new`, `${file}.json`);
}

export function forgetHeld(file: string): void {
  for (const extension of ["json", "pack"]) fs.rmSync(`${file}.${extension}`, { force: true });
}

/** A second opinion that broke down said nothing about the work, so it may be asked again. A veto stands. */
function withOnlyAVeto(attempt: Attempt): Attempt {
  const objections = attempt.secondOpinion ? objectionsOf(attempt.secondOpinion) : [];
  return objections.some(({ code }) => code === "second_opinion_vetoed")
    ? attempt
    : { ...attempt, secondOpinion: null };
}
