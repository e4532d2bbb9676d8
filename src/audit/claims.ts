// How often each author's "fixed" was true.
import type { AuditedClaim } from "./history.ts";
import { groupBy, type Rate, share } from "./statistics.ts";

/** A claim counts once for each thread and author, however often it was checked. */
export type ClaimsOfAuthor = { author: string; confirmedAtOnce: Rate; confirmed: Rate };

export function claimsByAuthor(checks: AuditedClaim[]): ClaimsOfAuthor[] {
  const oldestFirst = checks.toSorted((a, b) => a.at.localeCompare(b.at));
  const claims = [...groupBy(oldestFirst, ({ id }) => id).values()];
  return [...groupBy(claims, ([first]) => first.by)]
    .map(([author, own]) => ({
      author,
      confirmedAtOnce: share(own, ([first]) => first.isConfirmed),
      confirmed: share(own, (all) => all.at(-1)?.isConfirmed === true),
    }))
    .sort((a, b) => b.confirmed.total - a.confirmed.total || a.author.localeCompare(b.author));
}
