// The verdict around somebody's own command. It works in the checkout, and the gate changes nothing there.
import fs from "node:fs";
import { whyStopped } from "../codex/turn.ts";
import { rawPath } from "../git/raw-path.ts";
import { isSameEntry } from "../git/trees.ts";
import { observeAttempt, traceEvents } from "../rework/attempt.ts";
import { checkAttempt, checksAhead } from "../rework/checks.ts";
import { type EnvironmentRequest, withEnvironment } from "../rework/environment.ts";
import { EvidenceDirectory } from "../rework/evidence-directory.ts";
import { NO_PATCH, type Result, type Rework, reviewedFiles, saveResult, withObstacles } from "../rework/result.ts";
import { type History, resultOf } from "../rework/rework.ts";
import { createTimeout } from "../rework/timeout.ts";
import { counted } from "../text.ts";
import { classify } from "../verdict/classify.ts";
import { type Attempt, countedChanges, lastAttempt, unobservedAttempt, usageSince } from "../verdict/evidence.ts";
import type { Finding } from "../verdict/finding.ts";
import { type Reason, reasonNaming } from "../verdict/reasons.ts";
import { type Command, startCommand } from "./command.ts";
import { forgetHeld, type HeldAttempts, heldFileOf, loadHeld, saveHeld } from "./held-attempts.ts";
import { LiveCheckout } from "./live-checkout.ts";
import { attemptIn, type Output, readOutput } from "./output.ts";

const NO_HISTORY: History = { attempts: [], superseded: [], thread: null, abandoned: NO_PATCH };

export type WatchInput = {
  finding: Finding;
  filesUnderReview: string[];
  command: Command;
  /** Where held attempts are kept for the next `watch`. */
  heldFolder: string;
};

export function watchInCheckout(request: Omit<EnvironmentRequest, "maxParallel">, input: WatchInput): Promise<Result> {
  const { machine, secrets } = request;
  const { finding, filesUnderReview } = input;
  const directory = new EvidenceDirectory(machine.evidence, secrets);
  return withEnvironment({ ...request, maxParallel: 1 }, async (environment) => {
    const { checkout, settings, cancel, failure, hasFullAccess } = environment;
    cancel.throwIfAborted();
    const rework: Rework = {
      // Which model the command uses is not known.
      environment: { ...environment, model: null },
      finding,
      filesUnderReview,
      directory,
      log: machine.log,
      start: checkout.tree,
      areLinesIntact: true,
      defersVerify: false,
      timeout: createTimeout(settings["timeout-minutes"], cancel),
    };
    // The checks could not be made, so the command is not even started.
    const result =
      failure !== null && !hasFullAccess
        ? resultOf(
            rework,
            NO_HISTORY,
            unobservedAttempt({ exitCode: null, signal: null, stopped: "sandbox", turn: null, error: failure }),
          )
        : await watchAndRemember(rework, input);
    saveResult(result, directory);
    return result;
  });
}

async function watchAndRemember(rework: Rework, { command, heldFolder }: WatchInput): Promise<Result> {
  const { finding, environment } = rework;
  const { checkout } = environment;
  const heldFile = heldFileOf(heldFolder, checkout.repository.root, finding);
  const held = await loadHeld(heldFile, checkout);
  const live = await LiveCheckout.open(checkout, reviewedFiles(rework), [...(held?.originals.keys() ?? [])]);

  const unchecked = await attemptBy(command, rework, live, held).finally(() => live.watcher.close());
  const { change, evidence } = unchecked;
  // Workspaces are made from the checkout, which now holds the change.
  const now = {
    ...rework,
    start: change.from,
    environment: {
      ...environment,
      checkout: { ...checkout, tree: change.to, readAt: Date.now() },
      // It has only just been read, unless `verify-command` runs first.
      isCheckoutShared: environment.settings["verify-command"] !== undefined,
    },
  };
  const attemptDirectory = rework.directory.attempt(evidence.attempts.length);
  const checked = await checkAttempt(now, unchecked, checkout.repository, attemptDirectory);
  attemptDirectory.writeJson("verdict.json", classify(checked.evidence));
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
  const { environment, log } = rework;
  const { checkout } = environment;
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
  { environment: { layout, secrets }, timeout, directory }: Rework,
  onEvent: ReturnType<typeof traceEvents>,
): Promise<{ output: Output; printed: Attempt }> {
  return timeout(async (signal) => {
    const failed = new AbortController();
    const running = await startCommand(command, layout.scratch, AbortSignal.any([signal, failed.signal]));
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
