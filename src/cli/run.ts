import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import * as z from "zod";
import { refuseUnsupportedPlatform } from "../codex/binary.ts";
import { findLogin } from "../codex/login.ts";
import { Problem } from "../problem.ts";
import { cancellation } from "../rework/cancellation.ts";
import { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { rework } from "../rework/rework.ts";
import { Settings } from "../rework/settings.ts";
import { type Host, Workshop } from "../rework/workshop.ts";
import { openRepository } from "../worktree/repository.ts";
import { isInside, realPath } from "../worktree/search-path.ts";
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
    "Set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file.",
  );
  const evidencePath = evidencePathFor(options["evidence-dir"], repository.root);

  const cancel = cancellation();
  const directory = new EvidenceDirectory(evidencePath, secrets);
  let workshop: Workshop | undefined;
  try {
    workshop = await Workshop.open({
      repository,
      settings: options,
      login,
      secrets,
      host: localHost(evidencePath, cancel),
    });
    const { worktree, start } = await workshop.openWorktree();
    const { evidence, after } = await rework({
      workshop,
      worktree,
      before: start,
      finding,
      filesUnderReview,
      uncommittable: new Set(),
      directory,
    });
    if (after === null) log("The worktree could not be read, so Codex's edits are still in it.");
    const exitCode = printVerdict({ evidence, directory: evidencePath }, json);
    return cancel.aborted && exitCode !== 0 ? 130 : exitCode;
  } catch (error) {
    if (cancel.aborted) return 130;
    throw error;
  } finally {
    await workshop?.close();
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

function localHost(evidencePath: string, cancel: AbortSignal): Host {
  const cache = userFolder("XDG_CACHE_HOME", ".cache");
  return {
    scratchParent: cache,
    toolCache: path.join(cache, "tools"),
    prefersInstalledCodex: true,
    evidence: evidencePath,
    readOnly: [],

    log,
    cancel,
  };
}
