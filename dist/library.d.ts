import type { ClassifyOptions, ClassifyVerdict, ReworkOptions, Verdict, WatchOptions, WatchVerdict } from "./api.js";
export { Problem } from "./problem.js";
export type * from "./api.js";
/** Has Codex rework one finding. A fix that proceeds is left uncommitted; otherwise the checkout is not touched. */
export declare function rework(options: ReworkOptions): Promise<Verdict>;
/** Runs your own command in the checkout, and judges what it did about the finding. */
export declare function watch(options: WatchOptions): Promise<WatchVerdict>;
/** Replays an evidence directory, or judges a bare log of `codex exec --json`. */
export declare function classify(options: ClassifyOptions): Promise<ClassifyVerdict>;
