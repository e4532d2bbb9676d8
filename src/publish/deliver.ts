// Publishes batches for a work half in the same process, which can merge and check again what has become outdated.
import { stillWanted } from "../gate/gate.ts";
import type { Fixes } from "../gate/source.ts";
import { refuseUnlessPushable } from "../git/push.ts";
import type { Deliver, Receipt } from "../results/results.ts";
import { classify } from "../verdict/classify.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { type PublishRequest, publishResults } from "./publish-results.ts";

/** Makes sure that the token can push and post, before anything is installed or spent. */
export async function checkAccess(
  { state, publisher, destination: { remote } }: PublishRequest,
  fixes: Fixes,
): Promise<void> {
  const { pull, assessment } = state.view;
  await remote.fetch(pull.head);
  const mayPush = fixes === "push" && assessment.waiting.some(({ finding }) => !finding.claim);
  await Promise.all([mayPush && refuseUnlessPushable(remote, pull.head), publisher.acknowledge(assessment.waiting)]);
}

export function createDeliver(request: PublishRequest, log: (line: string) => void): Deliver {
  const { state } = request;
  // GitHub's API can lag behind git, and name a head that the branch has left already.
  const leftBehind = new Set<string>();

  return async (batch): Promise<Receipt> => {
    // Look again: people have had all this time to resolve, waive, stop or push.
    await state.refresh();
    const { pull, assessment } = state.view;
    const { base, commits, findings } = batch.results;
    const isWanted: Receipt["isWanted"] = (finding) => stillWanted(finding, assessment) !== undefined;
    const unwanted = findings.filter((finding) => !isWanted(finding)).map(({ origin }) => origin.id);
    for (const id of unwanted) log(`Leaving out finding ${id}, which is no longer wanted as it was.`);

    const head = leftBehind.has(pull.head) ? base : pull.head;
    const dependsOnHead = findings.some(({ evidence }) => classify(evidence).proceed && !lastAttempt(evidence).claim);
    const isOutdated = (head !== base && dependsOnHead) || commits.some(({ finding }) => unwanted.includes(finding));
    const publication =
      pull.isOpen && isOutdated ? ({ kind: "moved", head } as const) : await publishResults(request, batch);
    if (publication.kind === "published") return { ...publication, kind: "taken", isWanted };
    if (publication.head !== base) leftBehind.add(base);
    return { kind: "outdated", head: publication.head, isWanted };
  };
}
