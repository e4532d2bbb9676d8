// A workflow or an agent's instructions take effect once they are pushed, so a person reads such a fix first.
import { matcherOf } from "../path-patterns.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";

/** Empty if the files may be pushed. Some file systems take `agents.md` for `AGENTS.md`, so letter case is no way round. */
export function protectedAmong(files: string[], patterns: string[]): Reason[] {
  return reasonNaming(
    files.filter(matcherOf(patterns, { ignoresCase: true })),
    "protected_path",
    (list) => `The fix changes ${list}, which is in \`protect-paths\`.`,
  );
}
