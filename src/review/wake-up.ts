import type { RunRecord } from "../gate/record.ts";
import { Problem } from "../problem.ts";
import type { Run } from "../render/run-report.ts";
import type { ReviewContext } from "./context.ts";
import { Publisher } from "./publish.ts";
import type { PullRequestState } from "./pull-request-state.ts";

/** The work that needs a checkout. Each pushes its commits and publishes what it did. */
export type CheckoutWork = {
  applyAndUndo: (state: PullRequestState, publisher: Publisher) => Promise<void>;
  reworkWaiting: (state: PullRequestState, publisher: Publisher) => Promise<RunRecord>;
};

/** `run` is the last one that was published. An outage is published only once, and is told here each time. */
export type Progress = { run: Run | undefined; outage: RunRecord["outage"] };

export class Cancelled extends Problem {
  constructor() {
    super("The job was cancelled, and its findings go on waiting.", "Comment `/rework` to continue.");
  }
}

/** Does whatever is outstanding and leaves the gate true. Without `work`, nothing is pushed. */
export async function doOutstanding(
  context: ReviewContext,
  state: PullRequestState,
  work: CheckoutWork | null,
): Promise<Progress> {
  const publisher = new Publisher(context, state);
  try {
    await publisher.recordWaivers();
    if (work) await publisher.catchUp();
    const { toApply, toUndo } = state.view.assessment;
    if (work && toApply.length + toUndo.length > 0) {
      await work.applyAndUndo(state, publisher);
      if (state.view.assessment.waiting.length > 0) await state.readAfterPush();
    }
    await publisher.answerCommands();
    const { waiting } = state.view.assessment;
    let outage: RunRecord["outage"];
    if (work && waiting.length > 0) {
      await state.announce();
      ({ outage } = await work.reworkWaiting(state, publisher));
      await publisher.withdrawResolved(waiting);
    }
    await state.settle();
    return { run: publisher.run, outage };
  } catch (error) {
    // Whatever went wrong, the gate should be true. The first error is the one to tell.
    if (!(error instanceof Cancelled))
      await state
        .refresh()
        .then(() => state.settle())
        .catch(() => {});
    throw error;
  }
}
