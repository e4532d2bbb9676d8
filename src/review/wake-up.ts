import { Problem } from "../problem.ts";
import type { Run } from "../render/run-report.ts";
import type { ReviewContext } from "./context.ts";
import { Publisher } from "./publish.ts";
import type { PullRequestState } from "./pull-request-state.ts";

/** Reworks what waits, pushes the fixes and publishes the verdicts. */
export type ReworkWaiting = (state: PullRequestState, publisher: Publisher) => Promise<void>;

export class Cancelled extends Problem {
  constructor() {
    super("The job was cancelled, and its findings go on waiting.", "Comment `/rework` to continue.");
  }
}

/** Does whatever is outstanding and leaves the gate true. Without `reworkWaiting`, nothing is pushed. */
export async function doOutstanding(
  context: ReviewContext,
  state: PullRequestState,
  reworkWaiting: ReworkWaiting | null,
): Promise<Run | undefined> {
  const publisher = new Publisher(context, state);
  try {
    await publisher.recordWaivers();
    if (reworkWaiting) await publisher.catchUp();
    await publisher.answerCommands();
    const { waiting } = state.view.assessment;
    if (reworkWaiting && waiting.length > 0) {
      await state.announce();
      await reworkWaiting(state, publisher);
      await publisher.withdrawResolved(waiting);
    }
    await state.settle();
    return publisher.run;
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
