// What `run` and `watch` have in common.
import * as z from "zod";
import type { FindingOptions, Verdict } from "../api.ts";
import { cancellation } from "../cancellation.ts";
import { LONGEST_FINDING_KIB } from "../library/given-finding.ts";
import { log, printVerdict } from "./output.ts";
import { readText } from "./read-text.ts";

const INTERRUPTED = 130;

export const findingFile = z.string("Give the file that holds the reviewer's text, or - for standard input.");

/** Reads the finding, has `job` judge it, prints the verdict and gives the exit code. */
export async function judge(
  file: string,
  json: boolean,
  job: (options: Pick<FindingOptions, "finding" | "signal" | "onProgress">) => Promise<Verdict>,
): Promise<number> {
  const finding = await readText(file, "finding", LONGEST_FINDING_KIB);
  const signal = cancellation();
  try {
    const exitCode = printVerdict(await job({ finding, signal, onProgress: log }), json);
    return signal.aborted && exitCode !== 0 ? INTERRUPTED : exitCode;
  } catch (error) {
    if (signal.aborted) return INTERRUPTED;
    throw error;
  }
}
