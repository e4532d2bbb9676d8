// Which held attempts a new one is judged together with.
import type { RawPath } from "../git/raw-path.ts";
import { isSameEntry, type TreeEntries } from "../git/trees.ts";
import { oneLine } from "../text.ts";
import type { Attempt } from "../verdict/evidence.ts";
import type { Finding } from "../verdict/finding.ts";
import type { SavedAttempts } from "./held-attempts.ts";
import type { LiveCheckout } from "./live-checkout.ts";

export type EarlierAttempts = {
  saved: SavedAttempts[];
  attempts: Attempt[];
  originals: TreeEntries;
  newIgnoredFiles: RawPath[];
  abandoned: string;
};

export function wordsOf({ messages }: Finding): string {
  return oneLine(messages.map(({ text }) => text).join(" "));
}

/** Those whose edits are still there, whatever they were for, and those of this thread at this finding. */
export async function earlierAttempts(
  held: SavedAttempts[],
  live: LiveCheckout,
  { finding, threadId }: { finding: Finding; threadId: string },
): Promise<EarlierAttempts> {
  const words = wordsOf(finding);
  const saved: SavedAttempts[] = [];
  let originals: TreeEntries = new Map();
  for (const each of held) {
    const left = await editsLeftBy(each, live);
    const isResumed = each.thread?.id === threadId && (words.includes(each.finding) || each.finding.includes(words));
    if (left.size === 0 && !isResumed) continue;
    saved.push(each);
    originals = new Map([...(each.attempts.length > 0 ? each.originals : left), ...originals]);
  }
  return {
    saved,
    attempts: saved.flatMap(({ attempts }) => attempts),
    originals,
    newIgnoredFiles: saved.flatMap(({ newIgnoredFiles }) => newIgnoredFiles),
    abandoned: saved.findLast(({ abandoned }) => abandoned)?.abandoned ?? "",
  };
}

/** The originals of the files that still differ from them. */
async function editsLeftBy({ attempts, originals }: SavedAttempts, live: LiveCheckout): Promise<TreeEntries> {
  const known = new Map([...(attempts.length > 0 ? [] : (await live.dirt()).inHead), ...originals]);
  const found = await live.atStart([...known.keys()]);
  return new Map(known.entries().filter(([raw, original]) => !isSameEntry(original, found.get(raw))));
}
