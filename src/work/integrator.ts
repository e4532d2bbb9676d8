// Connects the integration of one review to Codex, `verify-command` and git.
import { checkCitations, checkSuggestion } from "../rework/checks/quotes.ts";
import { type Failures, verifyChange } from "../rework/checks/verify.ts";
import { createTimeout } from "../rework/environment/timeout.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import type { Batches } from "./batches.ts";
import type { Verify } from "./find-fault.ts";
import type { Integrator } from "./integrate.ts";
import { opinionsDue, withOpinionOn } from "./opinions.ts";
import { findingIn, type Review } from "./review.ts";
import type { Scheduler } from "./schedule.ts";
import type { Reworked } from "./task.ts";

export function createIntegrator(
  review: Review,
  scheduler: Scheduler,
  batches: Batches,
  whyOnlyOffered: Integrator["whyOnlyOffered"],
): Integrator {
  const { checkout, environment } = review;
  const { settings, cancel } = environment;
  const unlessCancelled = (findings: Reworked[]): Reworked[] => {
    cancel.throwIfAborted();
    return findings;
  };
  return {
    store: checkout.store,
    maxAttempts: settings["max-attempts"],
    whyOnlyOffered,
    rework: (assignments) => batches.join(assignments.map((each) => scheduler.run(each))).then(unlessCancelled),
    hasLateWork: () => batches.hasLateWork,
    postpone: (findings) => batches.postpone(findings),
    createVerify: settings["verify-command"] ? () => createVerify(review) : undefined,
    areQuotesIn: (tree, proof) => areQuotesIn(review, tree, proof),
    askOpinions: async ({ merged, held }, overlaps) => {
      const due = await opinionsDue(review, merged, overlaps);
      if (due.length === 0) return null;
      const asked = [...merged, ...held].map(async (reworked) => {
        const own = due.find((each) => each.merged === reworked);
        return own ? scheduler.account(await withOpinionOn(review, own)) : reworked;
      });
      return batches.finish(asked).then(unlessCancelled);
    },
  };
}

function createVerify({ environment, checkout, log }: Review): Verify {
  const { settings, cancel } = environment;
  const failures: Failures = new Map();
  return async (change) => {
    const timeout = createTimeout(settings["timeout-minutes"], cancel);
    const verification = await verifyChange({ environment, checkout, log, timeout }, change, failures);
    cancel.throwIfAborted();
    return verification;
  };
}

async function areQuotesIn({ checkout }: Review, tree: string, { finding, result }: Reworked): Promise<boolean> {
  if (tree === result.change.from) return true;
  const quotes = lastAttempt(result.evidence).citations ?? [];
  const citations = await checkCitations(checkout, checkout.repository, tree, quotes);
  const placed = await findingIn(checkout, tree, finding);
  const suggestion = await checkSuggestion(checkout, placed.finding, { from: tree, to: tree }, []);
  return citations.every(({ found }) => found) && suggestion !== "not_applied";
}
