import type { Checkout } from "../../git/checkout.ts";
import type { CheckName } from "../../verdict/checks.ts";
import type { Finding } from "../../verdict/finding.ts";
import type { WorkspaceRequest } from "../../workspace/workspace.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import type { Environment } from "./environment.ts";
import type { Timeout } from "./timeout.ts";

/** What it takes to run Codex or a command in a workspace of the checkout. */
export type Runner = { environment: Environment; checkout: Checkout; timeout: Timeout; log: (line: string) => void };

/** One finding to rework, and the tree to start from. */
export type Rework = Runner & {
  /** Its lines are those of `start`. */
  finding: Finding;
  start: string;
  /** Whether the commented lines still read as they did for the reviewer. */
  areLinesIntact: boolean;
  /** The files that the pull request changes. */
  filesUnderReview: string[];
  /** The checks that the caller makes later, on the merged tree. */
  deferred: CheckName[];
  directory: EvidenceDirectory;
};

export function workspaceRequestOf({ environment: { sandbox, cancel }, checkout }: Runner): WorkspaceRequest {
  return { layout: sandbox.layout, env: sandbox.env, checkout, cancel };
}

/** The finding's own file, and then those that the pull request changes. */
export function reviewedFiles({ finding, filesUnderReview }: Rework): string[] {
  return finding.path === null ? filesUnderReview : [finding.path, ...filesUnderReview];
}
