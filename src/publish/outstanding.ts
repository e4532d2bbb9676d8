// What a job with a write token does, in order.
import type { PullRequestState } from "../github/pull-request-state.ts";
import { Problem } from "../problem.ts";
import type { Run } from "../render/run-report.ts";
import type { PublisherContext } from "./context.ts";
import { announceGate, settleGate } from "./gate-status.ts";
import { Publisher } from "./publisher.ts";
import { clearPendingReplies } from "./threads.ts";

type Step = (publisher: Publisher) => Promise<void>;

/** What a job can do besides posting. It has either results from another job, or a work half of its own. */
export type Steps = {
  applyAndUndo?: Step;
  publishResults?: Step;
  /** Leaves its sortings in the state. */
  sort?: () => Promise<void>;
  reworkWaiting?: Step;
};

export class Cancelled extends Problem {
  constructor() {
    super("The job was cancelled, and its findings go on waiting.", "Comment `/rework` to continue.");
  }
}

/** Does whatever is outstanding and leaves the gate true. Gives the last run that was published. */
export async function doOutstanding(
  context: PublisherContext,
  state: PullRequestState,
  steps: Steps,
): Promise<Run | undefined> {
  const publisher = new Publisher(context, state);
  try {
    await publisher.recordWaivers();
    // A job in `gate` mode may run beside the one whose review that is.
    if (steps.applyAndUndo) {
      await clearPendingReplies(context, state);
      await publisher.catchUp();
    }
    // Results go first, because any other push would leave them behind.
    await steps.publishResults?.(publisher);
    const { toApply, toUndo } = state.view.assessment;
    if (toApply.length + toUndo.length > 0) await steps.applyAndUndo?.(publisher);
    if (steps.reworkWaiting && state.view.assessment.waiting.length > 0) await state.readAfterPush();
    await steps.sort?.();
    await publisher.rememberSortings();
    await publisher.answerCommands();
    await publisher.tellCaps();
    if (steps.reworkWaiting && state.view.assessment.waiting.length > 0) {
      await announceGate(context, state);
      await steps.reworkWaiting(publisher);
    }
    await settleGate(context, state);
    return publisher.run;
  } catch (error) {
    // Whatever went wrong, the gate should be true. The first error is the one to tell.
    if (!(error instanceof Cancelled))
      await state
        .refresh()
        .then(() => settleGate(context, state))
        .catch(() => {});
    throw error;
  }
}
