import path from "node:path";
import { context as github } from "@actions/github";
import { openRepository } from "../git/repository.ts";
import { createClient } from "../github/client.ts";
import type { PushAccess } from "../review/apply-and-undo.ts";
import type { Context } from "./context.ts";
import { workspace } from "./runner.ts";

export async function openPushAccess({ inputs, client, secrets, log }: Context): Promise<PushAccess> {
  const directory = path.resolve(workspace(), inputs["working-directory"] ?? ".");
  const repository = await openRepository(directory, secrets.toolEnvironment(), {
    missing: "Add actions/checkout before this step, or correct `working-directory`.",
    credential: "Set `persist-credentials: false` on actions/checkout.",
  });
  const token = inputs["push-token"] ?? inputs["github-token"];
  const { owner, repo } = client.repo;
  return {
    repository,
    access: { serverUrl: github.serverUrl, token },
    author: inputs["commit-author"],
    signsOff: inputs.signoff === "true",
    signer: inputs["sign-commits"] === "true" ? createClient(token, `${owner}/${repo}`, github, log) : undefined,
  };
}
