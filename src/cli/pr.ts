// `rework-gate pr`: its flags, and what it prints.
import * as z from "zod";
import { call } from "../library/caller.ts";
import { logLine } from "../render/terminal.ts";
import { parseInputs, Settings, text } from "../rework/environment/settings.ts";
import { cancellation } from "../system/cancellation.ts";
import { blocks } from "../text.ts";
import { PullRequestNumber, ReviewSettings } from "../work/review-settings.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { RepositoryName } from "./github.ts";
import { INTERRUPTED } from "./judge.ts";
import { log, print } from "./output.ts";
import { type Rehearsal, rehearse } from "./rehearse.ts";

const PrFlags = z.object({
  repo: RepositoryName.optional(),
  "evidence-dir": text,
  ...ReviewSettings.shape,
  ...Settings.shape,
});

export async function main(args: string[]): Promise<number> {
  const { options, json, positionals } = parseArguments(args, PrFlags);
  if (positionals.length !== 1) throw usageProblem("`pr` takes the number of one pull request.");
  const { number } = parseInputs(
    z.object({ number: PullRequestNumber }),
    () => positionals[0],
    () => "The pull request's number",
  );

  const signal = cancellation();
  try {
    const rehearsal = await call({ signal, onProgress: log }, (caller) => rehearse(caller, number, options));
    print(json ? JSON.stringify(rehearsal) : logLine(textOf(rehearsal)));
    return signal.aborted ? INTERRUPTED : rehearsal.proceed ? 0 : 1;
  } catch (error) {
    if (signal.aborted) return INTERRUPTED;
    throw error;
  }
}

function textOf({ posts, gate, leftAlone, branch, evidenceDir }: Rehearsal): string {
  return blocks(
    ...posts.map(({ to, body }) => `== ${to === null ? "In the conversation" : `In reply to ${to}`} ==\n\n${body}`),
    leftAlone.map(({ url, why }) => `Left alone: ${url} ${why}`).join("\n"),
    [
      `rework-gate would be: ${gate.state}. ${gate.description}.`,
      branch && `The fixes are on the local branch ${branch}.`,
      evidenceDir && `Evidence: ${evidenceDir}`,
      "Nothing was written to GitHub.",
    ]
      .filter(Boolean)
      .join("\n"),
  );
}
