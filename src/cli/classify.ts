import fs from "node:fs";
import { parsePatch } from "diff";
import * as z from "zod";
import { eachLine } from "../codex/lines.ts";
import { Transcript } from "../codex/transcript.ts";
import { messageOf, Problem } from "../problem.ts";
import { findEvidence, readEvidence } from "../rework/evidence-directory.ts";
import { filesNamed } from "../rework/reported-paths.ts";
import { keyword, text } from "../rework/settings.ts";
import { withUnixLineEnds } from "../text.ts";
import { classify, worstOf } from "../verdict/classify.ts";
import { withOutage } from "../verdict/ending.ts";
import type { Change, Evidence } from "../verdict/evidence.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { log, printVerdict } from "./output.ts";
import { bytesOf, readBytes } from "./read-text.ts";

const LONGEST_PATCH_KIB = 64 * 1024;
const DEEPEST_ROOT = 50;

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
    const diff = options.diff === undefined ? undefined : await changesIn(options.diff);
    const transcript = await readLog(source);
    if (diff === undefined && transcript.edits.length > 0)
      log("Without --diff, Codex's edits count as taken back. Give the `git diff` that the run left.");
    return printVerdict({ evidence: evidenceIn(transcript, options["exit-code"] ?? 0, diff), directory: null }, json);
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

async function readLog(file: string): Promise<Transcript> {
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
  return transcript;
}

/** A log alone cannot prove "no change required": its citations cannot be checked. Nor can a second opinion be asked. */
function evidenceIn(transcript: Transcript, exitCode: number, given: Change[] | undefined): Evidence {
  const { turn, error, edits } = transcript;
  const attempt = transcript.toAttempt(withOutage({ exitCode, signal: null, stopped: null, turn, error }));
  const diff = given ?? [];
  const report = attempt.report && { ...attempt.report, changed_files: namedIn(attempt.report.changed_files, diff) };
  return {
    secondOpinionOnFixes: "never",
    attempts: [{ ...attempt, report, diff, diffAssumed: given === undefined, trace: { ...attempt.trace, edits } }],
    obstacles: [],
  };
}

/** The log does not say where the checkout was, so each folder above an absolute path is tried as its root. */
function namedIn(entries: string[], diff: Change[]): string[] {
  const changed = new Set(diff.map(({ path }) => path));
  const parts = entries.find((entry) => entry.startsWith("/"))?.split("/", DEEPEST_ROOT) ?? [];
  const roots = [process.cwd(), ...parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join("/") || "/")];
  const matches = (files: string[]): number => files.filter((file) => changed.has(file)).length;
  return roots
    .map((root) => filesNamed(entries, [...changed], { root, directory: root }))
    .reduce((best, other) => (matches(other) > matches(best) ? other : best));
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
