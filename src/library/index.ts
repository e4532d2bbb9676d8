// The library. It prints nothing, handles no signal and never ends the process.
import type { ClassifyOptions, ClassifyVerdict, ReworkOptions, Verdict, WatchOptions, WatchVerdict } from "./api.ts";
import { call } from "./caller.ts";
import { classifyLog, replay } from "./classify.ts";
import { ExitCodeFlag, parseOptions, ReplayFlags, ReworkFlags, WatchFlags } from "./options.ts";
import { reworkFor } from "./rework.ts";
import { watchFor } from "./watch.ts";

export { Problem } from "../problem.ts";
export type * from "./api.ts";

/** Has Codex rework one finding. A fix that proceeds is left uncommitted; otherwise the checkout is not touched. */
export function rework(options: ReworkOptions): Promise<Verdict> {
  return call(options, (caller) => reworkFor(caller, options.finding, parseOptions(ReworkFlags, options, ["finding"])));
}

/** Runs your own command in the checkout, and judges what it did about the finding. */
export function watch(options: WatchOptions): Promise<WatchVerdict> {
  const others = ["finding", "command", "stdin", "onOutput"];
  return call(options, (caller) => watchFor(caller, options, parseOptions(WatchFlags, options, others)));
}

/** Replays an evidence directory, or judges a bare log of `codex exec --json`. */
export function classify(options: ClassifyOptions): Promise<ClassifyVerdict> {
  return call(options, async (caller) =>
    "log" in options && options.log
      ? classifyLog(caller, options, parseOptions(ExitCodeFlag, options, ["log", "diff"]))
      : replay(caller, parseOptions(ReplayFlags, options, [])["evidence-dir"]),
  );
}
