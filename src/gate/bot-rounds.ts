// A bot that reviews every push and a Codex that answers every review would never stop.
import { isSamePerson } from "./people.ts";
import { versionOf } from "./pull-request.ts";
import { runIdOf } from "./record.ts";
import type { RecordHistory } from "./record-history.ts";
import { isByBot, type ReworkRequest } from "./state.ts";

export const BOT_ROUNDS = 3;

/** Findings that wait for a person, because their bot has had its rounds. `notice` names the post that says so. */
export type Capped = { bot: string; notice: string; urls: string[] };

/** The bot that asks, if nobody else does and it had had its rounds when it asked. */
export function cappedBotOf({ by }: ReworkRequest, { posted }: RecordHistory): string | null {
  if (!isByBot(by)) return null;
  const rounds = posted.filter(
    ({ post, record }) =>
      post.at <= versionOf(by) &&
      record.findings.some(({ reviewer, askedBy = reviewer, claim }) => !claim && isSamePerson(askedBy, by.author)),
  );
  return new Set(rounds.map(({ record }) => runIdOf(record))).size >= BOT_ROUNDS ? by.author : null;
}

/** Each bot is told of once, and again only after people have had its findings reworked or waived. */
export function cappedByBot(findings: { bot: string; url: string }[], { posted }: RecordHistory): Capped[] {
  return [...Map.groupBy(findings, ({ bot }) => bot)].map(([bot, own]) => {
    const since = posted.filter(
      ({ record }) => record.waivers.length > 0 || record.findings.some(({ reviewer }) => isSamePerson(reviewer, bot)),
    );
    return { bot, notice: `rounds of ${bot} ${since.length}`, urls: own.map(({ url }) => url) };
  });
}
