// The verdict around somebody's own command. It works in the checkout, and the gate changes nothing there.
import fs from "node:fs";
import { whyStopped } from "../codex/turn.ts";
import { rawPath } from "../git/raw-path.ts";
import { isSameEntry } from "../git/trees.ts";
import { checkAttempt, checksAhead } from "../rework/checks/make-checks.ts";
import { whyCodexCannotRun } from "../rework/environment/environment.ts";
import { type Rework, reviewedFiles } from "../rework/environment/runner.ts";
import type { EvidenceDirectory } from "../rework/evidence/directory.ts";
import { NO_PATCH, type Result, withObstacles } from "../rework/evidence/result.ts";
import { type LocalRun, withLocalRework } from "../rework/in-checkout.ts";
import { observeAttempt, traceEvents } from "../rework/observe.ts";
import { NO_HISTORY } from "../rework/redo.ts";
import { resultOf, stoppedResult } from "../rework/rework.ts";
import { counted } from "../text.ts";
import { classify } from "../verdict/classify.ts";
import { type Attempt, countedChanges, lastAttempt, usageSince } from "../verdict/evidence.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";
import { type Command, startCommand } from "./command.ts";
import { forgetHeld, type HeldAttempts, heldFileOf, loadHeld, saveHeld } from "./held-attempts.ts";
import { LiveCheckout } from "./live-checkout.ts";
import { attemptIn, type Output, readOutput } from "./output.ts";

/** `heldFolder` is where held attempts are kept for the next `watch`. */
export function watchInCheckout(run: LocalRun, command: Command, heldFolder: string): Promise<Result> {
  return withLocalRework(run, async (rework) => {
    rework.environment.cancel.throwIfAborted();
    // Where the checks could not be made, the command is not even started.
    const noSandbox = whyCodexCannotRun(rework.environment);
    const result =
      noSandbox === null
        ? await watchAndRemember(rework, command, heldFolder)
        : stoppedResult(rework, "sandbox", noSandbox);
    // The gate knows the second opinion's model, and not the command's.
    return { ...result, evidence: { ...result.evidence, model: null } };
  });
}

async function watchAndRemember(rework: Rework, command: Command, heldFolder: string): Promise<Result> {
  const { finding, environment, checkout } = rework;
  const heldFile = heldFileOf(heldFolder, checkout.repository.root, finding);
  const held = await loadHeld(heldFile, checkout);
  const live = await LiveCheckout.open(checkout, reviewedFiles(rework), [...(held?.originals.keys() ?? [])]);

  const unchecked = await attemptBy(command, rework, live, held).finally(() => live.watcher.close());
  const { change } = unchecked;
  // Workspaces are made from the checkout, which now holds the change. It has only just been read, so nobody can have
  // edited it before the second opinion, unless `verify-command` runs first.
  const isShared = environment.settings["verify-command"] !== undefined;
  const changed = { ...checkout, tree: change.to, readAt: Date.now(), isShared };
  const checked = await checkAttempt(
    { ...rework, start: change.from, checkout: changed },
    unchecked,
    checkout.repository,
  );
  const result = classify(checked.evidence).proceed
    ? withObstacles(checked, ...(await obstaclesTo(checked, live)))
    : checked;

  if (classify(result.evidence).proceed) forgetHeld(heldFile);
  else await saveHeld(heldFile, checkout, result);
  return result;
}

/** Runs the command and records what it did, without yet checking what it claims. */
async function attemptBy(
  command: Command,
  rework: Rework,
  live: LiveCheckout,
  held: HeldAttempts | null,
): Promise<Result> {
  const { checkout, log } = rework;
  const { watcher } = live;
  const startedAt = performance.now();
  const patchCounts = new Map<string, number>();
  const { output, printed } = await run(command, rework, traceEvents(watcher, checkout.repository.root, patchCounts));
  await watcher.drain();
  watcher.close();
  const { transcript } = output;

  const isSameThread = held?.thread?.id === transcript.threadId;
  const earlier = held && (isSameThread || (await areEditsLeft(held, live))) ? held : null;
  const attempts = earlier?.attempts ?? [];
  const directory = renumbered(rework.directory, attempts.length + 1);
  if (earlier) log(`Judging this together with ${counted(attempts.length, "held attempt")} at the same finding`);

  const { worktree, start } = await live.against(earlier?.originals ?? new Map());
  directory.writeJson("git-before.json", { head: checkout.head, tree: start });
  const commands = printed.isOtherCommand ? [command.words.join(" ")] : transcript.commands;
  const { seen, ...trees } = await observeAttempt(
    rework,
    { workspace: worktree, made: { from: start, to: start }, watcher, directory },
    { transcript, report: printed.report, commands, patchCounts },
  );

  const attempt: Attempt = {
    ...printed,
    ...seen,
    // Codex counts tokens from its thread's start.
    usage: isSameThread && held?.thread ? usageSince(held.thread.usage, printed.usage) : printed.usage,
    ...checksAhead(rework),
    durationMs: Math.round(performance.now() - startedAt),
  };
  const thread = transcript.threadId ? { id: transcript.threadId, home: "", usage: printed.usage } : null;
  const abandoned = trees.abandoned.preview ? trees.abandoned : { ...NO_PATCH, preview: earlier?.abandoned ?? "" };
  return { ...resultOf(rework, { ...NO_HISTORY, attempts, thread }, attempt), ...trees, abandoned };
}

function run(
  command: Command,
  { environment: { sandbox, secrets }, timeout, directory }: Rework,
  onEvent: ReturnType<typeof traceEvents>,
): Promise<{ output: Output; printed: Attempt }> {
  return timeout(async (signal) => {
    const failed = new AbortController();
    const running = await startCommand(command, sandbox.layout.scratch, AbortSignal.any([signal, failed.signal]));
    try {
      const request = { secrets, onEvent, onOutput: command.onOutput, directory: directory.attempt(1) };
      const [exit, output] = await Promise.all([running.ended, readOutput(running, request)]);
      return { output, printed: attemptIn(output, { ...exit, stopped: signal.aborted ? whyStopped(signal) : null }) };
    } finally {
      // If its output cannot be kept, the command must not work on unwatched.
      failed.abort();
      await running.ended;
    }
  });
}

async function areEditsLeft({ originals }: HeldAttempts, live: LiveCheckout): Promise<boolean> {
  const found = await live.atStart([...originals.keys()]);
  return [...originals].some(([raw, original]) => !isSameEntry(original, found.get(raw)));
}

/** Which attempt it is shows only once the command has named its thread. */
function renumbered(directory: EvidenceDirectory, number: number): EvidenceDirectory {
  const numbered = directory.attempt(number);
  fs.renameSync(directory.attempt(1).path, numbered.path);
  return numbered;
}

/** What stands in the way of a result that has passed its checks. */
async function obstaclesTo({ evidence, change }: Result, live: LiveCheckout): Promise<Reason[]> {
  const changes = countedChanges(lastAttempt(evidence));
  const files = changes.map((each) => each.path);
  const isAllUnknown = changes.every((each) => each.kind === "modified" && live.untracked.isLost(rawPath(each.path)));
  return [
    ...reasonNaming(
      isAllUnknown ? files : [],
      "original_not_kept",
      (list) => `${list} was written, but its original was not kept, so it may hold what it held before.`,
    ),
    ...reasonNaming(
      await live.movedOn([...files, ...(evidence.path === null ? [] : [evidence.path])], change.to),
      "checkout_changed",
      (list) => `${list} changed again after the command had ended, so the checkout no longer holds what was judged.`,
    ),
  ];
}
