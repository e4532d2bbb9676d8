import { setOutput } from "@actions/core";
import { cancellation } from "../cancellation.ts";
import { findLogin } from "../codex/login.ts";
import type { RunRecord } from "../gate/record.ts";
import { refuseUnsupportedPlatform } from "../platform/platform.ts";
import { applyAndUndo } from "../review/apply-and-undo.ts";
import type { Publisher } from "../review/publish.ts";
import type { PullRequestState } from "../review/pull-request-state.ts";
import { reworkReview } from "../review/rework-review.ts";
import { Cancelled, type CheckoutWork } from "../review/wake-up.ts";
import type { Context } from "./context.ts";
import { openPushAccess } from "./push-access.ts";
import { outputDirectory, runnerMachine, runnerTemp } from "./runner.ts";

/** The work that pushes, wired to this runner. Each part asks for the checkout and the key only if it runs. */
export function checkoutWork(context: Context): CheckoutWork {
  return {
    applyAndUndo: async (state, publisher) =>
      applyAndUndo({ ...(await openPushAccess(context)), scratchParent: runnerTemp() }, state, publisher),
    reworkWaiting: (state, publisher) => reworkWaiting(context, state, publisher),
  };
}

async function reworkWaiting(context: Context, state: PullRequestState, publisher: Publisher): Promise<RunRecord> {
  const { inputs, log } = context;
  refuseUnsupportedPlatform();
  const login = findLogin(
    inputs["openai-api-key"],
    inputs["responses-api-endpoint"],
    process.env,
    "Set `openai-api-key` to a secret that this event can read.",
  );
  const pushAccess = await openPushAccess(context);
  const evidence = outputDirectory("evidence");
  setOutput("evidence-dir", evidence);

  const cancel = cancellation();
  const request = {
    ...context,
    ...pushAccess,
    login,
    settings: inputs,
    // After openai/codex-action as a set-up step, the Codex on PATH is the one that its login belongs to.
    machine: runnerMachine({ log, cancel, evidence, prefersInstalledCodex: login.kind === "own" }),
    maxParallel: inputs["max-parallel"],
    maxTokens: inputs["max-tokens"],
  };
  return reworkReview(request, state, publisher).catch((error: unknown) => {
    throw cancel.aborted ? new Cancelled() : error;
  });
}
