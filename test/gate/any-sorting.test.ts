// What holds whatever the model answers.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BOT_ROUNDS } from "../../src/gate/bot-rounds.ts";
import { stillWanted } from "../../src/gate/gate.ts";
import { sourceIdOf } from "../../src/gate/record.ts";
import { Conversation } from "../support/conversation.ts";

const BOTS = ["lint[bot]", "rabbit[bot]"];
const PEOPLE = ["author", "reviewer", "maintainer", "stranger"];
const BODY = "One thing.\nAnother thing.\nA third.";

const answer = fc.record({
  kind: fc.constantFrom("request", "fixed", "settled", "settled", "for_people", "nothing"),
  is_minor: fc.boolean(),
  findings: fc.array(
    fc.record({
      quote: fc.constantFrom("One thing", "Another", "A third", "thing", "Invented", ""),
      path: fc.constantFrom(null, "a.js", "../a.js"),
      line: fc.constantFrom(null, 1, -1),
      is_minor: fc.boolean(),
    }),
    { maxLength: 3 },
  ),
});
const answers = fc.array(answer, { minLength: 1, maxLength: 6 });
const sortBy = (pull, some) => pull.sort((index) => some[index % some.length]);

const DEEDS = {
  thread: (pull, who) => pull.thread(who),
  review: (pull, who) => pull.review(who, "COMMENTED", BODY),
  comment: (pull, who) => pull.comment(who, BODY),
  reply: (pull, who, index) => pull.threads[0] && pull.reply(pull.threads[index % pull.threads.length], who, "Hm."),
};
const roundBy = (logins) =>
  fc.record({
    deeds: fc.array(
      fc.tuple(fc.constantFrom(...Object.keys(DEEDS), "reply", "reply"), fc.constantFrom(...logins), fc.nat(5)),
      { minLength: 1, maxLength: 5 },
    ),
    answers,
    proceeds: fc.boolean(),
  });
const round = roundBy([...PEOPLE, ...BOTS]);

function talk(pull, { deeds, answers }) {
  for (const [kind, who, index] of deeds) DEEDS[kind](pull, who, index);
  sortBy(pull, answers);
}

function play(rounds) {
  const pull = new Conversation({ bots: ["*"] });
  for (const reviewer of ["reviewer", ...BOTS]) pull.thread(reviewer);
  pull.rework(false);
  for (const each of rounds) {
    talk(pull, each);
    pull.rework(each.proceeds);
  }
  return pull;
}

/** Whether the finding's reviewer is a person, and has written in its thread since the tick. */
const hasSpoken = (pull, { id, reviewer }, since) =>
  !BOTS.includes(reviewer) &&
  pull.threads
    .find((thread) => thread.id === sourceIdOf(id))
    ?.comments.some(({ author, at }) => author === reviewer && Date.parse(at) > since * 1000);

test("no flag is lifted but by the person who raised the finding", async () => {
  let lifted = 0;
  await fc.assert(
    fc.property(fc.array(round, { maxLength: 3 }), round, (before, next) => {
      const pull = play(before);
      const [{ flags }, since] = [pull.assessment, pull.ticks];
      talk(pull, next);
      const left = pull.assessment.flags.map(({ id }) => id);
      const gone = flags.filter(({ id }) => !left.includes(id));
      lifted += gone.length;
      expect(gone.filter((flag) => !hasSpoken(pull, flag, since))).toEqual([]);
    }),
  );
  expect(lifted).toBeGreaterThan(0);
});

test("work that has started is delivered, and flagged if it is held, unless its own reviewer withdraws it", async () => {
  await fc.assert(
    fc.property(fc.array(round, { maxLength: 2 }), round, round, (before, asking, meanwhile) => {
      const pull = play(before);
      talk(pull, asking);
      const finish = pull.startRework(() => false);
      const [{ waiting }, since] = [pull.assessment, pull.ticks];
      talk(pull, meanwhile);
      const started = waiting.filter(({ origin }) => !hasSpoken(pull, origin, since));
      expect(started.filter((finding) => !stillWanted(finding, pull.assessment))).toEqual([]);
      finish();
      const flagged = pull.assessment.flags.map(({ id }) => id);
      expect(flagged).toEqual(expect.arrayContaining(started.map(({ origin }) => origin.id)));
    }),
    { numRuns: 600 },
  );
});

test("however long bots go on, each starts at most three runs without a person's word", async () => {
  let most = 0;
  await fc.assert(
    fc.property(fc.array(roundBy(BOTS), { minLength: 8, maxLength: 14 }), (rounds) => {
      const runs = play(rounds).assessment.history.posted.map(({ record }) => record.findings);
      for (const bot of BOTS) {
        const count = runs.filter((findings) =>
          findings.some(({ reviewer, claim }) => reviewer === bot && !claim),
        ).length;
        most = Math.max(most, count);
        expect(count).toBeLessThanOrEqual(BOT_ROUNDS);
      }
    }),
    { numRuns: 100 },
  );
  expect(most).toBe(BOT_ROUNDS);
});

test("with no new post, nothing is sorted or reworked again", async () => {
  await fc.assert(
    fc.property(fc.array(round, { maxLength: 4 }), (rounds) => {
      expect(play(rounds).assessment).toMatchObject({ unsorted: [], waiting: [] });
    }),
  );
});
