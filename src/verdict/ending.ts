import type { Ending } from "./evidence.ts";
import { type Reason, reason } from "./reasons.ts";

/** Why the process did not end well; empty when it did. */
export function endingFaults({ exitCode, signal, stopped, turn, error }: Ending): Reason[] {
  if (stopped === "sandbox") return [reason("sandbox_unavailable", `Codex's sandbox cannot start: ${error}`)];
  if (stopped === "cancelled") return [reason("cancelled", "The run was cancelled.")];
  if (stopped === "timeout") return [reason("timed_out", "Codex was stopped at the timeout.")];
  if (turn === "failed") return [failedTurn(error)];
  if (stopped !== "lingered") {
    if (signal !== null) return [reason("killed", `Codex was killed by ${signal}.`)];
    if (exitCode !== 0) return [reason("nonzero_exit", `Codex exited with code ${exitCode}. ${error}`)];
  }
  return turn === null ? [reason("no_terminal_event", "Codex's log ends before its turn does.")] : [];
}

// `turn.failed` carries no code, only this text. A wrong guess changes the advice, never the outcome.
function failedTurn(error: string): Reason {
  if (/\b(401|403)\b|unauthori[sz]ed|api key|(log|sign) ?in again/i.test(error)) {
    return reason("credentials_refused", `The model's service refused the credentials: ${error}`);
  }
  if (/\b429\b|usage limit|quota|rate limit|billing/i.test(error)) {
    return reason("quota_exhausted", `The model's usage limit was reached: ${error}`);
  }
  return reason("turn_failed", `Codex's turn failed: ${error}`);
}
