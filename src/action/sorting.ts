// The sorting, wired to this runner.
import { findLogin, type Login } from "../codex/login.ts";
import type { UnsortedSource } from "../gate/unsorted.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { findCodex } from "../rework/environment/environment.ts";
import type { Reason } from "../verdict/reasons.ts";
import { sort } from "../work/sort.ts";
import type { Context } from "./context.ts";
import { inWorkspace, runnerMachine } from "./runner.ts";

export function loginOf({ inputs }: Context): Login {
  const remedy = "Set `openai-api-key` to a secret that this event can read.";
  return findLogin(inputs["openai-api-key"], inputs.settings["responses-api-endpoint"], process.env, remedy);
}

/** For a job in `gate` mode. How a body is split is left to the job that reworks it. */
export async function sortForGate(context: Context, state: PullRequestState): Promise<void> {
  const sources = state.view.assessment.unsorted.filter(({ isKnownRequest }) => !isKnownRequest);
  if (sources.length === 0) return;
  const outage = await sortInto(state, sources, loginOf(context), context);
  if (outage) context.warn(`The new posts could not be sorted, and count as pending. ${outage.message}`);
}

/** Codex is installed meanwhile, unless nothing turns out to need it. Gives the outage, if there is one. */
export async function sortForWork(context: Context, state: PullRequestState): Promise<Reason | null> {
  const { inputs, secrets, log } = context;
  const { unsorted } = state.view.assessment;
  if (unsorted.length === 0) return null;
  const login = loginOf(context);
  const needless = new AbortController();
  const machine = runnerMachine(login, log, needless.signal);
  // If this fails, the work half tries again and says why.
  const installing = findCodex({ settings: inputs.settings, secrets, machine }, inWorkspace()).catch(() => {});
  let isNeeded = false;
  try {
    const outage = await sortInto(state, unsorted, login, context);
    isNeeded = !outage && state.view.assessment.waiting.length > 0;
    return outage;
  } finally {
    if (!isNeeded) needless.abort();
    await installing;
  }
}

async function sortInto(
  state: PullRequestState,
  sources: UnsortedSource[],
  login: Login,
  { inputs: { settings }, secrets, log }: Context,
): Promise<Reason | null> {
  const { model, effort } = settings;
  const request = { login, model, effort, sources, author: state.view.pull.author, secrets, log };
  const { sortings, usage, outage } = await sort(request);
  await state.noteSortings(sortings, usage);
  return outage;
}
