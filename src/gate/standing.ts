import type { Commanded } from "./command.ts";
import type { Result } from "./ledger.ts";
import { isSamePerson } from "./people.ts";
import type { Post } from "./pull-request.ts";

/** A request for a rework. Its id is the finding's. */
export type Ask = { id: string; at: string; command: Commanded | null };

/** What can happen to a subject. `general` commands were given in the conversation, for all subjects. */
export type Happening = { at: string } & (
  | { kind: "opened"; startsRework: boolean; reviewer: string | null }
  | { kind: "command"; command: Commanded; general: boolean }
  | { kind: "recorded waiver"; findings: string[] }
  | { kind: "result"; result: Result; isClosedSince: boolean }
  | { kind: "approval"; by: Post["author"] }
);

export type Standing = {
  waiting: Ask | null;
  flag: Result | null;
  /** The findings that each command took effect on. */
  effects: { command: Commanded; findings: string[] }[];
  isApproved: boolean;
};

/** Plays one subject's history in order of time. Ties keep the order given. */
export function standingAfter(subjectId: string, happenings: Happening[]): Standing {
  const standing: Standing = { waiting: null, flag: null, effects: [], isApproved: false };
  // A rework that was under way when its finding was waived or approved raises no flag when it ends.
  const excused = new Set<string>();
  let reviewer: string | null = null;

  const obey = (command: Commanded, general: boolean, at: string): void => {
    const outstanding = [...new Set([standing.flag?.id, standing.waiting?.id])].filter((id) => id !== undefined);
    if (outstanding.length === 0 && (general || command.kind === "waive")) return;
    standing.effects.push({ command, findings: outstanding });
    if (command.kind === "waive") {
      waive(outstanding);
    } else if (!(general && standing.waiting && command.text === "")) {
      // A bare `/rework` in the conversation only wakes what waits: a new identity would rework it twice.
      standing.waiting = { id: `${subjectId}@${command.post.id}`, at, command };
    }
  };
  const waive = (findings: string[]): void => {
    for (const id of findings) excused.add(id);
    if (standing.waiting && excused.has(standing.waiting.id)) standing.waiting = null;
    if (standing.flag && excused.has(standing.flag.id)) standing.flag = null;
  };

  for (const happening of happenings.toSorted((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)))) {
    switch (happening.kind) {
      case "opened":
        reviewer = happening.reviewer;
        if (happening.startsRework) standing.waiting = { id: subjectId, at: happening.at, command: null };
        break;
      case "command":
        obey(happening.command, happening.general, happening.at);
        break;
      case "recorded waiver":
        waive(happening.findings);
        break;
      case "result": {
        const { result, isClosedSince } = happening;
        const { waiting } = standing;
        if (waiting && (waiting.id === result.id || waiting.command === null || waiting.at < result.askedAt))
          standing.waiting = null;
        if (!result.held) standing.flag = null;
        else if (!excused.has(result.id) && !isClosedSince) standing.flag = result;
        break;
      }
      case "approval":
        if (isSamePerson(happening.by, standing.flag?.reviewer)) standing.flag = null;
        if (isSamePerson(happening.by, reviewer)) {
          standing.isApproved = true;
          waive([subjectId]);
        }
    }
  }
  return standing;
}
