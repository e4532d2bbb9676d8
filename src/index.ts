// The library. It prints nothing, handles no signal and never ends the process.
import type {
  ClassifyOptions,
  ClassifyVerdict,
  CommonOptions,
  ReworkOptions,
  Verdict,
  WatchOptions,
  WatchVerdict,
} from "./api.ts";
import { type Caller, callerOf } from "./library/caller.ts";
import { classifyFor } from "./library/classify.ts";
import { reworkFor } from "./library/rework.ts";
import { watchFor } from "./library/watch.ts";

export type * from "./api.ts";
export { Problem } from "./problem.ts";

/** Has Codex rework one finding. A fix that proceeds is left uncommitted; otherwise the checkout is not touched. */
export function rework(options: ReworkOptions): Promise<Verdict> {
  return call(options, reworkFor);
}

/** Runs your own command in the checkout, and judges what it did about the finding. */
export function watch(options: WatchOptions): Promise<WatchVerdict> {
  return call(options, watchFor);
}

/** Replays an evidence directory, or judges a bare log of `codex exec --json`. */
export function classify(options: ClassifyOptions): Promise<ClassifyVerdict> {
  return call(options, classifyFor);
}

async function call<Options extends CommonOptions, Value>(
  options: Options,
  job: (caller: Caller, options: Options) => Promise<Value>,
): Promise<Value> {
  const caller = callerOf({ ...options, cwd: options.cwd ?? process.cwd(), env: options.env ?? process.env });
  try {
    caller.cancel.throwIfAborted();
    const value = await job(caller, options);
    return JSON.parse(
      JSON.stringify(value, (_, each) => (typeof each === "string" ? caller.secrets.redact(each) : each)),
    );
  } catch (error) {
    // A step that is cut short fails in its own words, which would mislead.
    caller.cancel.throwIfAborted();
    throw error;
  }
}
