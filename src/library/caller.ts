import path from "node:path";
import type { CommonOptions } from "../api.ts";
import { Secrets } from "../rework/secrets.ts";

/** All that the library knows of the program that called it. */
export type Caller = {
  cwd: string;
  env: NodeJS.ProcessEnv;
  secrets: Secrets;
  cancel: AbortSignal;
  log: (line: string) => void;
};

export function callerOf({ cwd, env, signal, onProgress }: CommonOptions & Pick<Caller, "cwd" | "env">): Caller {
  const secrets = new Secrets(env);
  return {
    cwd: path.resolve(cwd),
    env: { ...env },
    secrets,
    // One of its own: Node prints a warning when many calls listen to the caller's.
    cancel: AbortSignal.any(signal ? [signal] : []),
    log: (line) => onProgress?.(secrets.redact(line)),
  };
}
