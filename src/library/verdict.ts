import { printableOf } from "../render/terminal.ts";
import { type Evidence, lastAttempt } from "../verdict/evidence.ts";
import type { Verdict } from "./api.ts";

export function verdictOf(evidence: Evidence, evidenceDir: string | null): Verdict {
  const { diff, trace } = lastAttempt(evidence);
  return { ...printableOf(evidence), diff, trace, evidenceDir };
}
