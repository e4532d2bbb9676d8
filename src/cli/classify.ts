import fs from "node:fs";
import { call } from "../library/caller.ts";
import { classifyLog, replay } from "../library/classify.ts";
import { ExitCodeFlag } from "../library/options.ts";
import { text } from "../rework/environment/settings.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { log, printVerdict } from "./output.ts";
import { readBytes } from "./read-text.ts";

const LONGEST_PATCH_KIB = 64 * 1024;

export async function main(args: string[]): Promise<number> {
  const { options, json, positionals } = parseArguments(args, ExitCodeFlag.extend({ diff: text }));
  const { diff: patchFile, "exit-code": exitCode } = options;
  const [source] = positionals;
  if (source === undefined || positionals.length > 1)
    throw usageProblem("`classify` takes one evidence directory or one log.");

  if (fs.statSync(source, { throwIfNoEntry: false })?.isDirectory()) {
    if (patchFile !== undefined || exitCode !== undefined)
      throw usageProblem("An evidence directory holds its own diff and exit code.");
    return printVerdict(await call({}, async (caller) => replay(caller, source)), json);
  }
  const diff = patchFile && new TextDecoder().decode(await readBytes(patchFile, "patch", LONGEST_PATCH_KIB));
  const given = { log: source === "-" ? process.stdin : source, diff };
  const verdict = await call({ onProgress: log }, (caller) => classifyLog(caller, given, options));
  return printVerdict(verdict, json);
}
