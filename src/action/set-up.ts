import path from "node:path";
import { setOutput } from "@actions/core";
import { context as github } from "@actions/github";
import { refuseUnsupportedPlatform } from "../codex/binary.ts";
import { findLogin } from "../codex/login.ts";
import { sourceIdOf } from "../gate/record.ts";
import { type Client, createClient } from "../github/client.ts";
import { acknowledge } from "../github/publish.ts";
import type { PullRequestView } from "../review/pull-request-state.ts";
import { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { Workshop } from "../rework/workshop.ts";
import { RemoteBranch } from "../worktree/remote.ts";
import { openRepository } from "../worktree/repository.ts";
import type { Context } from "./context.ts";
import { outputDirectory, runnerHost, workspace } from "./runner.ts";

export type Site = {
  workshop: Workshop;
  remote: RemoteBranch;
  /** Set when GitHub is to make and sign the commits. */
  signer: Client | undefined;
  evidence: EvidenceDirectory;
};

/** Everything that can be wrong with the job is found here, before a token is spent. */
export async function setUp(
  { inputs, client, secrets, log }: Context,
  { pull, assessment }: PullRequestView,
  cancel: AbortSignal,
): Promise<Site> {
  refuseUnsupportedPlatform();
  const login = findLogin(
    inputs["openai-api-key"],
    inputs["responses-api-endpoint"],
    "Set `openai-api-key` to a secret that this event can read.",
  );
  const directory = path.resolve(workspace(), inputs["working-directory"] ?? ".");
  const repository = await openRepository(directory, secrets.toolEnvironment(), {
    missing: "Add actions/checkout before this step, or correct `working-directory`.",
    credential: "Set `persist-credentials: false` on actions/checkout.",
  });

  const evidence = new EvidenceDirectory(outputDirectory("evidence"), secrets);
  setOutput("evidence-dir", evidence.path);
  // After openai/codex-action as a set-up step, the Codex on PATH is the one that its login belongs to.
  const host = runnerHost({ log, cancel, prefersInstalledCodex: login.kind === "own" }, evidence.path);

  const pushToken = inputs["push-token"] ?? inputs["github-token"];
  const access = { serverUrl: github.serverUrl, token: pushToken };
  const remote = new RemoteBranch(repository, pull.branch, access);
  await remote.fetch(pull.head);
  const first = assessment.waiting[0]?.origin;
  const thread = pull.threads.find(({ id }) => id === sourceIdOf(first?.id ?? ""));
  const checks = Promise.all([
    remote.refuseUnlessPushable(pull.head),
    acknowledge(client, thread, first?.reviewId ?? null),
  ]);
  const [opened] = await Promise.allSettled([
    Workshop.open({ repository, settings: inputs, login, secrets, host }),
    checks,
  ]);
  if (opened.status === "rejected") throw opened.reason;
  const workshop = opened.value;
  await checks.catch(async (error: unknown) => {
    await workshop.close();
    throw error;
  });
  const signer =
    inputs["sign-commits"] === "true"
      ? createClient(pushToken, `${client.repo.owner}/${client.repo.repo}`, github, log)
      : undefined;
  // From here on git may touch the worktree, so it is the workshop's, whose filters are confined.
  return { workshop, remote: new RemoteBranch(workshop.repository, pull.branch, access), signer, evidence };
}
