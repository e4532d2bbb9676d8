import { setOutput, summary } from "@actions/core";
import { GATE_NAME, pendingCount } from "../gate/gate.ts";
import { Forbidden } from "../github/client.ts";
import { Problem } from "../problem.ts";
import type { Run } from "../render/run-report.ts";
import { stepSummary } from "../render/step-summary.ts";
import type { ReviewContext } from "../review/context.ts";
import { PullRequestState, type PullRequestView } from "../review/pull-request-state.ts";
import { doOutstanding } from "../review/wake-up.ts";
import { worstOf } from "../verdict/classify.ts";
import type { Context } from "./context.ts";
import { hasReadOnlyToken, targetOfEvent } from "./event.ts";
import { checkoutWork } from "./rework-mode.ts";

/** Reads the pull request as it is now, and does whatever is outstanding. */
export async function wakeUp(context: Context): Promise<void> {
  const { inputs, log } = context;
  const review: ReviewContext = {
    ...context,
    policy: { trigger: inputs.trigger, allowed: { users: inputs["allow-users"], bots: inputs["allow-bot-users"] } },
  };
  const target = await targetOfEvent(context);
  const reworks = inputs.mode === "rework" && !target?.queueCommit;
  const state = target && (await PullRequestState.open(review, target, { withFiles: reworks }));
  if (!state?.view.pull.isOpen) {
    if (state) log("The pull request is closed. There is nothing to do.");
    return setOutputs(undefined, undefined);
  }

  try {
    const { run, outage } = await doOutstanding(review, state, reworks ? checkoutWork(context) : null);
    await report(context, state.view, run);
    if (outage) {
      setOutput("outcome", "process_failed");
      throw new Problem(outage.message, "The findings go on waiting.");
    }
  } catch (error) {
    if (!(error instanceof Forbidden && hasReadOnlyToken(state.view.pull.isFork))) {
      setOutput("proceed", false);
      throw error;
    }
    log("This event's token is read-only. A workflow on `workflow_run` can set the gate: see docs/workflows.md.");
    setOutputs(undefined, undefined);
  }
}

async function report({ log, secrets }: Context, view: PullRequestView, run: Run | undefined): Promise<void> {
  const { assessment, gate } = view;
  for (const { url, why } of assessment.leftAlone) log(`Left alone: ${url} ${why}`);
  for (const { url, why } of assessment.ignoredCommands) log(`Command without effect: ${url} ${why}`);
  log(`${GATE_NAME}: ${gate.state}. ${gate.description}.`);
  setOutputs(view, run);
  if (process.env.GITHUB_STEP_SUMMARY)
    await summary.addRaw(secrets.redact(stepSummary(gate, assessment, run)), true).write();
}

function setOutputs(view: PullRequestView | undefined, run: Run | undefined): void {
  const findings = run?.record.findings ?? [];
  const worst = worstOf(findings);
  setOutput("outcome", worst?.outcome ?? "skipped");
  setOutput("proceed", worst?.proceed ?? false);
  setOutput("records", findings);
  setOutput("head-sha", view?.pull.head ?? "");
  setOutput("pending", view && !view.pull.isFork ? pendingCount(view.pull, view.assessment) : 0);
}
