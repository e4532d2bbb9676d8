import { setOutput, summary } from "@actions/core";
import { GATE_NAME, pendingCount } from "../gate/gate.ts";
import { Forbidden } from "../github/client.ts";
import type { Run } from "../render/comment.ts";
import { stepSummary } from "../render/step-summary.ts";
import { worstOf } from "../verdict/classify.ts";
import type { Context } from "./context.ts";
import { hasReadOnlyToken, type WakeUp, wakeUpOf } from "./event.ts";
import { Gatekeeper, type View } from "./gatekeeper.ts";
import { Publisher } from "./publish.ts";
import { Cancelled, reworkWaiting } from "./rework-mode.ts";

/** Reads the pull request as it is now, and does whatever is outstanding. */
export async function wakeUp(context: Context): Promise<void> {
  const target = await wakeUpOf(context);
  const keeper = target && (await Gatekeeper.open(context, target));
  if (!target || !keeper?.view.pull.isOpen) {
    if (keeper) context.log("The pull request is closed. There is nothing to do.");
    setOutputs(undefined, undefined);
    return;
  }

  const publisher = new Publisher(context, keeper);
  try {
    await doOutstanding(context, target, keeper, publisher);
    await keeper.settle();
  } catch (error) {
    if (error instanceof Forbidden && hasReadOnlyToken(keeper.view.pull.isFork)) {
      context.log(
        "This event's token is read-only. A workflow on `workflow_run` can set the gate: see docs/workflows.md.",
      );
      setOutputs(undefined, undefined);
      return;
    }
    // Whatever went wrong, the gate should be true. The first error is the one to tell.
    if (!(error instanceof Cancelled))
      await keeper
        .refresh()
        .then(() => keeper.settle())
        .catch(() => {});
    setOutput("proceed", false);
    throw error;
  }
  await report(context, keeper.view, publisher.run);
}

async function doOutstanding(
  context: Context,
  { queueCommit }: WakeUp,
  keeper: Gatekeeper,
  publisher: Publisher,
): Promise<void> {
  await publisher.recordWaivers();
  if (context.inputs.mode !== "rework" || queueCommit) return;
  await publisher.catchUp();
  if (keeper.view.assessment.waiting.length === 0) return;
  await keeper.announce();
  await reworkWaiting(context, keeper, publisher);
}

async function report({ log, secrets }: Context, view: View, run: Run | undefined): Promise<void> {
  const { assessment, gate } = view;
  for (const { url, why } of assessment.leftAlone) log(`Left alone: ${url} ${why}`);
  for (const { url, why } of assessment.ignoredCommands) log(`Command without effect: ${url} ${why}`);
  log(`${GATE_NAME}: ${gate.state}. ${gate.description}.`);
  setOutputs(view, run);
  if (process.env.GITHUB_STEP_SUMMARY)
    await summary.addRaw(secrets.redact(stepSummary(gate, assessment, run)), true).write();
}

function setOutputs(view: View | undefined, run: Run | undefined): void {
  const findings = run?.record.findings ?? [];
  const worst = worstOf(findings);
  setOutput("outcome", worst?.outcome ?? "skipped");
  setOutput("proceed", worst?.proceed ?? false);
  setOutput("records", findings);
  setOutput("head-sha", view?.pull.head ?? "");
  setOutput("pending", view && !view.pull.isFork ? pendingCount(view.pull, view.assessment) : 0);
}
