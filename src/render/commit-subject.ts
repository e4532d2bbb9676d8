import type { PullRequest } from "../gate/pull-request.ts";
import { oneLine } from "../text.ts";
import type { Change } from "../verdict/evidence.ts";

export type ChangedFile = Pick<Change, "path" | "kind">;
export type CommitHistory = Pick<PullRequest, "details" | "commits">;

/** Leaves room for a type and for the word of an undo, within commitlint's 100. */
const LONGEST_SUBJECT = 80;
const LONGEST_BODY = 600;
const TYPES = "build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test";
const CONVENTIONAL = new RegExp(`^(${TYPES})(?:\\(([\\w./, -]{1,30})\\))?!?: *(.*)`, "i");

/** What GitHub, a CI service, a release tool or `git rebase` would act on. */
const HAZARDS = [
  /#|\bGH-\d|:\/\/|\bwww\.|(?<!\w)@/i,
  /\[[^\]]*(?:skip|\bci\b|no.?(?:ci|actions))|skip-checks|\*\*\*/i,
  /^(?:fixup|squash|amend)!|^merge (?:branch|pull)\b|BREAKING.CHANGE|^\p{L}+-[\p{L}-]+: /iu,
  /[\p{C}\u2028\u2029]/u,
];
const VERBS: Partial<Record<Change["kind"], string>> = { added: "Add", deleted: "Remove" };

/** The first of the `candidates` that is fit to be a subject, or else one that names the files. */
export function commitSubject(candidates: string[], files: ChangedFile[], history: CommitHistory): string {
  const subject = [...candidates, ...subjectsNaming(files)].map(firstSentence).find(isFit) ?? "Address the review";
  return followsConventionalCommits(history) || CONVENTIONAL.test(subject) ? conventional(subject, files) : subject;
}

/** The sentences of the answer's first paragraph that are fit for a commit, as lines of 72 characters. */
export function commitBody(answer: string): string {
  const [paragraph = ""] = answer.trim().split(/\n\s*\n|\n(?=\s*(?:```|~~~))/, 1);
  const sentences = oneLine(paragraph.slice(0, LONGEST_BODY + 1)).split(/(?<=[.!?]) (?=\P{Ll})|(?<=。)/u);
  const whole = paragraph.length > LONGEST_BODY ? sentences.slice(0, -1) : sentences;
  const text = whole.filter((sentence) => !sentence.endsWith(":") && isHarmless(sentence)).join(" ");
  const lines = (text.match(/.{1,72}(?= |$)|.{1,72}/gu) ?? []).map((line) => line.trim()).filter(Boolean);
  // Broken into lines, it could begin one with a trailer, or with what git takes for a patch.
  const isProse = (line: string): boolean => !/^(?:[\w-]+:(?: |$)|-|diff |Index:|This reverts)/.test(line);
  return isHarmless(text) && lines.every(isProse) ? lines.join("\n") : "";
}

function isHarmless(text: string): boolean {
  return !HAZARDS.some((hazard) => hazard.test(text.normalize("NFKC")));
}

export function undoSubject(original: string, history: CommitHistory): string {
  const undone = firstSentence(original);
  const words = CONVENTIONAL.exec(undone)?.[3] ?? undone;
  if (followsConventionalCommits(history) || CONVENTIONAL.test(undone))
    return `revert: ${isFit(words) ? uncapitalised(words) : "undo a rework"}`;
  return isFit(undone) ? `Revert "${undone}"` : "Revert a rework";
}

function firstSentence(text: string): string {
  const [line = ""] = text.trim().split(/[\r\n]|(?<=\.)(?<!\.\w\.)\s+(?=\p{Lu})|。/u);
  return oneLine(line).replace(/[\s.!…]+$/, "");
}

function isFit(subject: string): boolean {
  const words = CONVENTIONAL.exec(subject)?.[3] ?? subject;
  return (
    subject.length <= LONGEST_SUBJECT &&
    /\p{L}{2}/u.test(words) &&
    !/^(?:done|fix(?:ed)?|ok|completed|updated?|none|n\/a)$/i.test(words) &&
    [subject, words].every(isHarmless)
  );
}

function subjectsNaming(files: ChangedFile[]): string[] {
  const [first, second] = files;
  if (!first) return [];
  const verb = (files.every(({ kind }) => kind === first.kind) && VERBS[first.kind]) || "Update";
  const more = files.length > 2 ? ` and ${files.length - 1} more files` : second ? ` and ${second.path}` : "";
  const full = `${verb} ${first.path}${more}`;
  return [full, full.replace(/\S*\//g, "")];
}

function followsConventionalCommits({ details, commits }: CommitHistory): boolean {
  if (details?.usesCommitlint) return true;
  const subjects = [
    ...(details?.commitSubjects ?? []),
    ...commits.map(({ message }) => message).filter((message) => !/^Rework-\w+: /m.test(message)),
  ].filter((subject) => !/^(?:Merge |Revert |Initial commit)/.test(subject));
  return subjects.length > 0 && subjects.filter((subject) => CONVENTIONAL.test(subject)).length * 2 >= subjects.length;
}

/** Without `!`: whether a change breaks anything is for people to declare. */
function conventional(subject: string, files: ChangedFile[]): string {
  const [, type = typeFor(files), scope, words = subject] = CONVENTIONAL.exec(subject) ?? [];
  return `${type}${scope ? `(${scope})` : ""}: `.toLowerCase() + uncapitalised(words);
}

function typeFor(files: ChangedFile[]): string {
  const areAll = (pattern: RegExp): boolean => files.length > 0 && files.every(({ path }) => pattern.test(path));
  if (areAll(/\.(?:md|mdx|rst|adoc)$|^docs?\//i)) return "docs";
  return areAll(/(?:^|\/)(?:tests?|spec|__tests__)\/|[._](?:test|spec)\./i) ? "test" : "fix";
}

/** A name such as `API` keeps its capitals inside backticks, where commitlint does not look. */
function uncapitalised(words: string): string {
  if (/^\p{Lu}\p{Ll}*(?![\p{L}\p{N}._])/u.test(words)) return words.replace(/^./u, (letter) => letter.toLowerCase());
  return words.replace(/^[\p{Lu}\p{Lt}][^\s`]*/u, "`$&`");
}
