import type { PostedCommand } from "./command.ts";
import { isSamePerson } from "./people.ts";
import type { Post } from "./pull-request.ts";
import type { RecordedVerdict } from "./record-history.ts";

/** A request for a rework. Its id is the finding's. */
export type ReworkRequest = { id: string; at: string; command: PostedCommand | null };

/** What can happen to a source. `general` commands were given in the conversation, for all sources. */
export type FindingEvent = { at: string } & (
  | { kind: "opened"; startsRework: boolean; reviewer: string | null }
  | { kind: "command"; command: PostedCommand; general: boolean }
  | { kind: "recorded waiver"; findings: string[] }
  | { kind: "result"; result: RecordedVerdict; isClosedSince: boolean }
  | { kind: "approval"; by: Post["author"] }
);

export type FindingState = {
  waiting: ReworkRequest | null;
  flag: RecordedVerdict | null;
  /** The findings that each command took effect on. */
  effects: { command: PostedCommand; findings: string[] }[];
  isApproved: boolean;
};

/** Plays one source's history in order of time. Ties keep the order given. */
export function stateAfter(sourceId: string, events: FindingEvent[]): FindingState {
  const state: FindingState = { waiting: null, flag: null, effects: [], isApproved: false };
  // A rework that was under way when its finding was waived or approved raises no flag when it ends.
  const excused = new Set<string>();
  let reviewer: string | null = null;

  const obey = (command: PostedCommand, general: boolean, at: string): void => {
    const outstanding = [...new Set([state.flag?.id, state.waiting?.id])].filter((id) => id !== undefined);
    if (outstanding.length === 0 && (general || command.kind === "waive")) return;
    state.effects.push({ command, findings: outstanding });
    if (command.kind === "waive") {
      waive(outstanding);
    } else if (!(general && state.waiting && command.text === "")) {
      // A bare `/rework` in the conversation only wakes what waits: a new identity would rework it twice.
      state.waiting = { id: `${sourceId}@${command.post.id}`, at, command };
    }
  };
  const waive = (findings: string[]): void => {
    for (const id of findings) excused.add(id);
    if (state.waiting && excused.has(state.waiting.id)) state.waiting = null;
    if (state.flag && excused.has(state.flag.id)) state.flag = null;
  };

  for (const event of events.toSorted((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)))) {
    switch (event.kind) {
      case "opened":
        reviewer = event.reviewer;
        if (event.startsRework) state.waiting = { id: sourceId, at: event.at, command: null };
        break;
      case "command":
        obey(event.command, event.general, event.at);
        break;
      case "recorded waiver":
        waive(event.findings);
        break;
      case "result": {
        const { result, isClosedSince } = event;
        const { waiting } = state;
        if (waiting && (waiting.id === result.id || waiting.command === null || waiting.at < result.askedAt))
          state.waiting = null;
        if (!result.held) state.flag = null;
        else if (!excused.has(result.id) && !isClosedSince) state.flag = result;
        break;
      }
      case "approval":
        if (isSamePerson(event.by, state.flag?.reviewer)) state.flag = null;
        if (isSamePerson(event.by, reviewer)) {
          state.isApproved = true;
          waive([sourceId]);
        }
    }
  }
  return state;
}
