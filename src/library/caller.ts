import path from "node:path";
import { refuseOldNode } from "../system/node-version.ts";
import { Secrets } from "../system/secrets.ts";
import type { CommonOptions } from "./api.ts";

/** All that the library knows of the program that called it. */
export type Caller = {
  cwd: string;
  env: NodeJS.ProcessEnv;
  secrets: Secrets;
  cancel: AbortSignal;
  log: (line: string) => void;
};

/** Runs a job for the library or the command line. What it gives back holds no known secret. */
export async function call<Value>(options: CommonOptions, job: (caller: Caller) => Promise<Value>): Promise<Value> {
  refuseOldNode();
  const env = options.env ?? process.env;
  const secrets = new Secrets(env);
  // One of its own: Node prints a warning when many calls listen to the caller's.
  const cancel = AbortSignal.any(options.signal ? [options.signal] : []);
  const log = (line: string): void => options.onProgress?.(secrets.redact(line));
  try {
    cancel.throwIfAborted();
    return secrets.redactAll(
      await job({ cwd: path.resolve(options.cwd ?? "."), env: { ...env }, secrets, cancel, log }),
    );
  } catch (error) {
    // A step that is cut short fails in its own words, which would mislead.
    cancel.throwIfAborted();
    throw error;
  }
}
