// What `run` and `watch` have in common.
import * as z from "zod";
import type { Verdict } from "../library/api.ts";
import { type Caller, call } from "../library/caller.ts";
import { LONGEST_FINDING_KIB } from "../library/given-finding.ts";
import { cancellation } from "../system/cancellation.ts";
import { log, printVerdict } from "./output.ts";
import { readText } from "./read-text.ts";

export const INTERRUPTED = 130;

export const findingFile = z.string("Give the file that holds the reviewer's text, or - for standard input.");

/** Reads the finding, has `job` judge it, prints the verdict and gives the exit code. */
export async function judge(
  file: string,
  json: boolean,
  job: (caller: Caller, finding: string) => Promise<Verdict>,
): Promise<number> {
  const finding = await readText(file, "finding", LONGEST_FINDING_KIB);
  const signal = cancellation();
  try {
    const exitCode = printVerdict(await call({ signal, onProgress: log }, (caller) => job(caller, finding)), json);
    return signal.aborted && exitCode !== 0 ? INTERRUPTED : exitCode;
  } catch (error) {
    if (signal.aborted) return INTERRUPTED;
    throw error;
  }
}
