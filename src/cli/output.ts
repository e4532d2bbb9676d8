import type { ClassifyVerdict, Verdict } from "../library/api.ts";
import { logLine, textOf } from "../render/terminal.ts";
import { secretsInVariables } from "../system/secret-values.ts";
import { Secrets } from "../system/secrets.ts";

const secrets = new Secrets(process.env);
secrets.add(...secretsInVariables(process.env));

export function log(line: string): void {
  process.stderr.write(`${logLine(secrets.redact(line))}\n`);
}

function asText(verdict: Verdict & { threadId?: string | null }): string {
  const { threadId, evidenceDir } = verdict;
  const lines = [textOf(verdict), threadId && `  Thread: ${threadId}`, evidenceDir && `  Evidence: ${evidenceDir}`];
  return logLine(lines.filter(Boolean).join("\n"));
}

/** Gives the exit code. */
export function printVerdict(verdict: ClassifyVerdict, json: boolean): number {
  const output = json ? JSON.stringify(verdict) : (verdict.findings ?? [verdict]).map(asText).join("\n\n");
  print(output);
  return verdict.proceed ? 0 : 1;
}

export function print(output: string): void {
  // In JSON, `\u005b` is still a bracket, but no longer part of a runner's command.
  process.stdout.write(`${output.replaceAll("##[", "##\\u005b")}\n`);
}
