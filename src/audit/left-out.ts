// Verdicts that hold a finding, but are no failure of Codex's work. The held rates leave them out.
import { OUTAGES } from "../verdict/evidence.ts";
import type { Judgement } from "../verdict/summary.ts";

const OUTAGE_CODES: string[] = ["sandbox_unavailable", ...OUTAGES];

export function outageCodeOf({ reasons }: Judgement): string | undefined {
  return reasons.find((code) => OUTAGE_CODES.includes(code));
}

export function whyLeftOut(judgement: Judgement): "outage" | "question" | null {
  if (outageCodeOf(judgement)) return "outage";
  return judgement.reasons.length === 1 && judgement.reasons[0] === "needs_input" ? "question" : null;
}

export const isRated = (judgement: Judgement): boolean => whyLeftOut(judgement) === null;
