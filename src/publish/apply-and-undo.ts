// `/rework apply` and `/rework undo`: commits that need no model. The checkout's files are left as they are.
import { commandRecord } from "../gate/assess.ts";
import type { CommandKind } from "../gate/command.ts";
import type { CommandCommit } from "../gate/record.ts";
import { carriedOver } from "../gate/waiting.ts";
import { type CommitPlan, treeOf } from "../git/commits.ts";
import { mergeOnto } from "../git/merge.ts";
import type { ObjectStore } from "../git/object-store.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { type CommandOutcome, outcomesText } from "../render/command-outcome.ts";
import { type CommandedChange, type CommitSource, commandedChanges } from "./commanded-changes.ts";
import type { PublishRequest } from "./publish-results.ts";
import { commitAndPush, commitStyleOf, type Destination } from "./push.ts";

const MOST_PUSHES = 3;

type Tried = { change: CommandedChange; outcome: CommandOutcome };

export async function applyAndUndo(
  { state, publisher, destination }: PublishRequest,
  store: ObjectStore,
): Promise<void> {
  const { pull, assessment } = state.view;
  const changes = commandedChanges(state.view);
  const tried = changes.flatMap((change): Tried[] =>
    change.pushedAs ? [{ change, outcome: { kind: "pushed", commit: change.pushedAs } }] : [],
  );

  // Push what no earlier job has pushed.
  const source = { store, remote: destination.remote, style: commitStyleOf(destination, pull) };
  const unpushed = changes.filter(({ pushedAs }) => !pushedAs);
  tried.push(...(await push(unpushed, source, destination, state)));

  // The record comes first: it is what lifts a flag, and what keeps a later job from doing this again.
  const [undone, applied] = [commitsOf("undo", tried), commitsOf("apply", tried)];
  const waiting = carriedOver(assessment.waiting);
  if (undone.length > 0) await publisher.recordCommands({ undone, waiting });
  if (applied.length > 0) await publisher.recordCommands({ applied, waiting });
  for (const command of new Set(changes.map(({ command }) => command))) {
    const outcomes = tried.filter(({ change }) => change.command === command).map(({ outcome }) => outcome);
    // In the conversation, the record has said what went well.
    const isInThread = pull.threads.some(({ comments }) => comments.includes(command.post));
    const told = outcomes.filter(({ kind }) => isInThread || kind !== "pushed");
    if (told.length > 0)
      await publisher.answer(command.post, outcomesText(command.kind, told), { to: command.post.id, isFinal: true });
  }
  await publisher.requestReviewOf(
    assessment.toApply
      .filter(({ flag }) => applied.some(({ findings, by }) => findings.includes(flag.id) && by !== flag.reviewer))
      .map(({ flag }) => flag),
  );
}

/** Pushes together all that merges cleanly, on whatever the branch has become. */
async function push(
  changes: CommandedChange[],
  source: CommitSource,
  destination: Destination,
  state: PullRequestState,
): Promise<Tried[]> {
  let base = state.view.pull.head;
  for (let pushes = 1; ; pushes++) {
    await source.remote.fetch(base);
    const { plans, failed } = await plan(changes, source, await treeOf(source.store.git, base));
    if (plans.length === 0) return failed;

    const result = await commitAndPush(destination, source.store, base, plans);
    if (result.kind === "pushed") {
      const commits = plans.map(({ change, message }, index) => ({
        change,
        message,
        sha: result.commits[index] ?? "",
      }));
      await state.notePush(
        base,
        commits.map(({ sha, message }) => ({ sha, message })),
      );
      return [
        ...commits.map(({ change, sha }): Tried => ({ change, outcome: { kind: "pushed", commit: sha } })),
        ...failed,
      ];
    }
    if (result.kind === "refused" || pushes === MOST_PUSHES) {
      const why = result.kind === "refused" ? result.why : "Someone kept moving the branch.";
      return [...plans.map(({ change }): Tried => ({ change, outcome: { kind: "refused", why } })), ...failed];
    }
    base = result.to;
    await state.refresh();
  }
}

async function plan(
  changes: CommandedChange[],
  source: CommitSource,
  baseTree: string,
): Promise<{ plans: (CommitPlan & { change: CommandedChange })[]; failed: Tried[] }> {
  const plans: (CommitPlan & { change: CommandedChange })[] = [];
  const failed: Tried[] = [];
  for (const change of changes) {
    const onto = plans.at(-1)?.tree ?? baseTree;
    const built = await change.build(source, onto);
    const { tree, conflicts } = built ? await mergeOnto(source.store, onto, built) : { tree: null, conflicts: [] };
    if (built && tree && tree !== onto) plans.push({ change, tree, message: built.message });
    else failed.push({ change, outcome: tree ? { kind: "empty" } : { kind: "conflict", paths: conflicts } });
  }
  if (plans.length === 0 || failed.length === 0) return { plans, failed };
  // One may rest on another that came after it.
  const later = await plan(
    failed.map(({ change }) => change),
    source,
    plans.at(-1)?.tree ?? baseTree,
  );
  return { plans: [...plans, ...later.plans], failed: later.failed };
}

function commitsOf(kind: CommandKind, tried: Tried[]): CommandCommit[] {
  return tried.flatMap(({ change: { command, findings }, outcome }) =>
    command.kind === kind && outcome.kind === "pushed"
      ? [{ ...commandRecord(command, findings), commit: outcome.commit }]
      : [],
  );
}
