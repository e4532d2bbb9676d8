import { retryPrompt, reworkPrompt } from "../codex/prompts.ts";
import { whyStopped } from "../codex/turn.ts";
import { classify } from "../verdict/classify.ts";
import { type Attempt, type Evidence, totalUsage, unobservedAttempt } from "../verdict/evidence.ts";
import { awaits, isWorthResuming } from "../verdict/next-step.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";
import { guardHistory } from "../worktree/history.ts";
import type { Delta } from "../worktree/trees.ts";
import type { Snapshot } from "../worktree/worktree.ts";
import { readAgentNotes } from "./agent-notes.ts";
import { type Observed, observeAttempt } from "./attempt.ts";
import type { EvidenceDirectory, StoredEvidence } from "./evidence-directory.ts";
import type { Assignment, Job } from "./job.ts";
import { askSecondOpinion, checkCitations, suggestionIn } from "./proof.ts";
import { putBack } from "./put-back.ts";
import { verify } from "./verify.ts";

export type Rework = {
  evidence: StoredEvidence;
  directory: EvidenceDirectory;
  /** The worktree as it is left. Null when git could not read it, so that it was not put back. */
  after: Snapshot | null;
  /** What a fix that proceeds has changed. */
  deltas: Delta[];
  /** The edits that Codex left, and those that it took back. */
  patch: Buffer;
  abandoned: string;
};

/** Takes one finding to its verdict. Only a fix that proceeds stays in the worktree. */
export async function rework(assignment: Assignment): Promise<Rework> {
  const { workshop, finding, before, directory } = assignment;
  const origin = {
    version: 1,
    startedAt: new Date().toISOString(),
    path: finding.path,
    model: workshop.model,
    codexVersion: workshop.codexVersion,
  } as const;
  const [agentNotes, sandboxFailure] = await Promise.all([readAgentNotes(assignment), workshop.sandboxFailure]);

  if (sandboxFailure !== null && !workshop.hasFullAccess) {
    const stopped = workshop.host.cancel.aborted ? "cancelled" : "sandbox";
    const attempt = unobservedAttempt({ exitCode: null, signal: null, stopped, turn: null, error: sandboxFailure });
    const evidence: StoredEvidence = { ...origin, attempts: [attempt], obstacles: [] };
    directory.store(evidence);
    return { evidence, directory, after: before, deltas: [], patch: Buffer.alloc(0), abandoned: "" };
  }

  const { settings } = workshop;
  const prompt = reworkPrompt({
    finding,
    agentNotes,
    instructions: settings.instructions,
    verifyCommand: settings["verify-command"],
  });
  const restoreHistory = workshop.hasFullAccess ? await guardHistory(workshop.repository, workshop.scratch) : undefined;
  const deadline = new AbortController();
  const timer = setTimeout(
    () => deadline.abort(new DOMException("", "TimeoutError")),
    settings["timeout-minutes"] * 60_000,
  );
  try {
    const { attempts, last, abandoned } = await attemptUntilSettled(
      { ...assignment, signal: AbortSignal.any([workshop.host.cancel, deadline.signal]) },
      prompt,
    );
    const evidence: StoredEvidence = { ...origin, attempts, obstacles: dirtTouched(assignment, last) };
    directory.store(evidence);
    directory.write("abandoned.patch", abandoned);

    const { outcome, proceed } = classify(evidence);
    const result = { evidence, directory, patch: last.aftermath?.patch ?? Buffer.alloc(0), abandoned };
    if (!last.aftermath) return { ...result, after: null, deltas: [] };
    if (outcome === "changed" && proceed)
      return { ...result, after: last.aftermath.snapshot, deltas: last.aftermath.deltas };
    await saveAndRemoveEdits(assignment, last.aftermath.snapshot);
    return { ...result, after: before, deltas: [] };
  } catch (error) {
    // Half-judged edits must not become the next run's baseline. The first error is the one to tell.
    await saveAndRemoveEdits(assignment).catch(() => {});
    throw error;
  } finally {
    clearTimeout(timer);
    await restoreHistory?.();
  }
}

/** Holds a rework that had proceeded, in its evidence too, so that a replay gives the same verdict. */
export function obstruct({ evidence, directory, patch }: Rework, obstacle: Reason): void {
  evidence.obstacles.push(obstacle);
  directory.store(evidence);
  directory.write("held.patch", patch);
}

async function attemptUntilSettled(
  job: Job,
  firstPrompt: string,
): Promise<{ attempts: Evidence["attempts"]; last: Observed; abandoned: string }> {
  const most = job.workshop.settings["max-attempts"];
  let attempts: Evidence["attempts"] | undefined;
  let last: Observed | undefined;
  let abandoned = "";
  for (let number = 1, prompt = firstPrompt; ; number++) {
    job.workshop.host.log(`Attempt ${number} of ${most}`);
    const startedAt = performance.now();
    const directory = job.directory.folder(`attempt-${number}`);
    const previous = last;
    last = await observeAttempt(job, prompt, previous, directory);
    attempts = attempts ? [...attempts, last.attempt] : [last.attempt];
    const evidence: Evidence = { attempts, obstacles: [] };
    const verifyOutput = await checkClaims(job, evidence, last, directory);
    if (job.signal.aborted && whyStopped(job.signal) === "cancelled") last.attempt.ending.stopped = "cancelled";
    last.attempt.durationMs = Math.round(performance.now() - startedAt);

    const takenBack = last.aftermath?.deltas.length === 0 ? String(previous?.aftermath?.patch ?? "") : "";
    abandoned = takenBack || last.abandoned || abandoned;
    const verdict = classify(evidence);
    directory.writeJson("verdict.json", verdict);
    if (number === most || job.signal.aborted || !last.thread.id || !isWorthResuming(evidence))
      return { attempts, last, abandoned };
    for (const { message } of verdict.reasons) job.workshop.host.log(`  held: ${message}`);
    prompt = retryPrompt(verdict.reasons, verifyOutput.slice(-4000));
  }
}

/** Fills in the attempt's checks, cheapest first, each only if the verdict waits for it. Gives what a failing `verify-command` printed. */
async function checkClaims(
  job: Job,
  evidence: Evidence,
  { attempt, aftermath }: Observed,
  directory: EvidenceDirectory,
): Promise<string> {
  if (!aftermath) return "";
  const record = (checked: Partial<Attempt>): unknown => Object.assign(attempt, checked);
  let verifyOutput = "";

  if (attempt.report?.status === "no_change_required") {
    const [citations, suggestion] = await Promise.all([
      checkCitations(job, job.before.tree, attempt.report.evidence),
      suggestionIn(job.before.tree, job),
    ]);
    record({ citations, suggestion });
  }
  if (awaits(evidence, "verify_not_run")) {
    const verified = await verify(job, aftermath.snapshot, directory);
    record({ verify: verified.verify });
    verifyOutput = verified.output;
  }
  if (awaits(evidence, "second_opinion_missing")) {
    const { secondOpinion, usage } = await askSecondOpinion(
      job,
      attempt.citations ?? [],
      directory.folder("second-opinion"),
    );
    record({ secondOpinion, usage: totalUsage([attempt.usage, usage]) });
    // Without a sandbox, nothing kept the second opinion from writing.
    if ((await job.workshop.sandboxFailure) !== null) await putBack(job, aftermath.snapshot);
  }
  return verifyOutput;
}

function dirtTouched({ uncommittable }: Assignment, { attempt }: Observed): Reason[] {
  const touched =
    attempt.report?.status === "completed"
      ? (attempt.diff ?? []).map(({ path }) => path).filter((file) => uncommittable.has(file))
      : [];
  return reasonNaming(
    touched,
    "touches_dirty_file",
    (list) => `The fix changes ${list}, which an earlier step had left dirty.`,
  );
}

async function saveAndRemoveEdits(assignment: Assignment, from?: Snapshot): Promise<void> {
  const patches: Buffer[] = [];
  const save = (patch: Buffer): void => {
    patches.push(patch);
    assignment.directory.write("held.patch", Buffer.concat(patches));
  };
  await putBack(assignment, assignment.before, { from, save });
}
