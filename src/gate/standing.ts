// What has become of a source, in a few words.
import { BOT_ROUNDS } from "./bot-rounds.ts";
import { type Judged, noteOn } from "./judge.ts";
import { isOffered } from "./record-history.ts";
import type { GateInput } from "./source.ts";

/** `detail` is Markdown of the Action's own. */
export type Standing = {
  url: string;
  path: string | null;
  author: string | null;
  state: "Flagged" | "Waiting" | "Reworked" | "Confirmed" | "Cleared" | "Left alone";
  detail: string;
};

export function standingOf(judged: Judged, input: GateInput): Standing | null {
  const { opening, thread, part } = judged.source;
  const { verdict } = judged.state;
  const told = stateOf(judged, input);
  const place = { path: thread?.path ?? part?.path ?? null, author: opening?.author ?? verdict?.reviewer ?? null };
  return told && { url: opening?.url ?? verdict?.url ?? "", ...place, state: told[0], detail: told[1] };
}

function stateOf(judged: Judged, input: GateInput): [Standing["state"], string] | null {
  const {
    state: { flag, verdict, toUndo },
    waiting,
    capped,
    unsorted,
  } = judged;
  const codes = (reasons: string[]): string =>
    reasons
      .filter((code) => /^\w+$/.test(code))
      .map((code) => `\`${code}\``)
      .join(", ");
  if (flag && !isOffered(flag))
    return ["Flagged", flag.commit ? "A force-push dropped its fix twice." : codes(flag.reasons)];
  if (unsorted) return ["Waiting", "To be sorted."];
  if (waiting)
    return ["Waiting", waiting.finding.claim ? "For a check of the claim that it is fixed." : "For a rework."];
  if (flag) return ["Waiting", "For `/rework apply`."];
  if (capped) return ["Waiting", `For a person: its bot has had its ${BOT_ROUNDS} rounds.`];
  if (toUndo.length > 0) return ["Waiting", "For its fix to be undone."];
  const why = noteOn(judged, input)?.why;
  if (!verdict) return judged.source.isSuperseded && !why ? null : ["Left alone", why ?? "It was waived or withdrawn."];
  if (verdict.held) return ["Cleared", why ?? "A person has cleared its flag."];
  return [
    verdict.claim ? "Confirmed" : "Reworked",
    why ??
      (verdict.commit
        ? "Its fix was pushed."
        : verdict.claim
          ? "It is fixed, as was claimed."
          : "Nothing was changed."),
  ];
}
