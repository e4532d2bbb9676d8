// The command line's job: one finding, with a fix that proceeds left uncommitted in the checkout.
import { writeFix } from "../git/write-fix.ts";
import { classify } from "../verdict/classify.ts";
import type { Finding } from "../verdict/finding.ts";
import { isFix } from "../verdict/next-step.ts";
import { reasonNaming } from "../verdict/reasons.ts";
import { type EnvironmentRequest, withEnvironment } from "./environment.ts";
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
    const { checkout, layout } = environment;
    const input = { finding, filesUnderReview, directory, log: machine.log, start: checkout.tree };
    const reworked = await reworkFinding(environment, { ...input, areLinesIntact: true, defersVerify: false });

    const isToBeWritten = isFix(reworked.evidence) && classify(reworked.evidence).proceed;
    const conflicts = isToBeWritten ? await writeFix(checkout, reworked.change, layout.scratch.removeLater) : [];
    const result = withObstacles(
      reworked,
      ...reasonNaming(
        conflicts,
        "checkout_changed",
        (list) => `The fix collides with what ${list} now holds in the checkout.`,
      ),
    );
    saveResult(result, directory);
    return result;
  });
}
