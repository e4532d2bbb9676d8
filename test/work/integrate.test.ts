// Scheduling and integration on real git, with reworks that are plain edits and end in any order.
import path from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readTexts, writeBlob } from "../../src/git/blobs.ts";
import { diffTrees, treeWith } from "../../src/git/trees.ts";
import { EvidenceDirectory } from "../../src/rework/evidence/directory.ts";
import { NO_PATCH } from "../../src/rework/evidence/result.ts";
import { Secrets } from "../../src/system/secrets.ts";
import { classify } from "../../src/verdict/classify.ts";
import { unobservedAttempt } from "../../src/verdict/evidence.ts";
import { Batches } from "../../src/work/batches.ts";
import { integrate } from "../../src/work/integrate.ts";
import { opinionsDue } from "../../src/work/opinions.ts";
import { Scheduler } from "../../src/work/schedule.ts";
import { inOrder, tasksOf } from "../../src/work/task.ts";
import { after, useOwnClock, whileTimePasses } from "../support/clock.ts";
import { openStore } from "../support/store.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: (ms) => after(ms) }));
useOwnClock();

const FILES = ["a.txt", "folder/b.txt"];
const LINES = 6;
const ENDED_WELL = { exitCode: 0, signal: null, stopped: null, turn: "completed", error: "" };

/** Each appends its own mark to a line. Two that `clash` fail `verify-command` together, and a `hollow` one is vetoed. */
const edits = fc.array(
  fc.record({
    file: fc.constantFrom(...FILES),
    line: fc.nat(LINES - 1),
    kind: fc.constantFrom("sound", "sound", "sound", "held", "broken", "clashes", "hollow"),
  }),
  { minLength: 2, maxLength: 6 },
);
/** How long the reworks and second opinions take, one after another, and then from the first again. */
const durations = fc.array(fc.nat(30), { minLength: 1, maxLength: 16 });

async function openReview() {
  const { store, root } = await openStore(
    Object.fromEntries(FILES.map((file) => [file, [...Array(LINES).keys(), ""].join("\n")])),
  );
  const base = await store.git.text(["rev-parse", "HEAD^{tree}"]);
  const evidence = new EvidenceDirectory(path.join(root, "evidence"), new Secrets({}));
  const cancel = new AbortController().signal;
  const marksIn = async (tree) => (await readTexts(store.git, tree, FILES)).join().match(/<\w+ \d>/g) ?? [];
  const passes = async (tree) => {
    const marks = await marksIn(tree);
    return (
      !marks.some((mark) => mark.includes("broken")) && marks.filter((mark) => mark.includes("clashes")).length < 2
    );
  };

  const play = async (planned, times, { concurrency, longestWaitMs }) => {
    const markOf = ({ number }) => `<${planned[number - 1].kind} ${number}>`;
    const scheduler = new Scheduler({ turns: { concurrency }, cancel }, async ({ task, start }) => {
      const { file, line, kind } = planned[task.number - 1];
      const lines = (await readTexts(store.git, start, [file]))[0].split("\n");
      const id = await writeBlob(store.git, Buffer.from(lines.with(line, lines[line] + markOf(task)).join("\n")));
      const status = kind === "held" ? "incomplete" : "completed";
      const attempt = {
        ...unobservedAttempt(ENDED_WELL),
        report: { status, summary: "", changed_files: [file], evidence: [] },
        diff: [{ path: file, kind: "modified", generated: false }],
        verify: "not_run",
      };
      const change = { from: start, to: await treeWith(store, start, new Map([[file, { mode: "100644", id }]])) };
      return { ...task, result: { evidence: { attempts: [attempt], obstacles: [] }, change, patch: NO_PATCH } };
    });
    const opinionOn = async ({ merged, worktree }) => {
      const isMet = (await marksIn(worktree.to)).includes(markOf(merged)) && !markOf(merged).includes("hollow");
      const citations = [{ path: merged.finding.path, quote: "long enough", found: true }];
      const opinion = { verdict: isMet ? "agree" : "disagree", summary: "" };
      const secondOpinion = { ending: ENDED_WELL, opinion, commandsSucceeded: 1, citations };
      return { ...merged, opinion: { secondOpinion, tree: worktree.to } };
    };
    // git's part is done while the clock stands still, so the machine's speed decides nothing.
    let begun = 0;
    const later = (reworked) => after(times[begun++ % times.length], reworked);
    const reworks = async (assignments) =>
      (await Promise.all(assignments.map((each) => scheduler.run(each)))).map(later);
    const batches = new Batches(longestWaitMs);
    const integrator = {
      store,
      maxAttempts: 1,
      whyOnlyOffered: () => [],
      rework: async (assignments) => whileTimePasses(batches.join(await reworks(assignments))),
      hasLateWork: () => batches.hasLateWork,
      postpone: (some) => batches.postpone(some),
      createVerify: () => async (change) => ({
        verify: (await passes(change.to)) ? "passed" : "failed",
        logs: {},
        output: "",
      }),
      askOpinions: async ({ merged, held }, overlaps) => {
        const due = await opinionsDue({ checkout: { store, tree: base } }, merged, overlaps);
        const judged = await Promise.all(due.map(opinionOn));
        const asked = async (each) => {
          const own = judged.find(({ number }) => number === each.number);
          return own ? later(own) : each;
        };
        return due.length === 0 ? null : whileTimePasses(batches.finish([...merged, ...held].map(asked)));
      },
    };
    const waiting = planned.map(({ file }, index) => ({ origin: { id: String(index) }, finding: { path: file } }));
    batches.add(await reworks(tasksOf(waiting, evidence, 1, cancel).map((task) => ({ task, start: base }))));

    const [merged, held, pushed] = [[], [], [base]];
    while (batches.hasMore) {
      const results = inOrder(await whileTimePasses(batches.next()));
      const input = { base: pushed.at(-1), delivered: [...merged], results, last: [] };
      const batch = await integrate(integrator, input);
      merged.push(...batch.merged);
      held.push(...batch.held);
      pushed.push(batch.merged.at(-1)?.step.to ?? pushed.at(-1));
      // What was read last of each fix's file is what is pushed of it.
      for (const { opinion, finding } of batch.merged) {
        const changed = await diffTrees(store.git, { from: opinion.tree, to: pushed.at(-1) });
        expect(changed.map((delta) => delta.path)).not.toContain(finding.path);
      }
    }

    expect((await marksIn(pushed.at(-1))).sort()).toEqual(merged.map(markOf).sort());
    for (const tree of pushed) expect(await passes(tree)).toBe(true);
    expect([...merged, ...held].map(({ result }) => classify(result.evidence).proceed)).toEqual(
      planned.map((_, index) => index < merged.length),
    );
    expect(merged.map(markOf).filter((mark) => mark.includes("hollow"))).toEqual([]);
    for (const each of merged) {
      expect(await diffTrees(store.git, each.step)).toHaveLength(1);
      expect((await marksIn(each.step.to)).length - (await marksIn(each.step.from)).length).toBe(1);
    }
    const commits = merged.map(({ number, step }) => ({ number, tree: step.to }));
    const redos = inOrder([...merged, ...held]).map((each) => each.redos);
    // Three faulty fixes under a sound one can use up its redos.
    const faulty = held.filter(({ number }) => ["broken", "clashes", "hollow"].includes(planned[number - 1].kind));
    const hasFewFaultyBeside = ({ finding }) =>
      faulty.filter((other) => other.finding.path === finding.path).length < 3;
    const soundButHeld = held.filter((each) => markOf(each).includes("sound") && hasFewFaultyBeside(each)).map(markOf);
    return { commits, redos, soundButHeld };
  };
  return play;
}

test("for any edits and any order of finishing, the tree has every fix that proceeds, none that is held, and the same commits", async () => {
  const play = await openReview();
  await fc.assert(
    fc.property(edits, durations, async (planned, times) => {
      const inAnyOrder = await play(planned, times, { concurrency: 8, longestWaitMs: 60_000 });
      expect(inAnyOrder.soundButHeld).toEqual([]);
      expect(await play(planned, [0], { concurrency: 1, longestWaitMs: 60_000 })).toEqual(inAnyOrder);
    }),
    { numRuns: 20 },
  );
});

test("however a review falls into batches, each finding gets one verdict and each tree that is pushed is sound", async () => {
  const play = await openReview();
  await fc.assert(
    fc.property(edits, durations, fc.nat(20), async (planned, times, longestWaitMs) => {
      expect((await play(planned, times, { concurrency: 8, longestWaitMs })).soundButHeld).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

const onLine = (line, kind = "sound") => ({ file: "a.txt", line, kind });

test("a fix is not made again because the one under it is late", async () => {
  const play = await openReview();
  const planned = [onLine(0), onLine(1), onLine(5, "held")];
  // The second is redone on the first, whose second opinion then misses the batch.
  const { commits, redos } = await play(planned, [1, 1, 1, 1, 50, 1], { concurrency: 8, longestWaitMs: 10 });
  expect(commits.map(({ number }) => number)).toEqual([1, 2]);
  expect(redos).toEqual([0, 1, 0]);
});

test.each([
  [[0, 0, 0, 0, 0, 0], [1], 0],
  [[0, 0, 0, 0, 0], [0, 5], 3],
  [[0, 1, 1, 1, 3], [8, 7, 26, 25, 26], 18],
  [[0, 1, 0, 2, 2, 2, 3], [0, 23], 19],
])(
  "sound fixes of lines %j that take %j are all pushed, each redone at most twice",
  async (lines, times, longestWaitMs) => {
    const play = await openReview();
    const planned = lines.map((line) => onLine(line));
    const { commits, redos } = await play(planned, times, { concurrency: 8, longestWaitMs });
    expect(commits).toHaveLength(lines.length);
    expect(Math.max(...redos)).toBeLessThanOrEqual(2);
  },
);

test("a fix is held once it has been redone four times, as one after another is taken from under it", async () => {
  const play = await openReview();
  const planned = [onLine(0, "broken"), onLine(0, "broken"), onLine(0, "broken"), onLine(0)];
  const { commits, redos } = await play(planned, [1], { concurrency: 8, longestWaitMs: 60_000 });
  expect(commits).toEqual([]);
  expect(redos.at(-1)).toBe(4);
});
