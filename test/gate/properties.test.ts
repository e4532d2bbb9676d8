import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gateOf } from "../../src/gate/gate.ts";
import { Conversation } from "../support/conversation.ts";

const COMMANDS = ["", " Like so.", " waive Fine.", " stop", " resume", " apply", " undo", " help"];
const words = fc.constantFrom(...COMMANDS.map((rest) => `/rework${rest}`), "Hm.", "No, I meant the other.", "Thanks!");
const anyone = fc.constantFrom("author", "reviewer", "reviewer", "maintainer", "stranger");
const threadOf = (pull, index) => pull.threads[index % pull.threads.length];
const DEEDS = {
  thread: (pull, { who }) => pull.thread(who),
  comment: (pull, { who, body }) => pull.comment(who, body),
  approve: (pull, { who }) => pull.review(who, "APPROVED"),
  requestChanges: (pull, { who }) => pull.review(who, "CHANGES_REQUESTED", "Add tests."),
  reply: (pull, { who, body, index }) => threadOf(pull, index) && pull.reply(threadOf(pull, index), who, body),
  resolve: (pull, { who, index }) => Object.assign(threadOf(pull, index) ?? {}, { resolvedBy: who }),
};
const deedBy = (who, body = words, kinds = [...Object.keys(DEEDS), "thread", "thread", "reply", "reply", "comment"]) =>
  fc.record({ kind: fc.constantFrom(...kinds), who, body, index: fc.nat(5), wakesGate: fc.boolean() });
// In each round people act, with gate jobs in between, and then the round's events arrive in any number and order.
const rounds = fc.array(
  fc.record({
    deeds: fc.array(deedBy(anyone), { maxLength: 5 }),
    wakeUps: fc.array(fc.constantFrom("gate", "rework"), { maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 4 },
);
const luck = fc.array(fc.boolean(), { minLength: 20, maxLength: 20 });
const RUNS = { numRuns: 300 };

function wake(pull, mode, outcomes) {
  pull.recordWaivers();
  if (mode === "rework") pull.applyAndUndo();
  pull.answerCommands();
  if (mode === "rework") pull.startRework((id) => outcomes[pull.reworks.indexOf(id) % outcomes.length])();
}

function play(history, outcomes, { isNoisy = false } = {}) {
  const pull = new Conversation();
  for (const { deeds, wakeUps } of history) {
    for (const deed of deeds) {
      DEEDS[deed.kind](pull, deed);
      if (isNoisy && deed.wakesGate) wake(pull, "gate", outcomes);
    }
    for (const mode of [...(isNoisy ? wakeUps : []), "rework"]) wake(pull, mode, outcomes);
  }
  return pull;
}

const flagsOf = (pull) => pull.assessment.flags.map(({ id }) => id);

test("any order and repetition of wake-ups ends in the same gate, and nothing is reworked, applied or undone twice", async () => {
  await fc.assert(
    fc.property(rounds, luck, (history, outcomes) => {
      const [noisy, quiet] = [true, false].map((isNoisy) => {
        const pull = play(history, outcomes, { isNoisy });
        const done = [...pull.reworks, ...pull.pushed];
        expect(new Set(done).size).toBe(done.length);
        expect(pull.assessment).toMatchObject({
          waiting: [],
          toApply: [],
          toUndo: [],
          unrecordedWaivers: [],
          answers: [],
        });
        return { gate: gateOf(pull.assessment), reworks: pull.reworks.length, commits: pull.pushed.length };
      });
      expect(noisy).toEqual(quiet);
    }),
    RUNS,
  );
});

test("after a stop in the conversation nothing waits until someone resumes, and every flag stays", async () => {
  const later = fc.array(
    deedBy(anyone, fc.constantFrom("/rework", "/rework Now.", "Hm."), ["thread", "comment", "reply"]),
  );
  await fc.assert(
    fc.property(rounds, luck, later, (history, outcomes, deeds) => {
      const pull = play(history, outcomes);
      const flags = flagsOf(pull);
      pull.comment("author", "/rework stop");
      for (const deed of deeds) DEEDS[deed.kind](pull, deed);
      expect({ waiting: pull.assessment.waiting, flags: flagsOf(pull) }).toEqual({ waiting: [], flags });
    }),
    RUNS,
  );
});

test("nothing that a stranger writes changes what waits, what is flagged, or what the Action says", async () => {
  const meddling = fc.array(deedBy(fc.constant("stranger"), words, ["thread", "comment", "reply", "approve"]));
  await fc.assert(
    fc.property(rounds, luck, meddling, (history, outcomes, deeds) => {
      const pull = play(history, outcomes);
      pull.thread("maintainer");
      const outstanding = () => {
        const { waiting, toApply, toUndo, answers, isStopped } = pull.assessment;
        return {
          findings: waiting.map(({ finding }) => finding),
          flags: flagsOf(pull),
          toApply,
          toUndo,
          answers,
          isStopped,
        };
      };
      const before = outstanding();
      for (const deed of deeds) DEEDS[deed.kind](pull, deed);
      expect(outstanding()).toEqual(before);
    }),
    RUNS,
  );
});

test("no command but a waiver lifts a flag before its work is recorded", async () => {
  const notWaivers = words.filter((body) => !body.includes("waive"));
  await fc.assert(
    fc.property(
      rounds,
      luck,
      fc.array(deedBy(anyone, notWaivers, ["comment", "reply"])),
      (history, outcomes, deeds) => {
        const pull = play(history, outcomes);
        const flags = flagsOf(pull);
        for (const deed of deeds) DEEDS[deed.kind](pull, deed);
        wake(pull, "gate", outcomes);
        expect(flagsOf(pull)).toEqual(flags);
      },
    ),
    RUNS,
  );
});
