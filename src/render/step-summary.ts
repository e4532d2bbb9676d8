import type { Assessment } from "../gate/assess.ts";
import { GATE_NAME } from "../gate/gate.ts";
import type { Conversation, GateStatus } from "../gate/pull-request.ts";
import type { Standing } from "../gate/standing.ts";
import { blocks, cut } from "../text.ts";
import { totalUsage, type Usage } from "../verdict/evidence.ts";
import { bullets, code, link, table } from "./markdown.ts";
import { type Run, runReport } from "./run-report.ts";

/** Half of GitHub's 1 MiB, which leaves room for the rest. */
const LONGEST_REPORT = 2 ** 19;
const MOST_ROWS = 700;
const ORDER: Standing["state"][] = ["Flagged", "Waiting", "Reworked", "Confirmed", "Cleared", "Left alone"];

export function stepSummary(
  { pull, assessment, gate }: { pull: Conversation; assessment: Assessment; gate: GateStatus },
  run: Run | undefined,
): string {
  const { standings, ignoredCommands, unlistedBots } = assessment;
  const rows = standings
    .toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state))
    .slice(0, MOST_ROWS)
    .map(({ url, path, author, state, detail }) => [
      link(path === null ? "post" : code(cut(path, 200)), url),
      code(author ?? ""),
      state,
      detail,
    ]);
  const commands = ignoredCommands.slice(-20).map(({ url, why }) => `${link("Command", url)}: ${why}`);
  return blocks(
    `### ${code(GATE_NAME)}: ${gate.state}`,
    `${gate.description}.`,
    rows.length > 0 && table(["Source", "By", "State", "Detail"], rows),
    unlistedBots.length > 0 &&
      `Bots that were passed over: ${unlistedBots.map(code).join(", ")}. To hear one, put that login in \`allow-bot-users\`.`,
    commands.length > 0 && blocks("Commands without effect:", bullets(commands)),
    tokens(pull.sortingUsage, run),
    run && runReport(run, LONGEST_REPORT, run.record.findings, undefined, { hasOverview: false }),
  );
}

function tokens(sorting: Usage | undefined, run: Run | undefined): string | false {
  const attempts = run?.record.findings.flatMap((finding) => finding.attempts) ?? [];
  const line = (
    what: string,
    { inputTokens, cachedInputTokens, cacheWriteInputTokens = 0, outputTokens }: Usage,
  ): string => {
    const [input, cached, written, output] = [inputTokens, cachedInputTokens, cacheWriteInputTokens, outputTokens].map(
      (count) => count.toLocaleString("en-US"),
    );
    return `${what}: ${input} input tokens, of which ${cached} were cached and ${written} written to the cache; ${output} output tokens.`;
  };
  const model = run?.record.model ? ` with ${code(run.record.model)}` : "";
  const lines = [
    ...(sorting ? [line("Sorting", sorting)] : []),
    ...(attempts.length > 0
      ? [line(`Reworks and checks${model}`, totalUsage(attempts.map(({ usage }) => usage)))]
      : []),
  ];
  return lines.length > 0 && bullets(lines);
}
