import { WatchFlags } from "../library/options.ts";
import { watchFor } from "../library/watch.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { findingFile, judge } from "./judge.ts";

const LINE_FEED = 10;

export async function main(args: string[]): Promise<number> {
  // Without `--`, the command's own `--json` or `--model` would be taken for the gate's.
  const end = args.indexOf("--");
  const command = args.slice(end + 1);
  if (end === -1 || command.length === 0)
    throw usageProblem(
      "`watch` needs your command after `--`, as in: watch --finding FILE -- codex exec --json PROMPT.",
    );
  const { options, json, positionals } = parseArguments(
    args.slice(0, end),
    WatchFlags.extend({ finding: findingFile }),
  );
  if (positionals.length > 0)
    throw usageProblem(`${JSON.stringify(positionals[0])} is no flag, and stands before \`--\`.`);

  // With --json, standard output holds the verdict and nothing else.
  const streams = { stdout: json ? process.stderr : process.stdout, stderr: process.stderr };
  let isLineOpen = false;
  const onOutput = (chunk: Uint8Array, stream: keyof typeof streams): void => {
    if (streams[stream] === process.stdout) isLineOpen = chunk.at(-1) !== LINE_FEED;
    streams[stream].write(chunk);
  };
  return judge(options.finding, json, async (caller, finding) => {
    const verdict = await watchFor(caller, { finding, command, stdin: "inherit", onOutput }, options);
    if (isLineOpen) process.stdout.write("\n");
    return verdict;
  });
}
