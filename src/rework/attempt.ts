import { messageOf } from "../problem.ts";
import { type Attempt, type Edit, type Usage, usageSince } from "../verdict/evidence.ts";
import { commitsVisited, type History, readHistory, refsMoved } from "../worktree/history.ts";
import { Tracer } from "../worktree/trace.ts";
import { type Delta, patchBetween, readBlobs } from "../worktree/trees.ts";
import type { Snapshot } from "../worktree/worktree.ts";
import { converse } from "./converse.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import type { Job } from "./job.ts";
import { editsWithin, readingsOf } from "./paths.ts";

/** The worktree after an attempt, against the finding's start. */
export type Aftermath = { snapshot: Snapshot; deltas: Delta[]; patch: Buffer };

export type Observed = {
  attempt: Attempt;
  /** Codex counts tokens from the start of the thread, not of the attempt. */
  thread: { id: string; usage: Usage };
  /** Null when git could not read the worktree. */
  aftermath: Aftermath | null;
  abandoned: string;
};

/** Runs Codex once and records what it did, without yet checking what it claims. */
export async function observeAttempt(
  job: Job,
  prompt: string,
  previous: Observed | undefined,
  directory: EvidenceDirectory,
): Promise<Observed> {
  const { workshop, worktree, finding } = job;
  const { repository, hasFullAccess } = workshop;
  const historyBefore = await readHistory(repository, hasFullAccess);
  directory.writeJson("git-before.json", { ...historyBefore, ...(previous?.aftermath?.snapshot ?? job.before) });

  const tracer = new Tracer(worktree, [...job.filesUnderReview, ...(finding.path ? [finding.path] : [])]);
  const { ending, transcript } = await workshop
    .workTurn(previous?.thread.id)
    .then((turn) => converse(job, turn, { prompt, directory, onQuiet: () => tracer.settle() }))
    .finally(() => tracer.stop());
  const thread = { id: transcript.threadId, usage: transcript.usage };
  const attempt: Attempt = {
    ...transcript.toAttempt(ending),
    usage: previous ? usageSince(previous.thread.usage, thread.usage) : thread.usage,
    verify: workshop.settings["verify-command"] ? "not_run" : "not_set",
  };

  try {
    const [snapshot, historyAfter] = await Promise.all([worktree.snapshot(), readHistory(repository, hasFullAccess)]);
    const [deltas, patch] = await Promise.all([
      worktree.changes(job.before, snapshot),
      worktree.patch(job.before, snapshot),
    ]);
    directory.writeJson("git-after.json", { ...historyAfter, ...snapshot });
    directory.write("final.patch", patch);

    const changed = new Set(deltas.map(({ path }) => path));
    const [traced, history, pathsWithSecrets] = await Promise.all([
      tracer.conclude(
        editsWithin(worktree.root, transcript.edits),
        (file) => changed.has(file) || workshop.isGenerated(file),
      ),
      traceHistory(job, historyBefore, historyAfter),
      findSecrets(job, deltas),
    ]);
    const abandoned = traced.abandoned || (deltas.length === 0 ? history.abandoned : "");
    directory.write("abandoned.patch", abandoned);

    const inDiff = (written: string): string =>
      readingsOf(written, repository).find((file) => changed.has(file)) ?? written;
    if (attempt.report) attempt.report.changed_files = attempt.report.changed_files.map(inDiff);
    attempt.diff = deltas.map(({ path, kind }) => ({
      path,
      kind,
      generated: kind !== "repository" && workshop.isGenerated(path),
    }));
    attempt.trace = { ...traced.trace, edits: [...traced.trace.edits, ...history.edits] };
    attempt.pathsWithSecrets = pathsWithSecrets;
    return { attempt, thread, aftermath: { snapshot, deltas, patch }, abandoned };
  } catch (error) {
    workshop.host.log(messageOf(error));
    return { attempt: { ...attempt, diff: null }, thread, aftermath: null, abandoned: "" };
  }
}

async function traceHistory(
  { workshop: { repository } }: Job,
  before: History,
  after: History,
): Promise<{ edits: Edit[]; abandoned: string }> {
  const visited = commitsVisited(repository, before, after).at(-1);
  const moved = new Set([...refsMoved(before, after), ...(visited ? ["HEAD"] : [])]);
  return {
    edits: [...moved].map((subject) => ({ signal: "history", subject })),
    abandoned: visited && before.head ? String(await patchBetween(repository.git, before.head, visited)) : "",
  };
}

async function findSecrets({ worktree, workshop: { secrets } }: Job, deltas: Delta[]): Promise<string[]> {
  const written = deltas.filter(({ kind }) => kind === "added" || kind === "modified");
  const blobs = await readBlobs(
    worktree.git,
    written.flatMap(({ before, after }) => [before.id, after.id]),
  );
  const leaking = written.filter(
    ({ path }, index) => secrets.appearIn(path) || secrets.appearIn(blobs[2 * index + 1] ?? "", blobs[2 * index]),
  );
  return leaking.map(({ path }) => secrets.redact(path));
}
