import fs from "node:fs";
import path from "node:path";
import type { TreePair } from "../../git/trees.ts";
import { classify, verdictAfterAttempt } from "../../verdict/classify.ts";
import { type Attempt, lastAttempt, totalUsage, type Usage, withLastAttempt } from "../../verdict/evidence.ts";
import type { Reason } from "../../verdict/reasons.ts";
import type { StoredEvidence } from "../../verdict/stored-evidence.ts";
import type { EvidenceDirectory } from "./directory.ts";
import type { Patch } from "./patch.ts";

/** A Codex thread that can be resumed. Codex counts tokens from its start. */
export type CodexThread = { id: string; home: string; usage: Usage };

/** What a rework came to. It is plain data, and later steps make new ones. */
export type Result = Readonly<{
  evidence: StoredEvidence;
  /** The start tree and the fixed tree. */
  change: TreePair;
  /** The edits that Codex left, and those that it took back. */
  patch: Patch;
  abandoned: Patch;
  /** The end of what a `verify-command` or `prepare-command` that failed printed. */
  commandOutput: string;
  thread: CodexThread | null;
}>;

export const LONGEST_OUTPUT = 4000;

export const NO_PATCH: Patch = { file: "", preview: "", isExact: true };

/** The result with more known about its last attempt. */
export function learn(result: Result, learned: Partial<Attempt>): Result {
  return { ...result, evidence: withLastAttempt(result.evidence, learned) };
}

/** The result with more spent on its last attempt. */
export function withCost(result: Result, cost: Pick<Attempt, "usage" | "durationMs">): Result {
  const { usage, durationMs } = lastAttempt(result.evidence);
  return learn(result, { usage: totalUsage([usage, cost.usage]), durationMs: durationMs + cost.durationMs });
}

export function withObstacles(result: Result, ...obstacles: Reason[]): Result {
  return { ...result, evidence: { ...result.evidence, obstacles: [...result.evidence.obstacles, ...obstacles] } };
}

/** `directory` is the finding's. */
export function directoryOfLastAttempt({ evidence }: Result, directory: EvidenceDirectory): EvidenceDirectory {
  return directory.attempt(evidence.attempts.length + (evidence.superseded?.length ?? 0));
}

/** Writes the result as it stands, so that a replay gives its verdict. Only a held one has a `held.patch`. */
export function saveResult(result: Result, directory: EvidenceDirectory): void {
  const { evidence, patch, abandoned } = result;
  const patches = { "held.patch": classify(evidence).proceed ? NO_PATCH : patch, "abandoned.patch": abandoned };
  for (const [name, { file }] of Object.entries(patches)) {
    const target = path.join(directory.path, name);
    if (fs.existsSync(file)) fs.copyFileSync(file, target, fs.constants.COPYFILE_FICLONE);
    else fs.rmSync(target, { force: true });
  }
  const verdict = verdictAfterAttempt(evidence, evidence.attempts.length - 1);
  directoryOfLastAttempt(result, directory).writeJson("verdict.json", verdict);
  directory.store(evidence);
}
