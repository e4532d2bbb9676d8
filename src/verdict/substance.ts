// How much a change to a file amounts to, and what kind of file it is.
import type { Attempt, Change } from "./evidence.ts";

export type Substance = NonNullable<Attempt["substance"]>;

const COMMENT =
  /\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->|"""[\s\S]*?"""|'''[\s\S]*?'''|(?:^|\s)(?:\/\/|#(?![[!]|include|define|if|endif)|--\s).*/gm;

const TEST_FILE =
  /(^|\/)(tests?|specs?|__tests__|__snapshots__|testdata|fixtures|e2e)\/|(^|\/)(test_[^/]*|conftest\.py|tests?\.\w+)$|[._-](test|spec)s?\.\w+$|[a-z0-9](Tests?|Spec|IT)\.\w+$/;
const CHECK_FILE =
  /^\.(github|circleci|ci|husky)\/|(^|\/)((GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|Taskfile\.ya?ml|CMakeLists\.txt|package\.json|pyproject\.toml|setup\.cfg|(tox|pytest|mypy)\.ini|noxfile\.py|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|tsconfig[^/]*\.json|biome\.jsonc?|[^/]*\.config\.[cm]?[jt]s|\.?(eslint|mocha|rubocop|ruff|golangci|flake8|coverage|pre-commit|gitlab-ci)[^/]*|(run[-_]?)?(test|check|lint|verify)s?\.sh)$/;
/** Tests that live beside the code, and lines that silence a checker. */
const CHECK_LINE =
  /#\[(test|ignore|allow|cfg\(test\))|\bassert(_eq|_ne)?!|>>> |eslint-disable|biome-ignore|@ts-(ignore|expect-error|nocheck)|\bno(qa|lint|sec)\b|type: ignore|pylint: disable|rubocop:disable|@SuppressWarnings|pragma: no cover/;

/** The lines that say something, without their line ends and trailing white space. */
export function significantLines(text: string): string[] {
  return text.split(/\r\n?|\n/).flatMap((line) => line.trimEnd() || []);
}

export function linesOnlyIn(text: string, ...others: string[]): string[] {
  const known = new Set(others.flatMap(significantLines));
  return significantLines(text).filter((line) => !known.has(line));
}

/** Comments are known by their look alone. A wrong guess only decides whether a second opinion is asked. */
export function substanceOf(before: string, after: string): Substance {
  if (significantLines(before).join("\n") === significantLines(after).join("\n")) return "line_ends";
  const code = (text: string): string => text.replace(COMMENT, "").replace(/\s+/g, "");
  return code(before) === code(after) ? "comments" : "code";
}

export function greatestSubstance(substances: Substance[]): Substance {
  return (["code", "comments"] as const).find((substance) => substances.includes(substance)) ?? "line_ends";
}

export function roleOf(path: string, before: string, after: string): Change["role"] {
  if (TEST_FILE.test(path)) return "test";
  const changedLines = [...linesOnlyIn(before, after), ...linesOnlyIn(after, before)];
  return CHECK_FILE.test(path) || changedLines.some((line) => CHECK_LINE.test(line)) ? "check" : undefined;
}

/** The lines that `from` has more often than `to`. */
export function linesLost(from: string, to: string): string[] {
  const left = new Map<string, number>();
  for (const line of significantLines(to)) left.set(line, (left.get(line) ?? 0) + 1);
  return significantLines(from).filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}
