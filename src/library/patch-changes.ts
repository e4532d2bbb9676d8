import { parsePatch } from "diff";
import { messageOf, Problem } from "../problem.ts";
import { withUnixLineEnds } from "../text.ts";
import type { Change } from "../verdict/evidence.ts";

/** The files that the text of a patch changes. */
export function changesIn(text: string): Change[] {
  const patch = withUnixLineEnds(text).replace(/^\ufeff/, "");
  if (patch.trim() === "") return [];
  const notAPatch = (detail: string): Problem =>
    new Problem(`The diff is not a patch${detail}.`, "Give the output of `git diff`, in UTF-8.");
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
