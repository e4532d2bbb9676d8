// What a run writes down: its record, its commit messages, and the details that only this job knows.
import { identityOf } from "../gate/commit-author.ts";
import type { PullRequest } from "../gate/pull-request.ts";
import type { RunRecord } from "../gate/record.ts";
import { carriedOver } from "../gate/waiting.ts";
import { fixMessage } from "../render/commit-message.ts";
import type { ReworkDetails } from "../render/details.ts";
import type { Environment } from "../rework/environment.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { MEANINGS_AND_ADVICE, type Reason } from "../verdict/reasons.ts";
import { summarise } from "../verdict/summary.ts";
import { patchToOffer } from "./held-patch.ts";
import { findingIn, type Review } from "./integrator.ts";
import type { PullRequestView } from "./pull-request-state.ts";
import type { Destination } from "./push.ts";
import type { Reworked, Scheduler } from "./schedule.ts";

export type RunFacts = {
  id: string;
  environment: Pick<Environment, "model" | "codexVersion">;
  scheduler: Pick<Scheduler, "outage" | "isOutOfTokens">;
};

/** What waits in `view` and has no result goes on waiting. The commits are filled in once they are pushed. */
export function recordOf(
  { id, environment, scheduler }: RunFacts,
  { pull, assessment }: PullRequestView,
  base: string,
  results: Reworked[],
): RunRecord {
  const { outage, isOutOfTokens } = scheduler;
  const findings = inOrder(results).map(({ origin, result }) => ({
    ...origin,
    ...summarise(result.evidence),
    commit: null,
  }));
  return {
    version: 1,
    id,
    pullRequest: pull.number,
    base,
    head: base,
    model: environment.model,
    codexVersion: environment.codexVersion,
    findings,
    waiting: carriedOver(assessment.waiting.filter(({ origin }) => !findings.some((each) => each.id === origin.id))),
    ...(isOutOfTokens && { stoppedBy: "max-tokens" }),
    ...(outage && { outage: { code: outage.code, message: causeAndRemedy(outage) } }),
    waivers: [],
  };
}

export function inOrder(results: Reworked[]): Reworked[] {
  return results.toSorted((a, b) => a.number - b.number);
}

function causeAndRemedy({ code, message }: Reason): string {
  return `${message.replace(/\.?$/, ".")} ${MEANINGS_AND_ADVICE[code][1]}`;
}

/** The message of the commit that settles `findings`, the first of which made it. The last of a push carries the record. */
export function commitMessageOf(
  { author, signsOff }: Destination,
  pull: PullRequest,
  findings: Reworked[],
  record: RunRecord | undefined,
): string {
  const attempt = findings[0] && lastAttempt(findings[0].result.evidence);
  const report = attempt?.isPlainSuggestion ? null : (attempt?.report ?? null);
  return fixMessage(
    { findings: findings.map(({ origin }) => origin), report, files: attempt?.diff ?? [], record },
    { pull, signedOffBy: signsOff ? identityOf(author) : undefined },
  );
}

/** `tree` is the branch's, as the run leaves it. */
export async function detailsOf(
  review: Review,
  tree: string,
  results: Reworked[],
): Promise<Map<string, ReworkDetails>> {
  const details = results.map(async ({ origin, finding, result }): Promise<[string, ReworkDetails]> => {
    const { evidence, patch, abandoned, commandOutput } = result;
    const [bytes, { lines }] = await Promise.all([
      patchToOffer(review.environment.checkout, tree, result),
      findingIn(review, tree, finding),
    ]);
    return [
      origin.id,
      {
        evidence,
        lines,
        patch: { preview: patch.preview, bytes },
        abandoned: abandoned.preview,
        verifyOutput: commandOutput,
      },
    ];
  });
  return new Map(await Promise.all(details));
}
