// The state in which one source ends: waiting, flagged, capped, or left alone with its reason.
import { counted } from "../text.ts";
import { cappedBotOf } from "./bot-rounds.ts";
import { dueClaim } from "./claims.ts";
import { eventsOf } from "./events.ts";
import { type FindingSource, type GateInput, sortingOf } from "./source.ts";
import { FindingState, type ReworkRequest } from "./state.ts";
import { type UnsortedSource, unsortedSource } from "./unsorted.ts";
import { claimedFinding, type WaitingFinding, waitingFinding } from "./waiting.ts";

export type Note = { url: string; why: string };

export type Judged = {
  source: FindingSource;
  state: FindingState;
  waiting: WaitingFinding | null;
  /** What does not wait, but is still wanted if it has started. */
  setAside: WaitingFinding[];
  capped: { bot: string; url: string } | null;
  unsorted: UnsortedSource | null;
  /** A rework is asked for, and no authorised person has said what is wanted. */
  lacksWords: boolean;
};

export function judgeSource(source: FindingSource, input: GateInput): Judged {
  const state = new FindingState(source.id, eventsOf(source, input));
  const findingOf = (request: ReworkRequest | null): WaitingFinding | null =>
    request && waitingFinding(source, request, state, input);
  if (input.fixes === "none") state.leaveEditsToOthers();
  const finding = findingOf(state.request);
  const claim = dueClaim(source, state, input);
  // Only a claim makes it matter whether a post that starts nothing is a request.
  const unread = (claim || state.unsorted.length > 0) && state.idle?.meaning === null ? [state.idle.post] : [];
  state.unsorted = [...new Set([...unread, ...state.unsorted])];
  const unsorted = unsortedSource(source, state.unsorted, input);
  const idle = { source, state, waiting: null, setAside: [], capped: null, lacksWords: !!state.request && !finding };
  if (state.isStopped) return { ...idle, unsorted: state.flag && unsorted };

  // Chatter must not be counted against a bot, so it is sorted first.
  const bot =
    state.request && (!unsorted || unsorted.isKnownRequest) ? cappedBotOf(state.request, input.history) : null;
  const claimed = claim && claimedFinding(source, claim, state, input);
  // A later request goes before the claim.
  const setAside = [findingOf(state.setAside), state.request && claimed].filter((each) => each !== null);
  if (bot && finding) return { ...idle, unsorted: null, setAside, capped: { bot, url: finding.origin.url } };
  return { ...idle, unsorted, setAside, waiting: state.request ? finding : claimed };
}

export function noteOn({ source, state, waiting, capped, lacksWords }: Judged, input: GateInput): Note | null {
  const { opening, isSuperseded, id } = source;
  if (!opening || waiting || capped) return null;
  const minor = isSuperseded && id === opening.id ? (sortingOf(opening, input)?.minorParts ?? 0) : 0;
  const why =
    (lacksWords && "No authorised person says what is wanted. Write it after `/rework`.") ||
    (state.request && "Reworks are stopped.") ||
    (minor > 0 && `Its bot rates ${counted(minor, "finding")} in it as minor.`) ||
    state.whyLeftAlone;
  return why ? { url: opening.url, why } : null;
}
