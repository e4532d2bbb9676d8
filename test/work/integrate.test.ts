// Scheduling and integration on real git, with reworks that are plain edits and end in any order.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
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
import { openStore } from "../support/store.ts";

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
const delays = fc.array(fc.nat(30), { minLength: 6, maxLength: 6 });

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

  const play = async (planned, waits, { concurrency, longestWaitMs }) => {
    const markOf = ({ number }) => `<${planned[number - 1].kind} ${number}>`;
    const scheduler = new Scheduler({ turns: { concurrency }, cancel }, async ({ task, start }) => {
      const { file, line, kind } = planned[task.number - 1];
      await sleep(waits[task.number - 1]);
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
      await sleep(waits.at(-merged.number));
      const isMet = (await marksIn(worktree.to)).includes(markOf(merged)) && !markOf(merged).includes("hollow");
      const citations = [{ path: merged.finding.path, quote: "long enough", found: true }];
      const opinion = { verdict: isMet ? "agree" : "disagree", summary: "" };
      const secondOpinion = { ending: ENDED_WELL, opinion, commandsSucceeded: 1, citations };
      return { ...merged, opinion: { secondOpinion, tree: worktree.to } };
    };
    const batches = new Batches(longestWaitMs);
    const integrator = {
      store,
      maxAttempts: 1,
      whyOnlyOffered: () => [],
      rework: (assignments) => batches.join(assignments.map((each) => scheduler.run(each))),
      postpone: (some) => batches.add(some.map(async (each) => each)),
      createVerify: () => async (change) => ({
        verify: (await passes(change.to)) ? "passed" : "failed",
        logs: {},
        output: "",
      }),
      askOpinions: async ({ merged, held }, overlaps) => {
        const due = await opinionsDue({ checkout: { store, tree: base } }, merged, overlaps);
        const asked = async (each) => {
          const own = due.find((one) => one.merged === each);
          return own ? opinionOn(own) : each;
        };
        return due.length === 0 ? null : batches.finish([...merged, ...held].map(asked));
      },
    };
    const waiting = planned.map(({ file }, index) => ({ origin: { id: String(index) }, finding: { path: file } }));
    batches.add(tasksOf(waiting, evidence, 1, cancel).map((task) => scheduler.run({ task, start: base })));

    const [merged, held, pushed] = [[], [], [base]];
    while (batches.hasMore) {
      const input = { base: pushed.at(-1), delivered: [...merged], results: inOrder(await batches.next()), last: [] };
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
    return { commits, soundButHeld: held.map(markOf).filter((mark) => mark.includes("sound")) };
  };
  return play;
}

test("for any edits and any order of finishing, the tree has every fix that proceeds, none that is held, and the same commits", async () => {
  const play = await openReview();
  await fc.assert(
    fc.property(edits, delays, async (planned, waits) => {
      const sideBySide = await play(planned, waits, { concurrency: 8, longestWaitMs: 60_000 });
      expect(sideBySide.soundButHeld).toEqual([]);
      expect(await play(planned, Array(6).fill(0), { concurrency: 1, longestWaitMs: 60_000 })).toEqual(sideBySide);
    }),
    { numRuns: 20 },
  );
});

test("however a review falls into batches, each finding gets one verdict and each tree that is pushed is sound", async () => {
  const play = await openReview();
  await fc.assert(
    fc.property(edits, delays, fc.nat(20), async (planned, waits, longestWaitMs) => {
      expect((await play(planned, waits, { concurrency: 8, longestWaitMs })).soundButHeld).toEqual([]);
    }),
    { numRuns: 20 },
  );
});
