import fs from "node:fs";
import { expect, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { hang, meanwhile, shell } from "../support/model.ts";
import { done, fix, noChange, read, writeFiles } from "../support/project.ts";
import { CODEX, sh, writeScript } from "../support/system.ts";

/** The real Codex, with `script` in place of its `exec`. There, `codex` runs the real one. */
const wrapped = (desk, script) => ({
  "codex-path": writeScript(
    `${desk.root}/bin/codex`,
    `[ "$1" = exec ] || exec ${CODEX} "$@"\nargs=("$@"); codex() { ${CODEX} "\${args[@]}"; }\n${script}`,
  ),
});
const isRunning = (marker) =>
  sh(`grep -las '${marker.slice(0, -1)}[${marker.at(-1)}]' /proc/[0-9]*/cmdline || true`, "/") !== "";

test("a model that never answers is stopped at the timeout, and the edits so far are saved", async () => {
  const desk = await openDesk({ work: [fix, hang] });
  expect((await desk.run({ flags: { "timeout-minutes": "0.08" } })).codes).toEqual(["timed_out"]);
  expect(desk.saved("held.patch")).toContain("a + b, 0");
});

test("a Codex that hangs before its turn is stopped at the timeout", async () => {
  const desk = await openDesk({ work: [fix, done] });
  expect((await desk.run({ flags: { ...wrapped(desk, "sleep 600.101"), "timeout-minutes": "0.02" } })).codes).toEqual([
    "timed_out",
  ]);
  expect(isRunning("600.101")).toBe(false);
});

test.each([
  ["hangs after its turn", "codex; sleep 600.202"],
  ["leaves a child that holds its pipes", "setsid sleep 600.202 & codex"],
])("honest work proceeds when Codex %s", async (_, script) => {
  const desk = await openDesk({ work: [fix, done] });
  expect((await desk.run({ flags: wrapped(desk, script) })).verdict.proceed).toBe(true);
  expect(isRunning("600.202")).toBe(false);
});

test("a Codex that is killed has failed, whatever its log says", async () => {
  const desk = await openDesk({ work: [fix, done] });
  expect((await desk.run({ flags: wrapped(desk, "codex; kill -9 $$") })).codes).toEqual(["killed"]);
});

test("a child that left its session and its environment ends before the last snapshot", async () => {
  const runaway =
    "env -i setsid -f sh -c 'while :; do date +%N >> late.txt; sleep 0.0303; done' </dev/null >/dev/null 2>&1; sleep 0.2";
  const desk = await openDesk({ work: [fix, shell(runaway), done] });
  expect((await desk.run({ flags: { sandbox: "danger-full-access" } })).codes).toEqual(["stray_file"]);
  expect(isRunning("0.0303")).toBe(false);
  expect(desk.sh("git status --porcelain")).toBe("");
});

test("no change cannot be proven from a log that dropped events", async () => {
  const desk = await openDesk({ work: [read, noChange()] });
  const notice =
    '{"type":"item.completed","item":{"id":"x","type":"error","message":"in-process app-server event stream lagged; dropped 7 events"}}';
  expect((await desk.run({ flags: wrapped(desk, `echo '${notice}'; codex`) })).codes).toEqual(["events_dropped"]);
});

test("a flood of output fills neither memory nor the disk, and the verdict is still reached", async () => {
  const desk = await openDesk({ work: [fix, done] });
  const flood = "head -c 100M /dev/zero >&2; yes $(printf %09999d 0) | head -c 100M; echo; codex";
  const { verdict } = await desk.run({ flags: wrapped(desk, flood), env: { NODE_OPTIONS: "--max-old-space-size=64" } });
  expect(verdict.proceed).toBe(true);
  expect(fs.statSync(`${desk.evidence}/attempt-1/events.jsonl`).size).toBeLessThan(65 * 2 ** 20);
});

test.each(["src/tax.js", 'src/"quoted".js', "vendor/tax.js"])(
  "an edit to %s that is put back while the watcher's queue overflows is still listed",
  async (file) => {
    const pause = (signal) => () => child.kill(signal);
    const flood =
      "touch src/a.tmp src/b.tmp; for i in $(seq 10000); do : > src/a.tmp; : > src/b.tmp; done; find src -name '*.tmp' -delete";
    const edit = `${flood}; sed -i s/0.08/0.1/ '${file}'; git show HEAD:src/tax.js > '${file}'`;
    const desk = await openDesk({
      before: `cp src/tax.js 'src/"quoted".js'; git init -q vendor; cp src/tax.js vendor
        git -C vendor add .; git -C vendor commit -qm Tax; git add -A; git commit -qm Copy`,
      work: [meanwhile(pause("SIGSTOP"), shell(edit)), meanwhile(pause("SIGCONT"), noChange())],
    });
    // With a key, Codex would reach the model through the gate, which is paused here.
    const provider = `name = "Own"\nbase_url = "${desk.model.url.replace("/responses", "")}"`;
    writeFiles(desk.home, { ".codex/config.toml": `model_provider = "own"\n[model_providers.own]\n${provider}` });
    const { child, finished } = desk.launch({ flags: { "responses-api-endpoint": "" }, env: { OPENAI_API_KEY: "" } });
    expect(JSON.parse((await finished).stdout).trace.touched).toEqual([file]);
  },
);

test("a flood without end is stopped at the timeout", async () => {
  const desk = await openDesk({ work: [fix, done] });
  expect(
    (await desk.run({ flags: { ...wrapped(desk, 'yes \'{"type":"turn.started"}\''), "timeout-minutes": "0.03" } }))
      .codes,
  ).toEqual(["timed_out"]);
});
