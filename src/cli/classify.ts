import fs from "node:fs";
import { parsePatch } from "diff";
import * as z from "zod";
import { eachLine } from "../codex/lines.ts";
import { Transcript } from "../codex/transcript.ts";
import { messageOf, Problem } from "../problem.ts";
import { findEvidence, readEvidence } from "../rework/evidence-directory.ts";
import { keyword, text } from "../rework/settings.ts";
import { withUnixLineEnds } from "../text.ts";
import { classify, worstOf } from "../verdict/classify.ts";
import type { Change, Evidence } from "../verdict/evidence.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { log, printVerdict } from "./output.ts";
import { bytesOf, readBytes } from "./read-text.ts";

const LONGEST_PATCH_KIB = 64 * 1024;

const REFUSALS = {
  rollout: ["one of Codex's rollout files, which cannot be judged", "Give what `codex exec --json` prints instead."],
  old_json: [
    "the `--json` of an old Codex, which cannot be judged",
    "Update Codex, and run `codex exec --json` again.",
  ],
  unknown: ["not a Codex log", "Give the output of `codex exec --json`, one event a line, in UTF-8."],
} as const;

const ClassifyFlags = z.object({
  "exit-code": keyword
    .regex(/^-?\d{1,10}$/, "Give the number that Codex exited with.")
    .transform(Number)
    .optional(),
  diff: text,
});

export async function main(args: string[]): Promise<number> {
  const { options, json, positionals } = parseArguments(args, ClassifyFlags);
  const [source] = positionals;
  if (source === undefined || positionals.length > 1)
    throw usageProblem("`classify` takes one evidence directory or one log.");
  if (!fs.statSync(source, { throwIfNoEntry: false })?.isDirectory()) {
    const diff = options.diff === undefined ? [] : await changesIn(options.diff);
    return printVerdict(
      { evidence: await evidenceInLog(source, options["exit-code"] ?? 0, diff), directory: null },
      json,
    );
  }

  if (options.diff !== undefined || options["exit-code"] !== undefined)
    throw usageProblem("An evidence directory holds its own diff and exit code.");
  const all = findEvidence(source).map((directory) => {
    const evidence = readEvidence(directory);
    return { directory, evidence, ...classify(evidence) };
  });
  const worst = worstOf(all);
  if (!worst)
    throw new Problem(
      `${source} holds no evidence.json.`,
      "Give a directory that `rework-gate run` or the Action wrote.",
    );
  return printVerdict(worst, json, all);
}

/** A log alone cannot prove "no change required": its citations cannot be checked. */
async function evidenceInLog(file: string, exitCode: number, diff: Change[]): Promise<Evidence> {
  const transcript = new Transcript();
  await eachLine(bytesOf(file), (line) => transcript.read(line));
  const { firstBrokenLine, firstQuotingLine, otherFormat } = transcript;
  if (firstBrokenLine && !otherFormat)
    log(`Line ${firstBrokenLine} of ${file} is cut off or is not JSON, so its event counts as missing.`);
  if (firstQuotingLine)
    log(
      `Line ${firstQuotingLine} of ${file} has other words before its event than the log's first has, so it can only count against the run.`,
    );
  if (!transcript.isCodexLog) {
    const [what, remedy] = REFUSALS[otherFormat ?? "unknown"];
    throw new Problem(`${file} is ${what}.`, remedy);
  }

  const attempt = transcript.toAttempt({
    exitCode,
    signal: null,
    stopped: null,
    turn: transcript.turn,
    error: transcript.error,
  });
  // The log does not say where the checkout was.
  const inDiff = (written: string): string =>
    diff.find(({ path }) => written === path)?.path ??
    diff.find(({ path }) => written.endsWith(`/${path}`))?.path ??
    written;
  const report = attempt.report && { ...attempt.report, changed_files: attempt.report.changed_files.map(inDiff) };

  return {
    attempts: [{ ...attempt, report, diff, trace: { ...attempt.trace, edits: transcript.edits } }],
    obstacles: [],
  };
}

async function changesIn(file: string): Promise<Change[]> {
  const patch = withUnixLineEnds(new TextDecoder().decode(await readBytes(file, "patch", LONGEST_PATCH_KIB)));
  if (patch.trim() === "") return [];
  const notAPatch = (detail: string): Problem =>
    new Problem(`${file} is not a patch${detail}.`, "Give the output of `git diff`, in UTF-8.");
  const parse = (): ReturnType<typeof parsePatch> => {
    try {
      return parsePatch(patch);
    } catch (error) {
      throw notAPatch(` (${messageOf(error).slice(0, 100)})`);
    }
  };
  const changes = parse().flatMap(({ oldFileName, newFileName, isCreate, isDelete, isCopy }) => {
    const pathOf = (name: string | undefined): string | undefined =>
      name === "/dev/null" ? undefined : name?.replace(/^[ab]\//, "");
    const [from, to] = [
      isCreate || isCopy ? undefined : pathOf(oldFileName),
      isDelete ? undefined : pathOf(newFileName),
    ];
    const change = (path: string | undefined, kind: Change["kind"]): Change[] =>
      path ? [{ path, kind, generated: false }] : [];
    return from === to ? change(to, "modified") : [...change(from, "deleted"), ...change(to, "added")];
  });
  if (changes.length === 0) throw notAPatch("");
  return changes;
}
