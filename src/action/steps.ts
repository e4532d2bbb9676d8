// The steps of a job with a write token, wired to this runner. Each asks for the checkout and the key only if it runs.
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
import type { Steps } from "../publish/outstanding.ts";
import { publishFolder } from "../publish/publish-folder.ts";
import { publishWaiting } from "../publish/publish-results.ts";
import type { Destination } from "../publish/push.ts";
import { readResults } from "../results/folder.ts";
import { newResults } from "../results/results.ts";
import { SYSTEM_PATH } from "../system/paths.ts";
import { createScratch } from "../system/scratch.ts";
import type { Reason } from "../verdict/reasons.ts";
import { policyOf } from "../work/review-settings.ts";
import type { Context } from "./context.ts";
import { inWorkspace, openCheckout, runnerTemp } from "./runner.ts";
import { sortForGate, sortForWork } from "./sorting.ts";
import { prepareWork } from "./work-half.ts";

/** `onOutage` hears of the one that ended the work, whether or not it is news to the pull request. */
export function stepsOf(context: Context, state: PullRequestState, onOutage: (outage: Reason | null) => void): Steps {
  const { inputs } = context;
  if (inputs.mode === "gate" || state.target.queueCommit)
    return inputs["openai-api-key"] ? { sort: () => sortForGate(context, state) } : {};
  return {
    applyAndUndo: (publisher) =>
      withStore(context, state, (destination, store) => applyAndUndo({ state, publisher, destination }, store)),
    ...(inputs.mode === "publish" ? publishSteps(context, state, onOutage) : reworkSteps(context, state, onOutage)),
  };
}

function reworkSteps(context: Context, state: PullRequestState, onOutage: (outage: Reason | null) => void): Steps {
  let outage: Reason | null = null;
  return {
    sort: async () => {
      outage = await sortForWork(context, state);
      onOutage(outage);
    },
    reworkWaiting: async (publisher) => {
      const { pull, assessment } = state.view;
      const empty = newResults(context.repository, pull, assessment.waiting);
      if (outage) return publishWaiting({ state, publisher }, { ...empty, outage });
      const waiting = assessment.waiting.filter(({ isUnsorted }) => !isUnsorted);
      if (waiting.length === 0) return;

      const workHalf = await prepareWork(context, pull, waiting);
      const request = { state, publisher, destination: destinationOf(context, workHalf.repository, pull.branch) };
      await checkAccess(request, context.inputs.fixes);
      const deliver = createDeliver(request, context.log);
      await workHalf.run(empty, (batch) => {
        onOutage(batch.results.outage);
        return deliver(batch);
      });
      await publisher.withdrawResolved(waiting);
    },
  };
}

function publishSteps(context: Context, state: PullRequestState, onOutage: (outage: Reason | null) => void): Steps {
  const { inputs, repository, log } = context;
  return {
    publishResults: async (publisher) => {
      const folder = inWorkspace(inputs["results-dir"]);
      const results = readResults(folder, { repository, pullRequest: state.view.pull.number });
      await state.noteSortings(results.sortings, results.sortingUsage);
      onOutage(results.outage);
      if (results.findings.length + results.waiting.length === 0) return;
      await withStore(context, state, (destination, store) =>
        publishFolder({ state, publisher, destination, store, policy: policyOf(inputs), log }, folder, results),
      );
      await publisher.withdrawResolved(results.findings);
    },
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
  await using scratch = createScratch(runnerTemp(), SYSTEM_PATH);
  const usesCheckout = inputs.mode !== "publish" || isInCheckout(inWorkspace(inputs["working-directory"]));
  const empty = (): string => fs.mkdtempSync(path.join(scratch.path, "repository-"));
  const local = usesCheckout
    ? await openCheckout(context)
    : await createEmptyRepository(empty(), `${github.serverUrl}/${repository}.git`, secrets.toolEnvironment());
  await step(destinationOf(context, local, view.pull.branch), createObjectStore(local, path.join(scratch.path, "git")));
}
