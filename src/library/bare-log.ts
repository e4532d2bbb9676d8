// Evidence from nothing but what `codex exec --json` printed.
import { eachLine } from "../codex/lines.ts";
import { Transcript } from "../codex/transcript.ts";
import { Problem } from "../problem.ts";
import { filesNamed } from "../rework/evidence/reported-paths.ts";
import { withOutage } from "../verdict/ending.ts";
import type { Change, Evidence } from "../verdict/evidence.ts";

const DEEPEST_ROOT = 50;

const REFUSALS = {
  rollout: ["one of Codex's rollout files, which cannot be judged", "Give what `codex exec --json` prints instead."],
  old_json: [
    "the `--json` of an old Codex, which cannot be judged",
    "Update Codex, and run `codex exec --json` again.",
  ],
  unknown: ["not a Codex log", "Give the output of `codex exec --json`, one event a line, in UTF-8."],
} as const;

export async function readLog(
  bytes: AsyncIterable<Buffer>,
  file: string,
  log: (line: string) => void,
): Promise<Transcript> {
  const transcript = new Transcript();
  await eachLine(bytes, (line) => transcript.read(line));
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
export function evidenceIn(
  transcript: Transcript,
  exitCode: number,
  given: Change[] | undefined,
  cwd: string,
): Evidence {
  const { turn, error, edits } = transcript;
  const attempt = transcript.toAttempt(withOutage({ exitCode, signal: null, stopped: null, turn, error }));
  const diff = given ?? [];
  const report = attempt.report && {
    ...attempt.report,
    changed_files: namedIn(attempt.report.changed_files, diff, cwd),
  };
  return {
    secondOpinionOnFixes: "never",
    attempts: [{ ...attempt, report, diff, diffAssumed: given === undefined, trace: { ...attempt.trace, edits } }],
    obstacles: [],
  };
}

/** The log does not say where the checkout was, so each folder above an absolute path is tried as its root. */
function namedIn(entries: string[], diff: Change[], cwd: string): string[] {
  const changed = new Set(diff.map(({ path }) => path));
  const parts = entries.find((entry) => entry.startsWith("/"))?.split("/", DEEPEST_ROOT) ?? [];
  const roots = [cwd, ...parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join("/") || "/")];
  const matches = (files: string[]): number => files.filter((file) => changed.has(file)).length;
  return roots
    .map((root) => filesNamed(entries, [...changed], { root, directory: root }))
    .reduce((best, other) => (matches(other) > matches(best) ? other : best));
}
