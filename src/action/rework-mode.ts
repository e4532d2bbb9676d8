import path from "node:path";
import { setOutput } from "@actions/core";
import { context as github } from "@actions/github";
import { cancellation } from "../cancellation.ts";
import { refuseUnsupportedPlatform } from "../codex/binary.ts";
import { findLogin } from "../codex/login.ts";
import { openRepository } from "../git/repository.ts";
import { createClient } from "../github/client.ts";
import type { Publisher } from "../review/publish.ts";
import type { PullRequestState } from "../review/pull-request-state.ts";
import { reworkReview } from "../review/rework-review.ts";
import { Cancelled } from "../review/wake-up.ts";
import type { Context } from "./context.ts";
import { outputDirectory, runnerMachine, workspace } from "./runner.ts";

export async function reworkWaiting(context: Context, state: PullRequestState, publisher: Publisher): Promise<void> {
  const { inputs, client, secrets, log } = context;
  refuseUnsupportedPlatform();
  const login = findLogin(
    inputs["openai-api-key"],
    inputs["responses-api-endpoint"],
    process.env,
    "Set `openai-api-key` to a secret that this event can read.",
  );
  const repository = await openRepository(
    path.resolve(workspace(), inputs["working-directory"] ?? "."),
    secrets.toolEnvironment(),
    {
      missing: "Add actions/checkout before this step, or correct `working-directory`.",
      credential: "Set `persist-credentials: false` on actions/checkout.",
    },
  );
  const evidence = outputDirectory("evidence");
  setOutput("evidence-dir", evidence);

  const cancel = cancellation();
  const token = inputs["push-token"] ?? inputs["github-token"];
  const request = {
    ...context,
    repository,
    login,
    settings: inputs,
    // After openai/codex-action as a set-up step, the Codex on PATH is the one that its login belongs to.
    machine: runnerMachine({ log, cancel, evidence, prefersInstalledCodex: login.kind === "own" }),
    maxParallel: inputs["max-parallel"],
    maxTokens: inputs["max-tokens"],
    access: { serverUrl: github.serverUrl, token },
    author: inputs["commit-author"],
    signsOff: inputs.signoff === "true",
    signer:
      inputs["sign-commits"] === "true"
        ? createClient(token, `${client.repo.owner}/${client.repo.repo}`, github, log)
        : undefined,
  };
  await reworkReview(request, state, publisher).catch((error: unknown) => {
    throw cancel.aborted ? new Cancelled() : error;
  });
}
