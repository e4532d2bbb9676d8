import { ReworkFlags } from "../library/options.ts";
import { reworkFor } from "../library/rework.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { findingFile, judge } from "./judge.ts";

export async function main(args: string[]): Promise<number> {
  const { options, json, positionals } = parseArguments(args, ReworkFlags.extend({ finding: findingFile }));
  if (positionals.length > 0)
    throw usageProblem(
      `\`run\` takes no argument such as ${JSON.stringify(positionals[0])}: the finding goes in --finding.`,
    );
  return judge(options.finding, json, (caller, finding) => reworkFor(caller, finding, options));
}
