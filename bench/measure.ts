import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { sh, start } from "../test/support/system.ts";

export type Row = [what: string, measured: string, target?: string];

export const ms = (time: number): string => `${Math.round(time).toLocaleString("en-US")} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

/** A contender prepares one run, untimed, and gives back the part to time. */
export type Contender = () => Promise<() => Promise<unknown>> | (() => Promise<unknown>);

/** Median times. Contenders take turns, so that a busy moment falls on all of them, and the first round is a warm-up. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Contender>(contenders).map(([name, prepare]) => ({
    name,
    prepare,
    samples: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { prepare, samples } of entries) {
      const run = await prepare();
      const began = performance.now();
      await run();
      if (round > 0) samples.push(performance.now() - began);
    }
  }
  return Object.fromEntries(
    entries.map(({ name, samples }) => [name, samples.sort((a, b) => a - b)[samples.length >> 1]]),
  ) as Record<Name, number>;
}

/** A run that went wrong must not pass for a quick one. */
export async function succeed(command: string[], options: object, expected = 0): Promise<string> {
  const { code, stdout, stderr } = await start(command, options).finished;
  if (code !== expected) throw new Error(`${command.join(" ")} exited ${code}:\n${stdout}${stderr}`);
  return stdout;
}

/** Gives `run` an environment under which Node reports its peak resident memory. */
export async function peakMemory(run: (env: Record<string, string>) => Promise<unknown>): Promise<string> {
  const file = path.join(os.tmpdir(), `rework-gate-bench-${process.pid}`);
  const hook = `import fs from "node:fs"; process.on("exit", () => fs.writeFileSync(${JSON.stringify(file)}, fs.readFileSync("/proc/self/status")));`;
  await run({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(hook)}` });
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(file, "utf8"))?.[1]);
  fs.rmSync(file);
  return `${Math.round((kilobytes * 1024) / 1e6)} MB`;
}

/** Commits that many files, ten to a folder. */
export function addFiles(root: string, count: number): void {
  for (let index = 0; index < count; index++) {
    const folder = path.join(root, `packages/p${Math.floor(index / 1000)}/m${Math.floor(index / 10) % 100}`);
    if (index % 10 === 0) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `f${index % 10}.js`), `export const n = ${index % 5000};\n`);
  }
  sh("git add -A; git -c gc.auto=0 commit -qm 'Add packages'; git repack -adq", root);
}
