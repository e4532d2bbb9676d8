// Scheduling and integration on real git, with reworks that are plain edits and end in any order.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readTexts, writeBlob } from "../../src/git/blobs.ts";
import { diffTrees, treeWith } from "../../src/git/trees.ts";
import { integrate } from "../../src/review/integrate.ts";
import { Scheduler, tasksOf } from "../../src/review/schedule.ts";
import { EvidenceDirectory } from "../../src/rework/evidence-directory.ts";
import { NO_PATCH } from "../../src/rework/result.ts";
import { Secrets } from "../../src/rework/secrets.ts";
import { classify } from "../../src/verdict/classify.ts";
import { unobservedAttempt } from "../../src/verdict/evidence.ts";
import { openStore } from "../support/store.ts";

const FILES = ["a.txt", "folder/b.txt"];
const LINES = 6;
const ENDED_WELL = { exitCode: 0, signal: null, stopped: null, turn: "completed", error: "" };

/** Each appends its own mark to a line. Two of kind `clashes` fail `verify-command` together. */
const edits = fc.array(
  fc.record({
    file: fc.constantFrom(...FILES),
    line: fc.nat(LINES - 1),
    kind: fc.constantFrom("sound", "sound", "sound", "held", "broken", "clashes"),
  }),
  { minLength: 2, maxLength: 6 },
);
const delays = fc.array(fc.nat(30), { minLength: 6, maxLength: 6 });

test("for any edits and any order of finishing, the tree has every fix that proceeds, none that is held, and the same commits", async () => {
  const { store, root } = await openStore(
    Object.fromEntries(FILES.map((file) => [file, [...Array(LINES).keys(), ""].join("\n")])),
  );
  const base = await store.git.text(["rev-parse", "HEAD^{tree}"]);
  const evidence = new EvidenceDirectory(path.join(root, "evidence"), new Secrets({}));
  const marksIn = async (tree) => (await readTexts(store.git, tree, FILES)).join().match(/<\w+ \d>/g) ?? [];
  const passes = async (tree) => {
    const marks = await marksIn(tree);
    return (
      !marks.some((mark) => mark.includes("broken")) && marks.filter((mark) => mark.includes("clashes")).length < 2
    );
  };

  const play = async (planned, waits, concurrency) => {
    const markOf = ({ number }) => `<${planned[number - 1].kind} ${number}>`;
    const scheduler = new Scheduler(
      { turns: { concurrency }, cancel: new AbortController().signal },
      undefined,
      async ({ task, start }) => {
        const { file, line, kind } = planned[task.number - 1];
        await sleep(waits[task.number - 1]);
        const lines = (await readTexts(store.git, start, [file]))[0].split("\n");
        const id = await writeBlob(store.git, Buffer.from(lines.with(line, lines[line] + markOf(task)).join("\n")));
        const attempt = {
          ...unobservedAttempt(ENDED_WELL),
          report: {
            status: kind === "held" ? "incomplete" : "completed",
            summary: "",
            changed_files: [file],
            evidence: [],
          },
          diff: [{ path: file, kind: "modified", generated: false }],
          verify: "not_run",
        };
        const change = { from: start, to: await treeWith(store, start, new Map([[file, { mode: "100644", id }]])) };
        return {
          ...task,
          result: {
            evidence: { secondOpinionOnFixes: "never", attempts: [attempt], obstacles: [] },
            change,
            patch: NO_PATCH,
          },
        };
      },
    );
    const integrator = {
      store,
      maxAttempts: 1,
      rework: (assignments) => scheduler.run(assignments),
      verify: async ({ to }) => ({ verify: (await passes(to)) ? "passed" : "failed", logs: {}, output: "" }),
      recheck: async (merged) => ({ merged }),
    };
    const tasks = tasksOf(
      planned.map(({ file }, index) => ({ origin: { id: String(index) }, finding: { path: file } })),
      evidence,
    );
    const { merged, held } = await integrate(
      integrator,
      base,
      await scheduler.run(tasks.map((task) => ({ task, start: base }))),
    );
    return { merged, held, markOf, tree: merged.at(-1)?.step.to ?? base };
  };

  await fc.assert(
    fc.asyncProperty(edits, delays, async (planned, waits) => {
      const { merged, held, markOf, tree } = await play(planned, waits, 8);
      expect((await marksIn(tree)).sort()).toEqual(merged.map(markOf).sort());
      expect(await passes(tree)).toBe(true);
      expect([...merged, ...held].map(({ result }) => classify(result.evidence).proceed)).toEqual(
        planned.map((_, index) => index < merged.length),
      );
      expect(held.map(markOf).filter((mark) => mark.includes("sound"))).toEqual([]);
      for (const each of merged) {
        expect(await diffTrees(store.git, each.step)).toHaveLength(1);
        expect((await marksIn(each.step.to)).length - (await marksIn(each.step.from)).length).toBe(1);
      }

      const oneByOne = await play(planned, Array(6).fill(0), 1);
      const commitsOf = (some) => some.map(({ number, step }) => ({ number, tree: step.to }));
      expect(commitsOf(merged)).toEqual(commitsOf(oneByOne.merged));
    }),
    { numRuns: 25 },
  );
});
