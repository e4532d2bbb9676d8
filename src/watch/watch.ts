// The verdict around somebody's own command. It works in the checkout, and the gate changes nothing there.
import fs from "node:fs";
import { whyStopped } from "../codex/turn.ts";
import { resolveCommit } from "../git/repository.ts";
import { diffTrees } from "../git/trees.ts";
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
import { type Attempt, usageSince } from "../verdict/evidence.ts";
import { type Command, NotStarted, startCommand } from "./command.ts";
import { type EarlierAttempts, earlierAttempts, wordsOf } from "./earlier-attempts.ts";
import { forgetHeld, loadHeld, type SavedAttempts, saveHeld } from "./held-attempts.ts";
import { LiveCheckout } from "./live-checkout.ts";
import { obstaclesTo } from "./obstacles.ts";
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
  const held = await loadHeld(heldFolder, checkout);
  const wanted = held.flatMap(({ attempts, originals }) => (attempts.length > 0 ? originals.map(([raw]) => raw) : []));
  const live = await LiveCheckout.open(checkout, reviewedFiles(rework), wanted);

  // If the gate is killed, this is how the next `watch` knows what the command left.
  const begun = { head: checkout.head, base: checkout.head, finding: wordsOf(finding), thread: null, abandoned: "" };
  const originals = [...(await live.dirt()).now];
  const unfinished = await saveHeld(heldFolder, checkout, { ...begun, attempts: [], originals, newIgnoredFiles: [] });
  const { unchecked, earlier } = await attemptBy(command, rework, live, held)
    .catch((error: unknown) => {
      if (error instanceof NotStarted) forgetHeld(unfinished);
      throw error;
    })
    .finally(() => live.watcher.close());

  // Workspaces are made from the checkout, which now holds the change. It has only just been read, so nobody can have
  // edited it before the second opinion, unless `verify-command` runs first.
  const { change } = unchecked;
  const isShared = environment.settings["verify-command"] !== undefined;
  const newIgnoredFiles = [...earlier.newIgnoredFiles, ...(await live.newIgnoredFiles())];
  const changed = { ...checkout, tree: change.to, readAt: Date.now(), isShared, leftOut: newIgnoredFiles };
  const checked = await checkAttempt(
    { ...rework, start: change.from, checkout: changed },
    unchecked,
    checkout.repository,
  );
  const { base } = earlier.saved[0] ?? begun;
  const result = classify(checked.evidence).proceed
    ? withObstacles(
        checked,
        ...(await obstaclesTo(checked, { checkout, live, base, isGenerated: environment.isGenerated })),
      )
    : checked;

  if (!classify(result.evidence).proceed) {
    const { git } = checkout.store;
    await saveHeld(heldFolder, checkout, {
      head: await resolveCommit(git, "HEAD"),
      base,
      finding: begun.finding,
      thread: result.thread,
      attempts: result.evidence.attempts,
      originals: (await diffTrees(git, change)).map(({ raw, before }) => [raw, before]),
      newIgnoredFiles,
      abandoned: result.abandoned.preview,
    });
  }
  const idle = held.filter(({ attempts }) => attempts.length === 0);
  for (const each of [unfinished, ...idle, ...earlier.saved]) forgetHeld(each);
  return result;
}

/** Runs the command and records what it did, without yet checking what it claims. */
async function attemptBy(
  command: Command,
  rework: Rework,
  live: LiveCheckout,
  held: SavedAttempts[],
): Promise<{ unchecked: Result; earlier: EarlierAttempts }> {
  const { checkout, log } = rework;
  const { watcher } = live;
  const startedAt = performance.now();
  const patchCounts = new Map<string, number>();
  const { output, printed } = await run(command, rework, traceEvents(watcher, checkout.repository.root, patchCounts));
  await watcher.drain();
  watcher.close();
  const { transcript } = output;

  const earlier = await earlierAttempts(held, live, { finding: rework.finding, threadId: transcript.threadId });
  const { attempts } = earlier;
  const directory = renumbered(rework.directory, attempts.length + 1);
  if (attempts.length > 0) log(`Judging this together with ${counted(attempts.length, "held attempt")}`);
  else if (earlier.saved.length > 0) log("Judging this together with what an interrupted attempt has left");

  const { worktree, start } = await live.against(earlier.originals);
  directory.writeJson("git-before.json", { head: checkout.head, tree: start });
  const commands = printed.isOtherCommand ? [command.words.join(" ")] : transcript.commands;
  const { seen, ...trees } = await observeAttempt(
    rework,
    { workspace: worktree, made: { from: start, to: start }, watcher, directory },
    { transcript, report: printed.report, commands, patchCounts },
  );

  const resumed = held.findLast(({ thread }) => thread?.id === transcript.threadId)?.thread;
  const attempt: Attempt = {
    ...printed,
    ...seen,
    // Codex counts tokens from its thread's start.
    usage: resumed ? usageSince(resumed.usage, printed.usage) : printed.usage,
    ...checksAhead(rework),
    durationMs: Math.round(performance.now() - startedAt),
  };
  const thread = transcript.threadId ? { id: transcript.threadId, home: "", usage: printed.usage } : null;
  const abandoned = trees.abandoned.preview ? trees.abandoned : { ...NO_PATCH, preview: earlier.abandoned };
  return {
    earlier,
    unchecked: { ...resultOf(rework, { ...NO_HISTORY, attempts, thread }, attempt), ...trees, abandoned },
  };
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

/** Which attempt it is shows only once the command has named its thread. */
function renumbered(directory: EvidenceDirectory, number: number): EvidenceDirectory {
  const numbered = directory.attempt(number);
  fs.renameSync(directory.attempt(1).path, numbered.path);
  return numbered;
}
