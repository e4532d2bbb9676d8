import { context as github } from "@actions/github";
import type { GateTarget } from "../github/pull-request-state.ts";
import { findPullRequest } from "../github/read-pull-request.ts";
import { Problem } from "../problem.ts";
import type { Context } from "./context.ts";

/** Undefined for an event that rightly has no pull request, which a workflow cannot always filter out. */
export async function targetOfEvent({ inputs, client, log }: Context): Promise<GateTarget | undefined> {
  const { eventName, payload } = github;
  const { pull_request, issue, merge_group, workflow_run } = payload;
  const queued = /\/pr-(\d+)-[0-9a-f]+$/.exec(merge_group?.head_ref ?? "")?.[1];
  const named =
    inputs["pr-number"] ?? pull_request?.number ?? (issue?.pull_request ? issue.number : queued && Number(queued));
  const number =
    named ||
    (workflow_run &&
      (await findPullRequest(client, {
        owner: workflow_run.head_repository?.owner?.login,
        branch: workflow_run.head_branch,
        sha: workflow_run.head_sha,
      })));
  if (number) return { number, author: (pull_request ?? issue)?.user?.login, queueCommit: merge_group?.head_sha };

  const problem = new Problem(
    `This ${eventName} event has no open pull request.`,
    "Run the step on a pull request's event, or set `pr-number`.",
  );
  if (!issue && !workflow_run) throw problem;
  log(problem.message);
  return undefined;
}

/** GitHub gives a fork's events a read-only token whatever the workflow asks for. */
export function hasReadOnlyToken(isFork: boolean): boolean {
  return github.eventName.startsWith("pull_request") && isFork;
}
