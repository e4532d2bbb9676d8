// Whole reviews through the Action, with a model that takes its time. Every finding is in one file.
import fs from "node:fs";
import path from "node:path";
import { BRANCH } from "../test/support/github/state.ts";
import { shell, swap } from "../test/support/model.ts";
import { completed } from "../test/support/project.ts";
import { findings, numbered } from "../test/support/reviews.ts";
import { sh } from "../test/support/system.ts";
import { createWorld } from "../test/support/world.ts";
import { addFiles, type Row, times } from "./measure.ts";

const STEP_MS = 4000;
const FILE = "src/limits.js";
const MOST_FINDINGS = 40;

type Scenario = { label: string; count?: number; files?: number; inputs?: Record<string, string>; target?: string };

const SCENARIOS: Scenario[] = [
  { label: "8 findings", target: "1.5×" },
  { label: "8 findings, `max-parallel: 1`", inputs: { "max-parallel": "1" } },
  { label: "40 findings", count: 40 },
  { label: "8 findings, 100,000 files", files: 100_000 },
  { label: "8 findings, a 10 s `verify-command`", inputs: { "verify-command": "sleep 10" } },
];

const lineOf = (index: number, value: number): string => `export const LIMIT_${index} = ${value};`;

/** The proportional share of memory of every process of the job, Codex's included. */
function megabytesOf(home: string): number {
  const read = (pid: string, name: string): string => {
    try {
      return fs.readFileSync(`/proc/${pid}/${name}`, "latin1");
    } catch {
      return "";
    }
  };
  const own = fs
    .readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid) && read(pid, "environ").includes(`HOME=${home}\0`));
  return own.reduce(
    (total, pid) => total + Number(/^Pss:\s*(\d+)/m.exec(read(pid, "smaps_rollup"))?.[1] ?? 0) * 0.001024,
    0,
  );
}

async function benchScenario({ label, count = 8, files = 0, inputs = {}, target }: Scenario): Promise<Row> {
  const indexes = [...Array(MOST_FINDINGS).keys()];
  const world = await createWorld({
    latencyMs: STEP_MS,
    files: { [FILE]: indexes.map((index) => `${lineOf(index, 1)}\n\n\n`).join("") },
  });
  try {
    const { pull, model, github } = world;
    const desk = path.join(world.root, "desk");
    if (files > 0) {
      addFiles(desk, files);
      sh(`git -c gc.auto=0 push -q origin ${BRANCH} ${BRANCH}:main`, desk);
    }
    const start = pull.head;

    const review = async (size: number): Promise<{ seconds: number; megabytes: number }> => {
      github.git(`update-ref refs/heads/${BRANCH} ${start}`);
      sh(`git checkout -q --detach ${start}; sleep 1; git status -s; sync`, desk);
      const threads = findings(size).map((finding, index) => ({ ...finding, path: FILE, line: 3 * index + 1 }));
      Object.assign(pull, { comments: [], reviews: [], threads: [] }).review("reviewer", "COMMENTED", "", threads);
      model.play({
        work: numbered(
          indexes.map((index) => [
            shell(`cat ${FILE}`),
            swap(FILE, lineOf(index, 1), lineOf(index, 2)),
            completed(FILE),
          ]),
        ),
      });
      const job = world.prepareJob({ checkout: false, inputs: { "working-directory": desk, ...inputs } });

      let megabytes = 0;
      const sampler = setInterval(() => {
        megabytes = Math.max(megabytes, megabytesOf(job.home));
      }, 1000);
      const began = performance.now();
      const { outputs, log } = await job.begin().finished.finally(() => clearInterval(sampler));
      const seconds = (performance.now() - began) / 1000;
      if (outputs.proceed !== "true" || world.commitsSince(start).length !== size) throw new Error(log);
      return { seconds, megabytes };
    };
    // The stand-in for GitHub loads its descriptions at the first request.
    await world.gate();
    const [one, many] = [await review(1), await review(count)];
    const figures = `${many.seconds.toFixed(1)} s against ${one.seconds.toFixed(1)} s; ${Math.round(many.megabytes)} MB against ${Math.round(one.megabytes)} MB`;
    return [`${label}, against one finding`, `${times(many.seconds / one.seconds)} (${figures})`, target];
  } finally {
    world.close();
  }
}

export async function benchReviews(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const scenario of SCENARIOS) rows.push(await benchScenario(scenario));
  return rows;
}
