// The work half on a real pull request, from somebody's own clone. It only reads from GitHub.
import fs from "node:fs";
import path from "node:path";
import { identityOf } from "../gate/commit-author.ts";
import type { Note } from "../gate/judge.ts";
import type { GateStatus } from "../gate/pull-request.ts";
import type { RecordedFinding, RunRecord } from "../gate/record.ts";
import { readCheckout } from "../git/checkout.ts";
import { createObjectStore } from "../git/object-store.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { createBranch, createSideClone, refuseExistingBranch, repositoryOfOrigin } from "../git/side-clone.ts";
import { PullRequestState } from "../github/pull-request-state.ts";
import type { Caller } from "../library/caller.ts";
import { onOwnMachine, ownLogin } from "../library/local-run.ts";
import { Problem } from "../problem.ts";
import { type PreviewedPost, preview } from "../publish/preview.ts";
import { causeAndRemedy } from "../publish/record.ts";
import { readCommits } from "../results/folder.ts";
import { newResults } from "../results/results.ts";
import { findSecrets } from "../rework/environment/find-secrets.ts";
import type { Settings } from "../rework/environment/settings.ts";
import { SYSTEM_PATH } from "../system/paths.ts";
import { refuseUnsupportedPlatform } from "../system/platform.ts";
import { createScratch } from "../system/scratch.ts";
import { counted } from "../text.ts";
import { type Outcome, worstOf } from "../verdict/classify.ts";
import { workInto } from "../work/into-folder.ts";
import { policyOf, type ReviewSettings } from "../work/review-settings.ts";
import { sort } from "../work/sort.ts";
import { work } from "../work/work.ts";
import { connect } from "./github.ts";

export type PrOptions = ReviewSettings & Settings & { repo?: string | undefined; "evidence-dir"?: string | undefined };

/** What `--json` prints. It proceeds when the gate would be green. */
export type Rehearsal = {
  outcome: Outcome | "skipped";
  proceed: boolean;
  gate: GateStatus;
  findings: RecordedFinding[];
  posts: PreviewedPost[];
  leftAlone: Note[];
  branch: string | null;
  evidenceDir: string | null;
};

type Job = {
  caller: Caller;
  options: PrOptions;
  own: Repository;
  name: string;
  github: ReturnType<typeof connect>;
  state: PullRequestState;
};
type Worked = Pick<Rehearsal, "posts" | "branch" | "evidenceDir"> & { record: RunRecord };

export async function rehearse(caller: Caller, number: number, options: PrOptions): Promise<Rehearsal> {
  const { cwd, env, secrets, log } = caller;
  refuseUnsupportedPlatform();
  const own = await openRepository(cwd, secrets.toolEnvironment(), {
    missing: "Run this inside a clone of the pull request's repository.",
    credential: "Remove it, and sign in by a credential helper or SSH.",
  });
  const name = options.repo ?? repositoryOfOrigin(own);
  if (!name) throw new Problem("The remote `origin` names no repository on GitHub.", "Give --repo OWNER/NAME.");
  const github = connect(name);
  secrets.add(github.token);

  log(`Reading ${name}#${number}`);
  const state = await PullRequestState.open(
    { client: github.client, policy: policyOf(options) },
    { number, author: undefined, queueCommit: undefined },
    { withFiles: true },
  );
  const { pull, assessment } = state.view;
  if (!pull.isOpen) throw new Problem(`Pull request ${number} is closed.`, "Give one that is open.");
  if (pull.isFork)
    throw new Problem(
      `Pull request ${number} is from a fork, whose code is never run.`,
      "Give one from a branch of this repository.",
    );
  if (assessment.unsorted.length > 0) {
    const login = ownLogin(env, options["responses-api-endpoint"]);
    const { sortings, usage, outage } = await sort({
      ...options,
      login,
      sources: assessment.unsorted,
      author: pull.author,
      secrets,
      log,
    });
    if (outage) throw new Problem(causeAndRemedy(outage), "");
    await state.noteSortings(sortings, usage);
  }

  const hasWork = state.view.assessment.waiting.some(({ isUnsorted }) => !isUnsorted);
  const { record, ...worked } = hasWork
    ? await reworkBeside({ caller, options, own, name, github, state })
    : { record: undefined, posts: [], branch: null, evidenceDir: null };
  const { gate, assessment: after } = state.view;
  const findings = record?.findings ?? [];
  const outcome = record?.outage ? "process_failed" : (worstOf(findings)?.outcome ?? "skipped");
  return { outcome, proceed: gate.state === "success", gate, findings, leftAlone: after.leftAlone, ...worked };
}

async function reworkBeside({ caller, options, own, name, github, state }: Job): Promise<Worked> {
  const { env, secrets, log, cancel } = caller;
  const { pull, assessment } = state.view;
  const waiting = assessment.waiting.filter(({ isUnsorted }) => !isUnsorted);
  const branch = `rework/pr-${pull.number}`;
  await refuseExistingBranch(own, branch);
  const { settings, machine } = onOwnMachine(caller, options, own);
  const login = ownLogin(env, options["responses-api-endpoint"]);
  log(`${counted(waiting.length, "finding")} waiting`);

  await using scratch = createScratch(machine.scratchParent, SYSTEM_PATH);
  const folder = (each: string): string => fs.mkdtempSync(path.join(scratch.path, each));
  // Commands can read the user's own checkout too, with its ignored files.
  const publicText = JSON.stringify(pull);
  secrets.add(
    ...(await findSecrets(await readCheckout(own, createObjectStore(own, folder("own-")), true), env, publicText)),
  );
  const repository = await createSideClone(
    own,
    folder("checkout-"),
    `${github.serverUrl}/${name}.git`,
    secrets.toolEnvironment(),
  );
  const [resultsFolder, empty] = [folder("results-"), newResults(name, pull, waiting)];
  const limits = { maxParallel: options["max-parallel"], maxTokens: options["max-tokens"] };
  const request = { empty, pull, waiting, repository, settings, login, secrets, machine, publicText, ...limits };
  const access = { serverUrl: github.serverUrl, token: github.token };
  const results = await workInto(resultsFolder, empty, (deliver) =>
    work({ ...request, access, policy: policyOf(options), movesCheckout: false }, deliver),
  );
  cancel.throwIfAborted();

  const store = createObjectStore(repository, folder("git-"));
  await readCommits(resultsFolder, results, store);
  const author = options["commit-author"];
  const style = { pull, signedOffBy: options.signoff === "true" ? identityOf(author) : undefined };
  const wording = {
    takesReplies: options.trigger !== "command" && !pull.isDraft,
    makesFixes: options.fixes !== "none",
  };
  const { record, posts } = await preview({ state, author, style, secrets, wording }, { results, store, isLast: true });
  if (record.head !== record.base) await createBranch(own, repository, store, branch, record.head);
  return { record, posts, branch: record.head === record.base ? null : branch, evidenceDir: machine.evidence };
}
