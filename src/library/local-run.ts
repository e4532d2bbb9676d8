// What `rework` and `watch` both find out before they begin.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { findLogin, homeOf, type Login } from "../codex/login.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { Problem } from "../problem.ts";
import type { Settings } from "../rework/environment/settings.ts";
import type { LocalRun } from "../rework/in-checkout.ts";
import { isInside, realPath } from "../system/paths.ts";
import type { Caller } from "./caller.ts";
import { filesChangedSince, findingOf } from "./given-finding.ts";
import type { ReworkFlags } from "./options.ts";

export async function prepareLocalRun(
  caller: Caller,
  words: string,
  flags: ReworkFlags,
): Promise<Omit<LocalRun, "login">> {
  const { cwd, secrets } = caller;
  const repository = await openRepository(cwd, secrets.toolEnvironment(), {
    missing: "Run this inside the checkout that the finding is about.",
    credential:
      "Remove it (with actions/checkout, set `persist-credentials: false`), and sign in by a credential helper or SSH.",
  });
  const filesUnderReview = await filesChangedSince(flags.base, repository);
  const finding = await findingOf(words, flags, repository, filesUnderReview);

  return {
    repository,
    secrets,
    finding,
    filesUnderReview,
    publicText: words,
    ...onOwnMachine(caller, flags, repository),
  };
}

export function onOwnMachine(
  caller: Caller,
  flags: Settings & { "evidence-dir"?: string | undefined },
  repository: Repository,
): Pick<LocalRun, "settings" | "machine"> {
  const { cwd, env, log, cancel } = caller;
  const codex = flags["codex-path"];
  const settings = { ...flags, "codex-path": codex?.includes("/") ? path.resolve(cwd, codex) : codex };
  const machine = {
    env,
    // Not /tmp, which is often in memory, while builds in a workspace can write gigabytes.
    scratchParent: path.resolve(cwd, env.TMPDIR || "/var/tmp"),
    toolCache: path.join(userFolder(env, "XDG_CACHE_HOME", ".cache"), "tools"),
    prefersInstalledCodex: true,
    isEvidenceShared: false,
    evidence: evidencePathFor(caller, flags["evidence-dir"], repository.root),
    log,
    cancel,
  };
  return { settings, machine };
}

export function ownLogin(env: NodeJS.ProcessEnv, endpoint: string | undefined): Login {
  const remedy = "Set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file.";
  return findLogin(env.OPENAI_API_KEY?.trim(), endpoint, env, remedy);
}

export function stateFolder(env: NodeJS.ProcessEnv): string {
  return userFolder(env, "XDG_STATE_HOME", ".local/state");
}

function userFolder(env: NodeJS.ProcessEnv, variable: string, fallback: string): string {
  return path.join(env[variable] || path.join(homeOf(env), fallback), "rework-gate");
}

function evidencePathFor({ cwd, env }: Caller, given: string | undefined, root: string): string {
  const name = `${new Date().toISOString().replace(/[:.]/g, "-")}-${randomBytes(3).toString("hex")}`;
  const directory = realPath(path.resolve(cwd, given ?? path.join(stateFolder(env), name)));
  if (isInside(root, directory))
    throw new Problem(
      `The evidence would lie inside the checkout, at ${directory}.`,
      "Give an --evidence-dir outside it.",
    );
  if (fs.existsSync(directory) && !(fs.statSync(directory).isDirectory() && fs.readdirSync(directory).length === 0)) {
    throw new Problem(
      `${directory} is not an empty folder, and may hold an earlier run's saved edits.`,
      "Give a new --evidence-dir.",
    );
  }
  return directory;
}
