import fs from "node:fs";
import path from "node:path";
import type { TreePair } from "../git/trees.ts";
import { classify } from "../verdict/classify.ts";
import type { Usage } from "../verdict/evidence.ts";
import type { Finding } from "../verdict/finding.ts";
import type { Reason } from "../verdict/reasons.ts";
import type { StoredEvidence } from "../verdict/stored-evidence.ts";
import type { Environment } from "./environment.ts";
import type { EvidenceDirectory } from "./evidence-directory.ts";
import type { Patch } from "./patch.ts";
import type { Timeout } from "./timeout.ts";

/** One finding to rework, and the tree to start from. */
export type ReworkInput = {
  /** Its lines are those of `start`. */
  finding: Finding;
  start: string;
  /** Whether the commented lines still read as they did for the reviewer. */
  areLinesIntact: boolean;
  /** The files that the pull request changes. */
  filesUnderReview: string[];
  /** In a review, `verify-command` is left for the combined tree. */
  defersVerify: boolean;
  directory: EvidenceDirectory;
  log: (line: string) => void;
};

/** What running Codex or a command for a finding takes. */
export type Runner = { environment: Environment; timeout: Timeout; log: (line: string) => void };

/** A rework under way. */
export type Rework = ReworkInput & Runner;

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

export const NO_PATCH: Patch = { file: "", preview: "", isExact: true };

/** The finding's own file, and then those that the pull request changes. */
export function reviewedFiles({ finding, filesUnderReview }: ReworkInput): string[] {
  return finding.path === null ? filesUnderReview : [finding.path, ...filesUnderReview];
}

export function withObstacles(result: Result, ...obstacles: Reason[]): Result {
  return { ...result, evidence: { ...result.evidence, obstacles: [...result.evidence.obstacles, ...obstacles] } };
}

/** Writes the result as it stands, so that a replay gives its verdict. Only a held one has a `held.patch`. */
export function saveResult({ evidence, patch, abandoned }: Result, directory: EvidenceDirectory): void {
  const patches = { "held.patch": classify(evidence).proceed ? NO_PATCH : patch, "abandoned.patch": abandoned };
  for (const [name, { file }] of Object.entries(patches)) {
    const target = path.join(directory.path, name);
    if (fs.existsSync(file)) fs.copyFileSync(file, target, fs.constants.COPYFILE_FICLONE);
    else fs.rmSync(target, { force: true });
  }
  directory.store(evidence);
}
