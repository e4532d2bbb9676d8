import { cut, firstFew } from "../text.ts";
import type { Attempt, Change } from "../verdict/evidence.ts";
import { code } from "./markdown.ts";

const MOST_LISTED = 10;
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
  const { verify, proofByTest, suggestion, secondOpinion, isPlainSuggestion } = attempt;
  const isAgreed = secondOpinion?.opinion?.verdict === "agree";
  const checked = [
    isFix ? !isPlainSuggestion && "the changed files are those that Codex reported" : "Codex's quotes are in the code",
    suggestion === "applied" && "the lines read as suggested",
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
  return [sentence("Checked", checked), sentence("Not checked", unchecked), !isAgreed && "No second opinion was asked."]
    .filter(Boolean)
    .join("\n");
}

export function leftByVerify({ verifyChanged = [] }: Attempt): string {
  const paths = verifyChanged.map(({ path }) => path);
  return paths.length > 0 ? `⚠️ \`verify-command\` changed ${pathList(paths)}. Those changes are not committed.` : "";
}
