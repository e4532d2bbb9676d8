import type { ReworkOptions, Verdict } from "../api.ts";
import { findLogin } from "../codex/login.ts";
import { refuseUnsupportedPlatform } from "../platform/platform.ts";
import { reworkInCheckout } from "../rework/in-checkout.ts";
import type { Caller } from "./caller.ts";
import { prepareLocalRun } from "./local-run.ts";
import { parseOptions, ReworkFlags } from "./options.ts";
import { verdictOf } from "./verdict.ts";

export async function reworkFor(caller: Caller, options: ReworkOptions): Promise<Verdict> {
  const { env } = caller;
  const flags = parseOptions(ReworkFlags, options, ["finding"]);
  refuseUnsupportedPlatform();
  const { request, finding, filesUnderReview } = await prepareLocalRun(caller, options.finding, flags);
  const login = findLogin(
    env.OPENAI_API_KEY?.trim(),
    flags["responses-api-endpoint"],
    env,
    "Set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file.",
  );
  const { evidence } = await reworkInCheckout({ ...request, login }, finding, filesUnderReview);
  return verdictOf(evidence, request.machine.evidence);
}
