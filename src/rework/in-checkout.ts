// The command line's job: one finding, with a fix that proceeds left uncommitted in the checkout.
import type { Checkout } from "../git/checkout.ts";
import { isFileError } from "../git/git.ts";
import { writeFix } from "../git/write-fix.ts";
import { lockFolder } from "../system/lock.ts";
import type { Scratch } from "../system/scratch.ts";
import { classify } from "../verdict/classify.ts";
import type { Finding } from "../verdict/finding.ts";
import { isFix } from "../verdict/next-step.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";
import { branchOf, whatHasChanged } from "./checks/checkout-changes.ts";
import { type EnvironmentRequest, withEnvironment } from "./environment/environment.ts";
import type { Rework } from "./environment/runner.ts";
import { createTimeout } from "./environment/timeout.ts";
import { EvidenceDirectory } from "./evidence/directory.ts";
import { type Result, saveResult, withObstacles } from "./evidence/result.ts";
import { reworkFinding } from "./rework.ts";

/** How long a fix waits for another run to finish writing its own. */
const LONGEST_WAIT_MS = 60_000;

/** One finding in somebody's own checkout. */
export type LocalRun = Omit<EnvironmentRequest, "maxParallel" | "checkOut"> & {
  finding: Finding;
  filesUnderReview: string[];
};

export function reworkInCheckout(run: LocalRun): Promise<Result> {
  return withLocalRework(run, async (rework) => {
    const { environment, checkout, directory } = rework;
    const branch = await branchOf(checkout);
    const judged = await reworkFinding(rework);
    if (!classify(judged.evidence).proceed) return judged;
    const result = withObstacles(judged, ...(await whatHasChanged(checkout, branch, judged)));
    if (!isFix(result.evidence) || !classify(result.evidence).proceed) return result;

    // Held until it is written: evidence that cannot be stored stops the run first, and a killed run leaves its patch.
    saveResult(withObstacles(result, notWritten("the run ended first.")), directory);
    return writeOrHold(result, checkout, environment.sandbox.layout.scratch, environment.cancel);
  });
}

/** Sets up the rework for `work`, and saves the result that it gives. */
export function withLocalRework(
  { finding, filesUnderReview, ...request }: LocalRun,
  work: (rework: Rework) => Promise<Result>,
): Promise<Result> {
  const { machine, secrets, settings } = request;
  const directory = new EvidenceDirectory(machine.evidence, secrets);
  return withEnvironment({ ...request, maxParallel: 1 }, async (environment, checkout) => {
    const result = await work({
      environment,
      checkout,
      timeout: createTimeout(settings["timeout-minutes"], machine.cancel),
      log: machine.log,
      finding,
      start: checkout.tree,
      areLinesIntact: true,
      filesUnderReview,
      deferred: [],
      directory,
    });
    saveResult(result, directory);
    return result;
  });
}

async function writeOrHold(result: Result, checkout: Checkout, scratch: Scratch, cancel: AbortSignal): Promise<Result> {
  try {
    const waitEnds = AbortSignal.any([cancel, AbortSignal.timeout(LONGEST_WAIT_MS)]);
    await using lock = await lockFolder(checkout.repository.root, waitEnds);
    if (!lock) return withObstacles(result, notWritten("another run was still writing to it."));
    const collisions = reasonNaming(
      await writeFix(checkout, result.change, scratch),
      "checkout_changed",
      (list) => `The fix collides with what ${list} now holds in the checkout.`,
    );
    return withObstacles(result, ...collisions);
  } catch (error) {
    if (!isFileError(error)) throw error;
    return withObstacles(result, notWritten(error.message));
  }
}

function notWritten(cause: string): Reason {
  return { code: "checkout_not_written", message: `The fix was not written to the checkout: ${cause}` };
}
