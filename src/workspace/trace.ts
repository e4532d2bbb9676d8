// What happened to files on the way to a snapshot.
import path from "node:path";
import type { DeltaText } from "../git/blobs.ts";
import type { Edit, Trace } from "../verdict/evidence.ts";
import { linesOnlyIn, substanceOf } from "../verdict/substance.ts";
import { type FileVersion, isPartOf, isSame, readVersion, statInView } from "./file-version.ts";
import type { Watched, Watcher } from "./watcher.ts";

const MOST_LISTED = 200;
const BRIEF_MS = 100;

export type TraceInput = {
  watcher: Watcher;
  /** The folder that it watches. */
  upper: string;
  deltas: DeltaText[];
  /** Files that were written, and hold what they held at the start. */
  rewritten: string[];
  /** The edits in Codex's own log, and how many of its patches each file got. */
  logged: Edit[];
  patchCounts: Map<string, number>;
  /** On these, even a rewrite with the same bytes counts. */
  filesUnderReview: Set<string>;
  /** Whether a log tells when each command ends. */
  knowsCommands: boolean;
  /** Gives those of the files that neither were there at the start nor are now. */
  newAmong: (files: string[]) => Promise<string[]>;
  /** Gives those of the files that are ignored or generated. */
  exemptAmong: (files: string[]) => Promise<Set<string>>;
};

/** `abandoned` has, for each file, the version that was furthest from what is left. */
export async function traceOf(input: TraceInput): Promise<{ trace: Trace; abandoned: Map<string, Buffer> }> {
  const { watcher, upper, deltas, rewritten, logged, filesUnderReview } = input;
  const moved = watcher.movedAndBack;
  const changed = new Set(deltas.map(({ path }) => path));
  const named = new Set([
    ...logged.flatMap(({ subject }) => subject ?? []),
    ...moved,
    ...rewritten,
    ...watcher.files.keys(),
  ]);
  const exempt = await input.exemptAmong([...named]);
  const counts = (file: string): boolean => !changed.has(file) && !exempt.has(file);

  // A file that a patch made, and that is gone again, was never part of the code.
  const experiments = new Set(await input.newAmong([...input.patchCounts.keys()].filter(counts)));
  const isExperiment = ({ signal, subject }: Edit): boolean =>
    signal === "patch" && subject !== null && experiments.has(subject) && !filesUnderReview.has(subject);
  const edits: Edit[] = [
    ...logged.filter((edit) => edit.subject === null || (counts(edit.subject) && !isExperiment(edit))),
    ...moved.filter(counts).map((subject): Edit => ({ signal: "other_content", subject })),
  ];
  const [transient, touched, takenBack]: [string[], string[], string[]] = [[], [], []];
  const abandoned = new Map<string, Buffer>();
  const abandon = (file: string, versions: FileVersion[], ...kept: string[]): void => {
    const texts = versions.flatMap(({ kind, content }) =>
      content && kind !== "absent" && kind !== "link" && !content.includes(0) ? [content] : [],
    );
    const distance = (content: Buffer): number => linesOnlyIn(String(content), ...kept).length;
    const [furthest] = texts.toSorted((a, b) => distance(b) - distance(a));
    if (furthest) abandoned.set(file, furthest);
  };

  for (const file of rewritten.filter(counts)) {
    const [watched, now] = [watcher.files.get(file), readVersion(path.join(upper, file))];
    const others = watched && now ? otherVersions(watched, now) : [];
    abandon(file, others, String(now?.content ?? ""));
    if (others.length > 0) edits.push({ signal: "other_content", subject: file });
    // The watcher can miss an edit that is undone at once, so a file under review must not be written at all.
    else if (filesUnderReview.has(file)) edits.push({ signal: "rewritten", subject: file });
    else if (!edits.some(({ subject }) => subject === file)) touched.push(file);
  }

  for (const file of new Set([...watcher.files.keys(), ...experiments])) {
    const { passing = [], settled = [] } = watcher.files.get(file) ?? {};
    // What lives and dies within one command, as `sed -i` and test runners make it, is that command's own.
    const hasLasted = input.knowsCommands
      ? settled.some(({ kind }) => kind !== "absent")
      : watcher.lifetimeMs(file) > BRIEF_MS;
    if (!hasLasted && !experiments.has(file)) continue;
    if (!counts(file) || statInView(path.join(upper, file))) continue;
    if (deltas.some((delta) => delta.path.startsWith(`${file}/`))) continue;
    transient.push(file);
    abandon(file, [...settled, ...passing]);
  }

  for (const { path: file, text } of deltas) {
    const watched = watcher.files.get(file);
    if (!text || !watched || exempt.has(file)) continue;
    const others = versionsTakenBack(watched, text);
    abandon(file, others, text.before, text.after);
    if (others.length > 0 || hasUnseenPatch(watched, text, input.patchCounts.get(file) ?? 0)) takenBack.push(file);
  }

  const listed = <Item>(items: Item[]): Item[] => items.slice(0, MOST_LISTED);
  return {
    trace: {
      edits: listed(edits),
      transient: listed(transient),
      touched: listed(touched),
      takenBack: listed(takenBack),
    },
    abandoned,
  };
}

function otherVersions({ passing, settled }: Watched, now: FileVersion): FileVersion[] {
  return [...passing.filter((seen) => !isPartOf(seen, now)), ...settled.filter((seen) => !isSame(seen, now))];
}

/** Versions of a changed file that are no step on the way from what it held to what it holds. */
function versionsTakenBack(
  { passing, settled }: Watched,
  { before, after }: { before: string; after: string },
): FileVersion[] {
  const isNothingLeft = substanceOf(before, after) === "line_ends";
  const addsMore = (text: string): boolean => linesOnlyIn(text, before, after).length > 0;
  const lacksMore = (text: string): boolean => {
    const lacking = new Set(linesOnlyIn(before, text));
    return linesOnlyIn(after, text).some((line) => lacking.has(line));
  };
  const isDetour = (text: string): boolean =>
    isNothingLeft ? substanceOf(before, text) !== "line_ends" : addsMore(text) || lacksMore(text);
  return [
    // In passing, the end may be missing and the last line half written.
    ...passing.filter(({ content }) => content && addsMore(String(content.subarray(0, content.lastIndexOf("\n") + 1)))),
    ...settled.filter(({ content }) => content && isDetour(String(content))),
  ];
}

/** Next to nothing is left of several patches, and what one of them wrote went by unseen. */
function hasUnseenPatch(
  { passing, settled }: Watched,
  { before, after }: { before: string; after: string },
  patches: number,
): boolean {
  const seen = new Set([...passing, ...settled].map(({ content }) => String(content ?? "")));
  const others = [...seen].filter((text) => text !== "" && text !== before);
  return patches > 1 && others.length < patches && substanceOf(before, after) === "line_ends";
}
