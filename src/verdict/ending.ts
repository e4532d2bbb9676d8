import type { Ending } from "./evidence.ts";
import { type Reason, reason } from "./reasons.ts";

type Outage = NonNullable<Ending["outage"]>;

/** For a log, whose `turn.failed` has only text. The first match wins, and a wrong guess never lets a rework proceed. */
const SIGNS_OF_OUTAGE: [Outage, RegExp][] = [
  [
    "model_unavailable",
    /model_not_found|\bmodel\b.*\b(not (exist|found|supported))|access to model|not supported with .*\bmodel|status 404/i,
  ],
  ["credentials_refused", /status:? (401|403)\b|unauthori[sz]ed|api key|(log|sign) ?in again/i],
  ["quota_exhausted", /usage limit|quota|out of credits|status:? 402\b/i],
  ["rate_limited", /status:? 429\b|rate.limit|too many requests/i],
  [
    "service_unavailable",
    /status:? (5\d\d|408)\b|high demand|at capacity|overloaded|stream disconnected|connection (failed|refused)|error sending request|request timed out/i,
  ],
];

const SENTENCES: Record<Outage, string> = {
  credentials_refused: "The model's service refused the credentials",
  quota_exhausted: "The model's usage limit was reached",
  rate_limited: "The model's rate limit was reached",
  model_unavailable: "The model cannot be used",
  service_unavailable: "The model's service is unavailable",
};

export function withOutage(ending: Ending): Ending {
  const [outage] = SIGNS_OF_OUTAGE.find(([, sign]) => sign.test(ending.error)) ?? [];
  return outage && ending.turn === "failed" ? { ...ending, outage } : ending;
}

/** Why the process did not end well; empty when it did. */
export function endingFaults({ exitCode, signal, stopped, turn, error, outage }: Ending): Reason[] {
  if (stopped === "sandbox") return [reason("sandbox_unavailable", `Codex's sandbox cannot start: ${error}`)];
  if (stopped === "cancelled") return [reason("cancelled", "The run was cancelled.")];
  if (stopped === "error") return [reason("rework_error", `The gate failed on this finding: ${error}`)];
  if (stopped === "timeout") return [reason("timed_out", "Codex was stopped at the timeout.")];
  if (turn === "failed")
    return [reason(outage ?? "turn_failed", `${outage ? SENTENCES[outage] : "Codex's turn failed"}: ${error}`)];
  if (stopped !== "lingered") {
    if (signal !== null) return [reason("killed", `Codex was killed by ${signal}.`)];
    if (exitCode !== 0) return [reason("nonzero_exit", `Codex exited with code ${exitCode}. ${error}`)];
  }
  return turn === null ? [reason("no_terminal_event", "Codex's log ends before its turn does.")] : [];
}
