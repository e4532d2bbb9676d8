import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import * as z from "zod";
import { cancellation } from "../cancellation.ts";
import { findLogin } from "../codex/login.ts";
import { openRepository } from "../git/repository.ts";
import { isInside, realPath } from "../paths.ts";
import { refuseUnsupportedPlatform } from "../platform/platform.ts";
import { Problem } from "../problem.ts";
import type { Machine } from "../rework/environment.ts";
import { reworkInCheckout } from "../rework/in-checkout.ts";
import { Settings } from "../rework/settings.ts";
import { parseArguments, usageProblem } from "./arguments.ts";
import { FindingFlags, filesChangedSince, readFinding } from "./finding.ts";
import { log, printVerdict, secrets } from "./output.ts";

const RunFlags = z.object({ ...FindingFlags.shape, "evidence-dir": z.string().optional(), ...Settings.shape });

export async function main(args: string[]): Promise<number> {
  const { options, json, positionals } = parseArguments(args, RunFlags);
  if (positionals.length > 0)
    throw usageProblem(
      `\`run\` takes no argument such as ${JSON.stringify(positionals[0])}: the finding goes in --finding.`,
    );
  refuseUnsupportedPlatform();
  const repository = await openRepository(process.cwd(), secrets.toolEnvironment(), {
    missing: "Run this inside the checkout that the finding is about.",
    credential:
      "Remove it (with actions/checkout, set `persist-credentials: false`), and sign in by a credential helper or SSH.",
  });
  const filesUnderReview = await filesChangedSince(options.base, repository);
  const finding = await readFinding(options, repository, filesUnderReview);
  const login = findLogin(
    process.env.OPENAI_API_KEY?.trim(),
    options["responses-api-endpoint"],
    process.env,
    "Set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file.",
  );
  const evidencePath = evidencePathFor(options["evidence-dir"], repository.root);

  const cancel = cancellation();
  try {
    const request = { repository, settings: options, login, secrets, machine: localMachine(evidencePath, cancel) };
    const { evidence } = await reworkInCheckout(request, finding, filesUnderReview);
    const exitCode = printVerdict({ evidence, directory: evidencePath }, json);
    return cancel.aborted && exitCode !== 0 ? 130 : exitCode;
  } catch (error) {
    if (cancel.aborted) return 130;
    throw error;
  }
}

function userFolder(variable: string, fallback: string): string {
  return path.join(process.env[variable] || path.join(os.homedir(), fallback), "rework-gate");
}

function evidencePathFor(given: string | undefined, root: string): string {
  const name = `${new Date().toISOString().replace(/[:.]/g, "-")}-${process.pid}`;
  const directory = realPath(given ?? path.join(userFolder("XDG_STATE_HOME", ".local/state"), name));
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

function localMachine(evidence: string, cancel: AbortSignal): Machine {
  return {
    env: process.env,
    // Not /tmp, which is often in memory, while builds in a workspace can write gigabytes.
    scratchParent: process.env.TMPDIR || "/var/tmp",
    toolCache: path.join(userFolder("XDG_CACHE_HOME", ".cache"), "tools"),
    prefersInstalledCodex: true,
    evidence,
    log,
    cancel,
  };
}
