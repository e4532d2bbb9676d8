import type { Assessment } from "../gate/assess.ts";
import { GATE_NAME } from "../gate/gate.ts";
import type { Note } from "../gate/judge.ts";
import type { GateStatus } from "../gate/pull-request.ts";
import { blocks } from "../text.ts";
import { bullets, code, link } from "./markdown.ts";
import { type Run, runReport } from "./run-report.ts";

/** Half of GitHub's 1 MiB, which leaves room for the notes. */
const LONGEST_REPORT = 2 ** 19;
const MOST_NOTES = 500;

export function stepSummary(
  gate: GateStatus,
  { flags, offered, waiting, capped, leftAlone, ignoredCommands, unlistedBots }: Assessment,
  run: Run | undefined,
): string {
  const notes = (title: string, label: string, items: Note[]): string | false =>
    items.length > 0 &&
    blocks(`#### ${title}`, bullets(items.slice(0, MOST_NOTES).map(({ url, why }) => `${link(label, url)}: ${why}`)));
  return blocks(
    run && runReport(run, LONGEST_REPORT),
    `### ${code(GATE_NAME)}: ${gate.state}`,
    `${gate.description}.`,
    notes(
      "Flagged",
      "Verdict",
      flags.map(({ url, reviewer }) => ({ url, why: `on a finding by ${code(reviewer)}.` })),
    ),
    notes("Waiting", "Finding", [
      ...waiting.map(({ origin: { url }, isUnsorted }) => ({
        url,
        why: isUnsorted ? "to be sorted." : "for a rework.",
      })),
      ...offered.map(({ url }) => ({ url, why: "for `/rework apply`." })),
      ...capped.flatMap(({ bot, urls }) =>
        urls.map((url) => ({ url, why: `for a person: ${code(bot)} has had its rounds.` })),
      ),
    ]),
    notes("Left alone", "Finding", leftAlone),
    notes("Commands without effect", "Command", ignoredCommands),
    unlistedBots.length > 0 &&
      `Bots that were passed over: ${unlistedBots.map(code).join(", ")}. To hear one, put that login in \`allow-bot-users\`.`,
  );
}
