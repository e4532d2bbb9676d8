import { cut, firstFew } from "../text.ts";
import type { Attempt, Change } from "../verdict/evidence.ts";
import { code } from "./markdown.ts";

const MOST_LISTED = 10;
const SUGGESTION_TAKEN = "the fix has the suggested code, apart from its formatting";
const LABELS: [Change["kind"], string][] = [
  ["modified", "Changed"],
  ["added", "Added"],
  ["deleted", "Deleted"],
];

export function pathList(paths: string[]): string {
  return firstFew(paths, MOST_LISTED, (path) => code(cut(path, 200)));
}

export function changedFiles({ diff }: Attempt): string {
  return LABELS.flatMap(([kind, label]) => {
    const paths = (diff ?? []).filter((change) => change.kind === kind).map(({ path }) => path);
    return paths.length > 0 ? [`${label} ${pathList(paths)}.`] : [];
  }).join(" ");
}

/** What a reviewer may rely on in a rework that proceeds, and what is left to them. */
export function whatWasChecked(attempt: Attempt, isFix: boolean): string {
  if (attempt.claim?.isConfirmedAlready) return "The pull request's own code is as it was when this was confirmed.";
  const { verify, proofByTest, suggestion, secondOpinion, isPlainSuggestion } = attempt;
  const isAgreed = secondOpinion?.opinion?.verdict === "agree";
  const unreported = ((!attempt.claim && attempt.diff) || []).filter(
    ({ path }) => !attempt.report?.changed_files.includes(path),
  );
  const [prepared, generated] = [true, false].map((isExcused) =>
    unreported.filter(({ excused = false }) => excused === isExcused).map(({ path }) => path),
  ) as [string[], string[]];
  const reported =
    unreported.length === 0
      ? "the changed files are those that Codex reported"
      : "the files that Codex reported have changed";
  const suggested =
    !isFix || (isPlainSuggestion && !attempt.prepare) ? "the lines read as suggested" : SUGGESTION_TAKEN;
  const checked = [
    isFix ? !isPlainSuggestion && !attempt.claim && reported : "Codex's quotes are in the code",
    suggestion === "applied" && suggested,
    verify === "passed" && "`verify-command` passes",
    proofByTest === "fails_without_fix" && "its test fails without the fix and passes with it",
    isAgreed && "a second opinion agrees",
  ];
  const unchecked = [
    verify === "not_set" && isFix && "tests, as `verify-command` is not set",
    proofByTest === "passes_without_fix" && "whether its test covers the fix, as it passes without the fix too",
    proofByTest === "inconclusive" && "whether its test covers the fix",
  ];
  const sentence = (label: string, parts: (string | false)[]): string =>
    parts.some(Boolean) ? `**${label}:** ${parts.filter(Boolean).join("; ")}.` : "";
  return [
    prepared.length > 0 && `\`prepare-command\` changed ${pathList(prepared)}.`,
    generated.length > 0 && `⚠️ Codex did not report ${pathList(generated)}, which \`ignore-paths\` excuses.`,
    sentence("Checked", checked),
    sentence("Not checked", unchecked),
    !isAgreed && "No second opinion was asked.",
  ]
    .filter(Boolean)
    .join("\n");
}

export function leftByVerify({ verifyChanged = [] }: Attempt): string {
  const paths = verifyChanged.map(({ path }) => path);
  return paths.length > 0 ? `⚠️ \`verify-command\` changed ${pathList(paths)}. Those changes are not committed.` : "";
}
