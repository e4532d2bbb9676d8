import path from "node:path";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Edit, Trace } from "../verdict/evidence.ts";
import { isPartOf, isSame, look, type Sighting, statOf } from "./sighting.ts";
import { type Watched, Watcher } from "./watcher.ts";
import type { Worktree } from "./worktree.ts";

const MOST_LISTED = 200;

export type Traced = {
  trace: Trace;
  /** What was written and then taken back, as a diff. */
  abandoned: string;
};

/** Follows what happens to files during one attempt. */
export class Tracer {
  private readonly watcher: Watcher;
  private readonly changeTimes: Map<string, bigint | undefined>;

  /** On `filesUnderReview`, even a rewrite with the same bytes counts: the watcher can miss a quick revert. */
  constructor(
    private readonly worktree: Worktree,
    filesUnderReview: string[],
  ) {
    this.changeTimes = new Map(filesUnderReview.map((file) => [file, this.changeTimeOf(file)]));
    this.watcher = new Watcher(worktree.root, worktree.directories);
  }

  settle(): void {
    this.watcher.settle();
  }

  stop(): Promise<void> {
    return this.watcher.stop();
  }

  /** `logged` are the edits in Codex's own log. `isExempt` paths are generated, or in the diff for all to see. */
  async conclude(logged: Edit[], isExempt: (file: string) => boolean): Promise<Traced> {
    const rewritten = [...this.changeTimes]
      .filter(([file, time]) => this.changeTimeOf(file) !== time)
      .map(([file]) => file);
    const unseen = this.watcher.mayHaveMissed ? await this.rewrittenUnseen() : [];
    const edits: Edit[] = [
      ...logged,
      ...this.watcher.movedAndBack.map((subject): Edit => ({ signal: "other_content", subject })),
      ...[...rewritten, ...unseen].map((subject): Edit => ({ signal: "rewritten", subject })),
    ];

    const named = new Set([...edits.flatMap(({ subject }) => subject ?? []), ...this.watcher.files.keys()]);
    const candidates = [...named].filter((file) => !isExempt(file));
    const ignored = await this.worktree.ignoredAmong(candidates);
    const counting = new Set(candidates.filter((file) => !ignored.has(file)));

    const trace: Trace = {
      edits: edits.filter(({ subject }) => subject === null || counting.has(subject)),
      transient: [],
      touched: [],
    };
    const edited = new Set(trace.edits.map(({ subject }) => subject));
    const patches: string[] = [];
    for (const [file, watched] of this.watcher.files) {
      if (!counting.has(file)) continue;
      // The file is not in the diff, so what it holds now is what it held before.
      const now = look(path.join(this.worktree.root, file));
      const others = now ? otherContent(watched, now) : [];
      if (now?.kind === "absent") trace.transient.push(file);
      else if (others.length > 0) trace.edits.push({ signal: "other_content", subject: file });
      else if (!edited.has(file)) trace.touched.push(file);
      if (now && patches.length < MOST_LISTED) patches.push(furthestPatch(file, now, others));
    }
    const listed = <Item>(items: Item[]): Item[] => items.slice(0, MOST_LISTED);
    return {
      trace: { edits: listed(trace.edits), transient: listed(trace.transient), touched: listed(trace.touched) },
      abandoned: patches.join(""),
    };
  }

  private changeTimeOf(file: string): bigint | undefined {
    return statOf(path.join(this.worktree.root, file))?.ctimeNs;
  }

  /** With the watcher in doubt, every file is asked for its inode change time. */
  private async rewrittenUnseen(): Promise<string[]> {
    const since = BigInt(this.watcher.startedAt) * 1_000_000n;
    const files = await this.worktree.files();
    return files.filter((file) => !this.watcher.files.has(file) && (this.changeTimeOf(file) ?? 0n) >= since);
  }
}

function otherContent({ passing, settled }: Watched, now: Sighting): Sighting[] {
  return [...passing.filter((seen) => !isPartOf(seen, now)), ...settled.filter((seen) => !isSame(seen, now))];
}

function furthestPatch(file: string, original: Sighting, others: Sighting[]): string {
  const isText = (content: Buffer | undefined): content is Buffer => content !== undefined && !content.includes(0);
  const nameOf = (side: string, { kind }: Sighting): string => (kind === "absent" ? "/dev/null" : `${side}/${file}`);
  const patches = others.map((other) => {
    if (!isText(original.content) || !isText(other.content) || other.digest === original.digest) return "";
    const options = { context: 3, maxEditLength: 2000, headerOptions: FILE_HEADERS_ONLY };
    return (
      createTwoFilesPatch(
        nameOf("a", original),
        nameOf("b", other),
        String(original.content),
        String(other.content),
        undefined,
        undefined,
        options,
      ) ?? ""
    );
  });
  return patches.reduce((longest, patch) => (patch.length > longest.length ? patch : longest), "");
}
