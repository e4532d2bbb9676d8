// A workflow or an agent's instructions take effect once they are pushed, so a person reads such a fix first.
import type { Fixes } from "../gate/source.ts";
import { matcherOf } from "../path-patterns.ts";
import { type Reason, reasonIf, reasonNaming } from "../verdict/reasons.ts";

export type PushPolicy = { fixes: Fixes; protectedPaths: string[] };

/** Empty if a fix to the files may be pushed. Some file systems take `agents.md` for `AGENTS.md`, so letter case is no way round. */
export function whyOnlyOffered(files: string[], { fixes, protectedPaths }: PushPolicy): Reason[] {
  const guarded = reasonNaming(
    files.filter(matcherOf(protectedPaths, { ignoresCase: true })),
    "protected_path",
    (list) => `The fix changes ${list}, which is in \`protect-paths\`.`,
  );
  return guarded.length > 0 ? guarded : reasonIf(fixes !== "push", "fix_offered", "Fixes are only offered here.");
}
