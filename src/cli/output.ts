import { logLine, verdictText } from "../render/terminal.ts";
import { Secrets } from "../rework/secrets.ts";
import { classify } from "../verdict/classify.ts";
import { type Evidence, lastAttempt } from "../verdict/evidence.ts";
import { summarise } from "../verdict/summary.ts";

export const secrets = new Secrets(process.env);

export function log(line: string): void {
  process.stderr.write(`${logLine(secrets.redact(line))}\n`);
}

export type Judged = { evidence: Evidence; directory: string | null };

function asJson({ evidence, directory }: Judged): object {
  const { report, diff, trace } = lastAttempt(evidence);
  return { ...classify(evidence), report, diff, trace, attempts: summarise(evidence).attempts, evidenceDir: directory };
}

function asText({ evidence, directory }: Judged): string {
  return logLine(verdictText(evidence) + (directory === null ? "" : `\n  Evidence: ${directory}`));
}

/** Prints the verdict that decides, with `all` beside it when there are several, and gives the exit code. */
export function printVerdict(deciding: Judged, json: boolean, all: Judged[] = [deciding]): number {
  const output = json
    ? JSON.stringify({ ...asJson(deciding), ...(all.length > 1 && { findings: all.map(asJson) }) })
    : all.map(asText).join("\n\n");
  // In JSON, `\u005b` is still a bracket, but no longer part of a runner's command.
  process.stdout.write(`${secrets.redact(output).replaceAll("##[", "##\\u005b")}\n`);
  return classify(deciding.evidence).proceed ? 0 : 1;
}
