import { setOutput, summary } from "@actions/core";
import { GATE_NAME, pendingCount } from "../gate/gate.ts";
import type { RecordedFinding } from "../gate/record.ts";
import { Forbidden } from "../github/client.ts";
import { PullRequestState, type PullRequestView } from "../github/pull-request-state.ts";
import { Problem } from "../problem.ts";
import { doOutstanding } from "../publish/outstanding.ts";
import { causeAndRemedy, recordOf } from "../publish/record.ts";
import type { Run } from "../render/run-report.ts";
import { stepSummary } from "../render/step-summary.ts";
import { worstOf } from "../verdict/classify.ts";
import type { Reason } from "../verdict/reasons.ts";
import { policyOf } from "../work/review-settings.ts";
import type { Context } from "./context.ts";
import { hasReadOnlyToken, targetOfEvent } from "./event.ts";
import { stepsOf } from "./steps.ts";
import { workIntoFolder } from "./work-mode.ts";

/** Reads the pull request as it is now, and does whatever is outstanding. */
export async function wakeUp(context: Context): Promise<void> {
  const { inputs, client, log } = context;
  const policy = policyOf(inputs);
  const target = await targetOfEvent(context);
  // The description decides what a quote may pass on, to the sorting too.
  const withFiles = inputs.mode === "gate" ? inputs["openai-api-key"] !== undefined : true;
  const state = target && (await PullRequestState.open({ client, policy }, target, { withFiles }));
  if (!state?.view.pull.isOpen) {
    if (state) log("The pull request is closed. There is nothing to do.");
    return setOutputs(undefined, []);
  }

  try {
    const outage = await (inputs.mode === "work" ? workAlone(context, state) : writeToGitHub(context, state));
    if (outage) {
      setOutput("outcome", "process_failed");
      throw new Problem(causeAndRemedy(outage), "The findings go on waiting.");
    }
  } catch (error) {
    if (!(error instanceof Forbidden && hasReadOnlyToken(state.view.pull.isFork))) {
      setOutput("proceed", false);
      throw error;
    }
    log("This event's token is read-only. A workflow on `workflow_run` can set the gate: see docs/required-status.md.");
    setOutputs(undefined, []);
  }
}

/** Gives the outage that ended the work, if one did. */
async function workAlone(context: Context, state: PullRequestState): Promise<Reason | null> {
  const results = await workIntoFolder(context, state);
  const { view } = state;
  setOutputs(view, recordOf(results, results.findings, view.assessment).findings);
  return results.outage;
}

/** Gives the outage that ended the work, if one did. It is posted only once, and fails the step each time. */
async function writeToGitHub(context: Context, state: PullRequestState): Promise<Reason | null> {
  const { inputs, client, secrets, warn, runUrl } = context;
  let outage: Reason | null = null;
  const steps = stepsOf(context, state, (met) => {
    outage = met;
  });
  const run = await doOutstanding(
    {
      client,
      trigger: inputs.trigger,
      fixes: inputs.fixes,
      resolves: inputs["resolve-threads"],
      secrets,
      warn,
      runUrl,
    },
    state,
    steps,
  );
  await report(context, state.view, run);
  return outage;
}

async function report({ log, secrets }: Context, view: PullRequestView, run: Run | undefined): Promise<void> {
  const { assessment, gate } = view;
  for (const { url, why } of assessment.leftAlone) log(`Left alone: ${url} ${why}`);
  for (const { url, why } of assessment.ignoredCommands) log(`Command without effect: ${url} ${why}`);
  for (const bot of assessment.unlistedBots) log(`Passed over: ${bot} is not in \`allow-bot-users\`.`);
  log(`${GATE_NAME}: ${gate.state}. ${gate.description}.`);
  setOutputs(view, run?.record.findings ?? []);
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(secrets.redact(stepSummary(view, run)), true).write();
}

function setOutputs(view: PullRequestView | undefined, findings: RecordedFinding[]): void {
  const worst = worstOf(findings);
  setOutput("outcome", worst?.outcome ?? "skipped");
  setOutput("proceed", worst?.proceed ?? false);
  setOutput("records", findings);
  setOutput("head-sha", view?.pull.head ?? "");
  setOutput("pending", view && !view.pull.isFork ? pendingCount(view.pull, view.assessment) : 0);
}
