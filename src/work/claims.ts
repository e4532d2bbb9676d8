// Checks somebody's "fixed" against the branch. Nothing is edited.
import { withTexts } from "../git/blobs.ts";
import { type ChangesSince, changesSince, type History } from "../git/changes-since.ts";
import { treeOf } from "../git/commits.ts";
import { diffTrees } from "../git/trees.ts";
import { Problem } from "../problem.ts";
import { askOpinion } from "../rework/checks/second-opinion.ts";
import { type Failures, verifyChange, withVerification } from "../rework/checks/verify.ts";
import type { Rework } from "../rework/environment/runner.ts";
import { describeChanges } from "../rework/evidence/changes.ts";
import { previewOf, previewOfFiles } from "../rework/evidence/patch.ts";
import { learn, type Result, withCost } from "../rework/evidence/result.ts";
import { claimOpinionPrompt } from "../rework/prompts/second-opinion.ts";
import { NO_HISTORY } from "../rework/redo.ts";
import { resultOf, stoppedResult } from "../rework/rework.ts";
import { type Attempt, ENDED_WELL, lastAttempt, unobservedAttempt } from "../verdict/evidence.ts";
import type { Claim } from "../verdict/finding.ts";
import { nextCheck } from "../verdict/next-step.ts";
import { Reason } from "../verdict/reasons.ts";
import { heldForError, type Review, runnerFor, save } from "./review.ts";
import { type Reworked, type Task, titleOf } from "./task.ts";

/** What all the claims of a run share: what has changed since each commit, and a `verify-command` that has failed. */
export type ClaimChecks = { changes: Map<string | null, ChangesSince | null>; failures: Failures };

/** One after another, because each may fetch. Without a `history`, nothing is known of any. */
export async function prepareClaimChecks(
  claims: Claim[],
  history: History | null,
  log: (line: string) => void,
): Promise<ClaimChecks> {
  const changes: ClaimChecks["changes"] = new Map();
  for (const since of new Set(claims.flatMap((claim) => [claim.since, lastConfirmedHead(claim)]))) {
    const found =
      history && since && /^[0-9a-f]{40,64}$/.test(since) ? changesSince(history, since) : Promise.resolve(null);
    const unlessGone = (error: unknown): null => {
      if (!(error instanceof Problem)) throw error;
      log(`What has changed since ${since} is not known. ${error.message}`);
      return null;
    };
    changes.set(since, await found.catch(unlessGone));
  }
  return { changes, failures: new Map() };
}

export async function checkClaim(
  review: Review,
  task: Task,
  claim: Claim,
  { changes, failures }: ClaimChecks,
): Promise<Reworked> {
  const { checkout, environment, filesUnderReview } = review;
  const { finding, directory } = task;
  const rework: Rework = {
    ...runnerFor(review, task),
    finding,
    start: checkout.tree,
    areLinesIntact: false,
    filesUnderReview,
    deferred: [],
    directory,
  };
  rework.log(`Checking the claim by ${claim.by} on ${titleOf(task)}: ${task.origin.url}`);
  const head = checkout.head ?? "";
  const checked = { by: claim.by, head, tree: await treeOf(checkout.store.git, head) };
  const since = changes.get(claim.since) ?? null;
  const worktree = { from: checkout.tree, to: checkout.tree };

  let result = learn(stoppedResult(rework, "error", ""), { claim: checked });
  try {
    const earlier = claim.earlier.findLast(({ tree }) => tree === checked.tree);
    const repeats = earlier ? objectionsOf(earlier) : [];
    const { from, to } = changes.get(lastConfirmedHead(claim))?.change ?? {};
    const isOnlyRebased = to !== undefined && from === to;
    const isConfirmedAlready = isOnlyRebased || claim.confirmedOn.some(({ tree }) => tree === checked.tree);
    const known = {
      ...checked,
      ...(!since && { isSinceUnknown: true }),
      ...(repeats.length > 0 && { repeats }),
      ...(isConfirmedAlready && { isConfirmedAlready }),
    };
    const verify = environment.settings["verify-command"] && !isConfirmedAlready ? "not_run" : "not_set";
    result = resultOf(rework, NO_HISTORY, { ...(await attemptOf(rework, since)), verify, claim: known });
    if (nextCheck(result.evidence, []) === "verify-command")
      result = withVerification(result, await verifyChange(rework, worktree, failures), directory.attempt(1));
    if (nextCheck(result.evidence, []) === "second opinion") {
      const startedAt = performance.now();
      const prompt = await promptFor(rework, claim, result, since);
      const { secondOpinion, usage } = await askOpinion(
        rework,
        { prompt, worktree },
        directory.attempt(1).folder("second-opinion"),
      );
      result = withCost(learn(result, { secondOpinion }), {
        usage,
        durationMs: Math.round(performance.now() - startedAt),
      });
    }
  } catch (error) {
    result = heldForError(rework, result, error);
  }
  result = { ...result, evidence: { ...result.evidence, model: environment.codex.model() } };
  save(review, { ...task, result });
  return { ...task, result };
}

function lastConfirmedHead({ confirmedOn }: Claim): string | null {
  return confirmedOn.at(-1)?.head ?? null;
}

/** What a second opinion or `verify-command` has found stands for that tree. A check that broke down may be made again. */
function objectionsOf({ reasons, objections }: Claim["earlier"][number]): Reason[] {
  return reasons
    .filter((code) => code === "second_opinion_vetoed" || code === "verify_failed")
    .flatMap(
      (code) => Reason.safeParse({ code, message: objections[0] ?? "It was flagged on the same code." }).data ?? [],
    );
}

async function attemptOf({ checkout, environment }: Rework, since: ChangesSince | null): Promise<Attempt> {
  const { git } = checkout.store;
  const deltas = since ? await withTexts(git, await diffTrees(git, since.change)) : [];
  const { touched = [] } = since ?? {};
  // One commit that leaves no difference has only squashed earlier ones.
  const again = [
    ...new Set(touched.filter((file, index) => touched.indexOf(file) !== index && !environment.isGenerated(file))),
  ];
  const isLeft = (file: string): boolean => deltas.some(({ path }) => path === file);
  const edits = again.filter((file) => !isLeft(file)).map((subject) => ({ signal: "other_content", subject }) as const);
  const changes = describeChanges(deltas, new Map(), environment.isGenerated);
  return {
    ...unobservedAttempt(ENDED_WELL),
    ...changes,
    trace: {
      edits,
      transient: [],
      touched: [],
      takenBack: changes.substance === "line_ends" ? again.filter(isLeft) : [],
    },
  };
}

async function promptFor(
  { checkout: { store }, environment, finding }: Rework,
  claim: Claim,
  { evidence }: Result,
  since: ChangesSince | null,
): Promise<string> {
  const { secrets, settings } = environment;
  const attempt = lastAttempt(evidence);
  const files = (attempt.diff ?? []).map(({ path }) => path);
  // The finding's own file comes first, so that no long diff pushes it out of sight.
  const isOwn = (file: string): boolean => file === finding.path;
  const parts = !since
    ? []
    : files.some(isOwn)
      ? [files.filter(isOwn), files.filter((file) => !isOwn(file))].map((some) =>
          previewOfFiles(store, since.change, some, secrets),
        )
      : [previewOf(store.git, since.change, secrets)];
  const diff = (await Promise.all(parts)).join("");
  return claimOpinionPrompt({ finding, attempt, claim, diff, instructions: settings.instructions });
}
