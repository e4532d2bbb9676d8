import fs from "node:fs";
import path from "node:path";
import { Problem } from "../problem.ts";
import { findEvidence, readEvidence } from "../rework/evidence/directory.ts";
import { secretsInVariables } from "../system/secret-values.ts";
import { worstOf } from "../verdict/classify.ts";
import type { ClassifyVerdict } from "./api.ts";
import { evidenceIn, readLog } from "./bare-log.ts";
import { bytesOf } from "./bytes.ts";
import type { Caller } from "./caller.ts";
import { changesIn } from "./patch-changes.ts";
import { verdictOf } from "./verdict.ts";

export async function classifyLog(
  { cwd, env, secrets, log, cancel }: Caller,
  options: { log: string | AsyncIterable<Uint8Array>; diff?: string | undefined },
  { "exit-code": exitCode = 0 }: { "exit-code"?: number | undefined },
): Promise<ClassifyVerdict> {
  secrets.add(...secretsInVariables(env));
  const diff = options.diff === undefined ? undefined : changesIn(options.diff);
  const [source, name] =
    typeof options.log === "string" ? [path.resolve(cwd, options.log), options.log] : [options.log, "the input"];
  const transcript = await readLog(bytesOf(source, name, cancel), name, log);
  if (diff === undefined && transcript.edits.length > 0)
    log("Without --diff, Codex's edits count as taken back. Give the `git diff` that the run left.");
  return verdictOf(evidenceIn(transcript, exitCode, diff, cwd), null);
}

export function replay({ cwd }: Caller, evidenceDir: string): ClassifyVerdict {
  const root = path.resolve(cwd, evidenceDir);
  const directories = fs.statSync(root, { throwIfNoEntry: false })?.isDirectory() ? findEvidence(root) : [];
  const findings = directories.map((directory) => verdictOf(readEvidence(directory), directory));
  const worst = worstOf(findings);
  if (!worst)
    throw new Problem(`${root} holds no evidence.json.`, "Give a directory that `rework-gate` or the Action wrote.");
  return findings.length > 1 ? { ...worst, findings } : worst;
}
