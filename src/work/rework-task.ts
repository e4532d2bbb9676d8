import type { Rework } from "../rework/environment/runner.ts";
import { withObstacles } from "../rework/evidence/result.ts";
import { reworkFinding, stoppedResult } from "../rework/rework.ts";
import { isFix, isReadyToMerge } from "../verdict/next-step.ts";
import { obstaclesToCommit } from "./base.ts";
import { findingIn, heldForError, type Review, runnerFor, save } from "./review.ts";
import { type Assignment, type Reworked, titleOf } from "./task.ts";

/** Reworks one finding, with every check but those that read the merged tree. */
export async function reworkTask(review: Review, { task, start, redo }: Assignment): Promise<Reworked> {
  const { checkout, filesUnderReview } = review;
  const { finding, directory, origin } = task;
  const rework: Rework = {
    ...runnerFor(review, task),
    finding,
    start,
    areLinesIntact: false,
    filesUnderReview,
    deferred: ["verify-command", "second opinion"],
    directory,
  };
  rework.log(`${redo ? "Going on with" : "Starting"} ${titleOf(task)}: ${origin.url}`);

  let result = redo?.earlier ?? stoppedResult(rework, "error", "");
  try {
    result = await reworkFinding({ ...rework, ...(await findingIn(checkout, start, finding)) }, redo);
    if (isFix(result.evidence) && isReadyToMerge(result.evidence))
      result = withObstacles(result, ...(await obstaclesToCommit(checkout, start, result)));
  } catch (error) {
    result = heldForError(rework, result, error);
  }
  save(review, { ...task, result });
  return { ...task, result };
}
