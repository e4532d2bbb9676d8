// The steps that push, wired to this runner. Each asks for the checkout and the key only if it runs.
import fs from "node:fs";
import path from "node:path";
import { context as github } from "@actions/github";
import { createObjectStore, type ObjectStore } from "../git/object-store.ts";
import { RemoteBranch } from "../git/remote.ts";
import { createEmptyRepository, isInCheckout, type Repository } from "../git/repository.ts";
import { createClient } from "../github/client.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { applyAndUndo } from "../publish/apply-and-undo.ts";
import { checkAccess, createDeliver } from "../publish/deliver.ts";
import type { PushingSteps } from "../publish/outstanding.ts";
import { publishFolder } from "../publish/publish-folder.ts";
import type { Publisher } from "../publish/publisher.ts";
import type { Destination } from "../publish/push.ts";
import { readResults } from "../results/folder.ts";
import type { Results } from "../results/results.ts";
import { SYSTEM_PATH } from "../system/paths.ts";
import { createScratch } from "../system/scratch.ts";
import type { Context } from "./context.ts";
import { inWorkspace, openCheckout, runnerTemp } from "./runner.ts";
import { newResults, prepareWork } from "./work-half.ts";

/** `onResults` sees the results that are published, whether or not they are news. */
export function pushingSteps(
  context: Context,
  state: PullRequestState,
  onResults: (results: Results) => void,
): PushingSteps {
  const { inputs, client, repository, log } = context;

  const reworkWaiting = async (publisher: Publisher): Promise<void> => {
    const { pull, assessment } = state.view;
    const workHalf = await prepareWork(context, pull, assessment.waiting);
    const destination = destinationOf(context, workHalf.repository, pull.branch);
    await checkAccess(client, destination, state.view);
    const deliver = createDeliver({ state, publisher, destination }, log);
    await workHalf.run(newResults(context, pull, assessment.waiting), (batch) => {
      onResults(batch.results);
      return deliver(batch);
    });
    await publisher.withdrawResolved(assessment.waiting);
  };

  const publishResults = async (publisher: Publisher): Promise<void> => {
    const folder = inWorkspace(inputs["results-dir"]);
    const results = readResults(folder, { repository, pullRequest: state.view.pull.number });
    if (results.findings.length + results.waiting.length === 0) return;
    await withStore(context, state, (destination, store) =>
      publishFolder({ state, publisher, destination, store, log }, folder, results),
    );
    onResults(results);
    await publisher.withdrawResolved(results.findings);
  };

  return {
    applyAndUndo: (publisher) =>
      withStore(context, state, (destination, store) => applyAndUndo({ state, publisher, destination }, store)),
    ...(inputs.mode === "publish" ? { publishResults } : { reworkWaiting }),
  };
}

function destinationOf({ inputs, repository, log }: Context, local: Repository, branch: string): Destination {
  const token = inputs["push-token"] ?? inputs["github-token"];
  return {
    remote: new RemoteBranch(local, branch, { serverUrl: github.serverUrl, token }),
    author: inputs["commit-author"],
    signsOff: inputs.signoff === "true",
    signer: inputs["sign-commits"] === "true" ? createClient(token, repository, github, log) : undefined,
  };
}

/** Commits need no files, so a job in `publish` mode may do without a checkout. */
async function withStore(
  context: Context,
  { view }: PullRequestState,
  step: (destination: Destination, store: ObjectStore) => Promise<void>,
): Promise<void> {
  const { inputs, repository, secrets } = context;
  const scratch = createScratch(runnerTemp(), SYSTEM_PATH);
  try {
    const usesCheckout = inputs.mode !== "publish" || isInCheckout(inWorkspace(inputs["working-directory"]));
    const empty = (): string => fs.mkdtempSync(path.join(scratch.path, "repository-"));
    const local = usesCheckout
      ? await openCheckout(context)
      : await createEmptyRepository(empty(), `${github.serverUrl}/${repository}.git`, secrets.toolEnvironment());
    await step(
      destinationOf(context, local, view.pull.branch),
      createObjectStore(local, path.join(scratch.path, "git")),
    );
  } finally {
    await scratch.close();
  }
}
