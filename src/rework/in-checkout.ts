// The command line's job: one finding, with a fix that proceeds left uncommitted in the checkout.
import { GitError } from "../git/git.ts";
import { writeFix } from "../git/write-fix.ts";
import { classify } from "../verdict/classify.ts";
import type { Finding } from "../verdict/finding.ts";
import { isFix } from "../verdict/next-step.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";
import { type Environment, type EnvironmentRequest, withEnvironment } from "./environment.ts";
import { EvidenceDirectory } from "./evidence-directory.ts";
import { type Result, saveResult, withObstacles } from "./result.ts";
import { reworkFinding } from "./rework.ts";

export function reworkInCheckout(
  request: Omit<EnvironmentRequest, "maxParallel">,
  finding: Finding,
  filesUnderReview: string[],
): Promise<Result> {
  const { machine, secrets } = request;
  const directory = new EvidenceDirectory(machine.evidence, secrets);
  return withEnvironment({ ...request, maxParallel: 1 }, async (environment) => {
    const { checkout } = environment;
    const input = { finding, filesUnderReview, directory, log: machine.log, start: checkout.tree };
    const reworked = await reworkFinding(environment, { ...input, areLinesIntact: true, defersVerify: false });

    const isToBeWritten = isFix(reworked.evidence) && classify(reworked.evidence).proceed;
    // Held until it is written: evidence that cannot be stored stops the run first, and a killed run leaves its patch.
    if (isToBeWritten) saveResult(withObstacles(reworked, notWritten("the run ended first.")), directory);
    const result = withObstacles(reworked, ...(isToBeWritten ? await obstaclesToWriting(environment, reworked) : []));
    saveResult(result, directory);
    return result;
  });
}

/** Writes the fix, unless there are any. */
async function obstaclesToWriting({ checkout, layout }: Environment, { change }: Result): Promise<Reason[]> {
  try {
    return reasonNaming(
      await writeFix(checkout, change, layout.scratch),
      "checkout_changed",
      (list) => `The fix collides with what ${list} now holds in the checkout.`,
    );
  } catch (error) {
    if (!(error instanceof GitError || (error instanceof Error && "syscall" in error))) throw error;
    return [notWritten(error.message)];
  }
}

function notWritten(cause: string): Reason {
  return { code: "checkout_not_written", message: `The fix was not written to the checkout: ${cause}` };
}
