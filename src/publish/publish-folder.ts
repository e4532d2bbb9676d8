// Publishes results that another job made. There is no Codex here, so what would need another check goes on waiting.
import { stillWanted } from "../gate/gate.ts";
import { runIdOf } from "../gate/record.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { readCommits } from "../results/folder.ts";
import type { PushPolicy } from "../results/push-policy.ts";
import type { FindingResult, Results } from "../results/results.ts";
import { offersFor } from "./offers.ts";
import { type PublishRequest, publishResults, publishWaiting } from "./publish-results.ts";
import { recordOf } from "./record.ts";
import { withoutUnwanted } from "./without-unwanted.ts";

export async function publishFolder(
  request: PublishRequest & { store: ObjectStore; policy: PushPolicy; log: (line: string) => void },
  folder: string,
  results: Results,
): Promise<void> {
  const { state, publisher, destination, store, policy, log } = request;
  const leaveWaiting = async (): Promise<void> => {
    log("The branch has moved since the results were made, so their findings go on waiting.");
    await publishWaiting(request, results);
  };
  const { posted } = state.view.assessment.history;
  if (posted.some(({ record }) => runIdOf(record) === results.runId)) return log("The results are published already.");
  if (state.view.pull.head !== results.base) return leaveWaiting();

  await destination.remote.fetch(results.base);
  await readCommits(folder, results, store);
  const isWanted = (finding: FindingResult): boolean => stillWanted(finding, state.view.assessment) !== undefined;
  const offers = await offersFor(store, results, policy);
  const isOffered = ({ origin }: FindingResult): boolean => offers.some((offer) => offer.origin.id === origin.id);
  const rest = await withoutUnwanted(store, results, (finding) => isWanted(finding) && !isOffered(finding));
  const wanted = { ...rest, findings: [...rest.findings, ...offers.filter(isWanted)] };
  // No event will come for what is left waiting here, so people are told.
  if (wanted.findings.length === 0 && results.findings.some(isWanted))
    return publisher.publish(recordOf(results, [], state.view.assessment), new Map(), { isLast: true });

  const { kind } = await publishResults(request, { results: wanted, store, isLast: true });
  if (kind === "published") return;
  await state.refresh();
  await leaveWaiting();
}
