import ignore from "ignore";

/** Whether a file is one of the paths, which are written as in `.gitignore`. */
export function matcherOf(patterns: string[], { ignoresCase }: { ignoresCase: boolean }): (file: string) => boolean {
  const rules = ignore({ ignorecase: ignoresCase, allowRelativePaths: true });
  rules.add(patterns.map((pattern) => pattern.replace(/^(!?)\.\//, "$1/")));
  return (file) => rules.ignores(file);
}
