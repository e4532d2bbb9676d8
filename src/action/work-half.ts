// The work half, wired to this runner.
import { setOutput } from "@actions/core";
import { context as github } from "@actions/github";
import type { PullRequest } from "../gate/pull-request.ts";
import type { WaitingFinding } from "../gate/waiting.ts";
import type { Repository } from "../git/repository.ts";
import { Cancelled } from "../publish/outstanding.ts";
import type { Deliver, Results } from "../results/results.ts";
import { cancellation } from "../system/cancellation.ts";
import { refuseUnsupportedPlatform } from "../system/platform.ts";
import { policyOf } from "../work/review-settings.ts";
import { work } from "../work/work.ts";
import type { Context } from "./context.ts";
import { openCheckout, outputDirectory, runnerMachine } from "./runner.ts";
import { loginOf } from "./sorting.ts";

export type WorkHalf = {
  repository: Repository;
  run: (empty: Results, deliver: Deliver) => Promise<void>;
};

/** Finds out whether this job has what the work takes. */
export async function prepareWork(context: Context, pull: PullRequest, waiting: WaitingFinding[]): Promise<WorkHalf> {
  const { inputs, secrets, log } = context;
  const { settings } = inputs;
  refuseUnsupportedPlatform();
  const login = loginOf(context);
  const repository = await openCheckout(context);

  const run: WorkHalf["run"] = (empty, deliver) => {
    const evidence = outputDirectory("evidence");
    setOutput("evidence-dir", evidence);
    const cancel = cancellation();
    const machine = { ...runnerMachine(login, log, cancel), evidence };
    const request = {
      empty,
      pull,
      waiting,
      repository,
      access: { serverUrl: github.serverUrl, token: inputs["github-token"] },
      settings,
      login,
      secrets,
      publicText: JSON.stringify([pull, github.payload, github.sha, context.runUrl]),
      policy: policyOf(inputs),
      machine,
      maxParallel: inputs["max-parallel"],
      maxTokens: inputs["max-tokens"],
      movesCheckout: inputs.mode === "rework",
    };
    return work(request, deliver).catch((error: unknown) => {
      throw cancel.aborted ? new Cancelled() : error;
    });
  };
  return { repository, run };
}
