import fs from "node:fs";
import path from "node:path";
import { messageOf, Problem } from "../problem.ts";
import { isInside, realPath } from "../system/paths.ts";
import { refusePlatformWithoutWatch } from "../system/platform.ts";
import { isWorthResuming } from "../verdict/next-step.ts";
import type { Command } from "../watch/command.ts";
import { loginBesideOwnCodex } from "../watch/login.ts";
import { retryPromptForOwnThread } from "../watch/retry-prompt.ts";
import { watchInCheckout } from "../watch/watch.ts";
import type { WatchOptions, WatchVerdict } from "./api.ts";
import type { Caller } from "./caller.ts";
import { prepareLocalRun, stateFolder } from "./local-run.ts";
import type { WatchFlags } from "./options.ts";
import { verdictOf } from "./verdict.ts";

const THREAD_ID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

type Watched = Pick<WatchOptions, "finding" | "command" | "stdin" | "onOutput">;

export async function watchFor(caller: Caller, options: Watched, flags: WatchFlags): Promise<WatchVerdict> {
  const command = commandOf(caller, options);
  refusePlatformWithoutWatch();
  const run = await prepareLocalRun(caller, options.finding, { ...flags, "max-attempts": 1 });
  const { login, model } = loginBesideOwnCodex(caller.env, flags["responses-api-endpoint"]);
  const settings = { ...run.settings, model: flags.model ?? model };
  const heldFolder = heldFolderFor(caller, run.repository.root);

  // The command may name the thread that it resumes.
  const publicText = [run.publicText, ...command.words.filter((word) => THREAD_ID.test(word))].join("\n");
  const result = await watchInCheckout({ ...run, settings, login, publicText }, command, heldFolder);
  const verdict = verdictOf(result.evidence, run.machine.evidence);
  return {
    ...verdict,
    threadId: result.thread?.id ?? null,
    retryPrompt: verdict.proceed ? null : retryPromptForOwnThread(result),
    worthRetrying: isWorthResuming(result.evidence),
  };
}

function commandOf({ cwd, env }: Caller, { command, stdin, onOutput }: Watched): Command {
  const [program, ...args] = Array.isArray(command) ? command.map(String) : [];
  if (!program)
    throw new Problem(
      "There is no command to watch.",
      'Give its words as a list, such as ["codex", "exec", "--json"].',
    );
  if (stdin && stdin !== "inherit" && typeof stdin.text !== "string")
    throw new Problem("`stdin` is neither of its two forms.", 'Give "inherit", or { text: "…" }.');
  return { words: [program, ...args], cwd, env, stdin: stdin ?? "ignore", onOutput: onOutput ?? (() => {}) };
}

/** Made now, so that a home which cannot be written does not show only after the command has done its work. */
function heldFolderFor({ cwd, env }: Caller, root: string): string {
  const folder = realPath(path.resolve(cwd, stateFolder(env), "held"));
  const problem = (why: string): Problem =>
    new Problem(`Held attempts cannot be kept in ${folder}: ${why}.`, "Point XDG_STATE_HOME at another folder.");
  if (isInside(root, folder)) throw problem("it lies inside the checkout");
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw problem(messageOf(error));
  }
  return folder;
}
