import { reworkInCheckout } from "../rework/in-checkout.ts";
import { refuseUnsupportedPlatform } from "../system/platform.ts";
import type { Verdict } from "./api.ts";
import type { Caller } from "./caller.ts";
import { ownLogin, prepareLocalRun } from "./local-run.ts";
import type { ReworkFlags } from "./options.ts";
import { verdictOf } from "./verdict.ts";

export async function reworkFor(caller: Caller, finding: string, flags: ReworkFlags): Promise<Verdict> {
  const { env } = caller;
  refuseUnsupportedPlatform();
  const run = await prepareLocalRun(caller, finding, flags);
  const login = ownLogin(env, flags["responses-api-endpoint"]);
  const { evidence } = await reworkInCheckout({ ...run, login });
  return verdictOf(evidence, run.machine.evidence);
}
