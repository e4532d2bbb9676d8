import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { ClassifyOptions, ClassifyVerdict } from "../api.ts";
import { Problem } from "../problem.ts";
import { findEvidence, readEvidence } from "../rework/evidence-directory.ts";
import { worstOf } from "../verdict/classify.ts";
import { evidenceIn, readLog } from "./bare-log.ts";
import { bytesOf } from "./bytes.ts";
import type { Caller } from "./caller.ts";
import { ExitCodeFlag, parseOptions } from "./options.ts";
import { changesIn } from "./patch-changes.ts";
import { verdictOf } from "./verdict.ts";

const ReplayFlags = z.object({ "evidence-dir": z.string("Give an evidence directory, or a `log`.") });

export async function classifyFor({ cwd, log, cancel }: Caller, options: ClassifyOptions): Promise<ClassifyVerdict> {
  if (!("log" in options && options.log))
    return replay(path.resolve(cwd, parseOptions(ReplayFlags, options, [])["evidence-dir"]));

  const exitCode = parseOptions(ExitCodeFlag, options, ["log", "diff"])["exit-code"] ?? 0;
  const diff = options.diff === undefined ? undefined : changesIn(options.diff);
  const [source, name] =
    typeof options.log === "string" ? [path.resolve(cwd, options.log), options.log] : [options.log, "the input"];
  const transcript = await readLog(bytesOf(source, name, cancel), name, log);
  if (diff === undefined && transcript.edits.length > 0)
    log("Without --diff, Codex's edits count as taken back. Give the `git diff` that the run left.");
  return verdictOf(evidenceIn(transcript, exitCode, diff, cwd), null);
}

function replay(root: string): ClassifyVerdict {
  const directories = fs.statSync(root, { throwIfNoEntry: false })?.isDirectory() ? findEvidence(root) : [];
  const findings = directories.map((directory) => verdictOf(readEvidence(directory), directory));
  const worst = worstOf(findings);
  if (!worst)
    throw new Problem(`${root} holds no evidence.json.`, "Give a directory that `rework-gate` or the Action wrote.");
  return findings.length > 1 ? { ...worst, findings } : worst;
}
