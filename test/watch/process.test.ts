// The command runs as it would without the gate: environment, input, output, terminal and signals.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { cli } from "../support/desk.ts";
import { SED_FIX } from "../support/project.ts";
import { API_KEY, CODEX, writeScript } from "../support/system.ts";
import { FIXED, held, openOrchestrator, PROVIDER_KEY, script } from "../support/watch.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });
const isRunning = (desk, marker) => desk.sh(`ps axww | grep -c 'sleep 600[.]${marker}$' || true`) !== "0";
/** Notes each Ctrl-C, and takes a moment to wind up. */
const PATIENT = [
  process.execPath,
  "-e",
  `const fs = require("fs"); setInterval(() => {}, 1000);
  process.on("SIGINT", () => { fs.appendFileSync("../signals", "INT "); setTimeout(() => process.exit(0), 700); });
  fs.writeFileSync("half.txt", "half done\\n");`,
];

test("it gets the environment, the arguments and standard input unchanged", async () => {
  const desk = await openOrchestrator();
  const env = { "ODD-NAME": "1", GITHUB_TOKEN: "ghs_0123456789abcdefghij", GIT_AUTHOR_NAME: "me" };
  const program =
    "fs.writeFileSync('../seen', JSON.stringify({ env: process.env, args: process.argv.slice(1), input: fs.readFileSync(0, 'utf8') }))";
  await desk.watch([process.execPath, "-e", program, "--", "--json", "", "a b", "-h"], { env, input: "my prompt" });
  expect(JSON.parse(desk.sh("cat ../seen"))).toEqual({
    env: { ...desk.env, ...env },
    args: ["--json", "", "a b", "-h"],
    input: "my prompt",
  });
});

test("its output passes through as it is, and is kept without secrets", async () => {
  const desk = await openOrchestrator();
  const command = script(`${SED_FIX}; echo "key $OWN_KEY" > /dev/stderr; printf 'all done'`);
  const { stdout, stderr } = await desk.watch(command, { flags: { json: false, "evidence-dir": desk.evidence } });
  expect(stdout).toMatch(/^all done\nPROCEED {2}changed: The command made a fix\..*The command said: all done/s);
  expect(stdout).not.toContain("Codex");
  expect(stderr).toContain(`key ${PROVIDER_KEY}\n`);
  expect({ stdout: desk.saved("attempt-1/stdout.log"), stderr: desk.saved("attempt-1/stderr.log") }).toEqual({
    stdout: "all done\n",
    stderr: "key ***\n",
  });
});

test("a daemon that it leaves is neither waited for nor killed", async () => {
  const desk = await openOrchestrator();
  const { gist } = await desk.watch(script(`${SED_FIX}; sleep 600.11 & echo $! > ../pid`));
  expect({ ...gist, isRunning: isRunning(desk, 11) }).toEqual({ ...FIXED, isRunning: true });
  process.kill(Number(desk.sh("cat ../pid")));
});

test.each([
  ["the gate", 1],
  ["the gate's process group", -1],
])("SIGINT to %s reaches it once, it may wind up, and its edits stay", async (_, sign) => {
  const desk = await openOrchestrator();
  const running = desk.launch(PATIENT);
  await until(() => fs.existsSync(`${desk.repo}/half.txt`));
  process.kill(sign * running.child.pid, "SIGINT");
  const { code, gist, saved } = await desk.finish(running);
  expect({ code, ...gist }).toEqual({ code: 130, ...held("process_failed", "cancelled") });
  expect(desk.sh("cat ../signals half.txt")).toBe("INT half done");
  expect(saved("held.patch")).toContain("+half done");
});

function inTerminal(desk, command) {
  const file = writeScript(
    `${desk.root}/in-terminal`,
    `exec ${desk
      .wordsFor(command)
      .map((word) => `'${word.replaceAll("'", "'\\''")}'`)
      .join(" ")}`,
  );
  const child = spawn("script", ["-qefc", `exec ${file}`, "/dev/null"], { cwd: desk.repo, env: desk.env });
  const finished = Promise.all([once(child, "exit"), text(child.stdout)]).then(([[code], screen]) => ({
    code,
    screen,
  }));
  return { type: (keys) => child.stdin.write(keys), finished };
}

test("in a terminal it can ask a question", async () => {
  const desk = await openOrchestrator();
  const { type, finished } = inTerminal(
    desk,
    script(`test -t 0 && touch ../asking && read answer < /dev/tty && [ "$answer" = yes ] && ${SED_FIX}`),
  );
  await until(() => fs.existsSync(`${desk.root}/asking`));
  type("yes\n");
  expect(await finished).toEqual({ code: 0, screen: expect.stringContaining('"proceed":true') });
});

test("in a terminal Ctrl-C reaches it once", async () => {
  const desk = await openOrchestrator();
  const { type, finished } = inTerminal(desk, PATIENT);
  await until(() => fs.existsSync(`${desk.repo}/half.txt`));
  type("\x03");
  expect(await finished).toEqual({ code: 130, screen: expect.stringContaining('"code":"cancelled"') });
  expect(desk.sh("cat ../signals")).toBe("INT");
});

test("at the timeout it is stopped with all that it started", async () => {
  const desk = await openOrchestrator();
  const { gist } = await desk.watch(script("(trap '' TERM; sleep 600.22) & sleep 600.22"), {
    flags: { "timeout-minutes": "0.01" },
  });
  expect({ ...gist, isRunning: isRunning(desk, 22) }).toEqual({
    ...held("process_failed", "timed_out"),
    isRunning: false,
  });
});

test("it dies with a gate that is killed", async () => {
  const desk = await openOrchestrator();
  const { child } = desk.launch(script("sleep 600.33; true"));
  await until(() => isRunning(desk, 33));
  child.kill("SIGKILL");
  await expect.poll(() => isRunning(desk, 33), { timeout: 30_000 }).toBe(false);
});

test("without a login it is not started", async () => {
  const desk = await openOrchestrator();
  desk.sh("rm ../home/.codex/config.toml");
  expect(await desk.watch(script(SED_FIX))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/no Codex login\. The second opinion needs one/),
  });
  expect(desk.sh("git status --porcelain")).toBe("");
});

test("without the key that its provider takes it is not started", async () => {
  const desk = await openOrchestrator();
  expect(await desk.watch(script(SED_FIX), { env: { OWN_KEY: "" } })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/OWN_KEY is not set/),
  });
  expect(desk.sh("git status --porcelain")).toBe("");
});

test.each([
  [
    "OPENAI_API_KEY and --responses-api-endpoint",
    (url) => ({ env: { OPENAI_API_KEY: API_KEY }, flags: { "responses-api-endpoint": url } }),
  ],
  [
    "CODEX_API_KEY and OPENAI_BASE_URL",
    (url) => ({ env: { CODEX_API_KEY: API_KEY, OPENAI_BASE_URL: url.replace("responses", "") } }),
  ],
])("the second opinion can use %s", async (_, optionsFor) => {
  const desk = await openOrchestrator();
  desk.sh("rm ../home/.codex/config.toml");
  expect((await desk.watch(script(SED_FIX), optionsFor(desk.model.url))).gist).toEqual(FIXED);
  expect(desk.model.requests[0].authorization).toBe(`Bearer ${API_KEY}`);
});

test("with a key, the second opinion uses the model and the address in the user's configuration", async () => {
  const desk = await openOrchestrator();
  const config = `model = "my-model"\nopenai_base_url = "${desk.model.url.replace("/responses", "")}"`;
  fs.writeFileSync(`${desk.home}/.codex/config.toml`, config);
  await desk.watch(script(SED_FIX), { env: { OPENAI_API_KEY: API_KEY } });
  expect(desk.model.requests[0]).toMatchObject({ authorization: `Bearer ${API_KEY}`, sent: { model: "my-model" } });
});

test("where the sandbox cannot start it is not started, and the verdict says why", async () => {
  const desk = await openOrchestrator();
  const broken = writeScript(
    `${desk.root}/bin/codex`,
    `[ "$1" = sandbox ] && { echo no namespaces; exit 1; }; exec ${CODEX} "$@"`,
  );
  expect((await desk.watch(script(SED_FIX), { flags: { "codex-path": broken } })).gist).toEqual(
    held("process_failed", "sandbox_unavailable"),
  );
  expect(desk.sh("git status --porcelain")).toBe("");
});

test("a command that does not exist is bad input, and leaves the evidence folder free", async () => {
  const desk = await openOrchestrator();
  const { code, stderr } = await desk.watch(["codex exec --json"], { flags: { "evidence-dir": desk.evidence } });
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringMatching(/"codex exec --json" cannot be started.*sh -c/),
  });
  expect(fs.readdirSync(desk.evidence)).toEqual([]);
});

test.each([
  ["watch --finding x", /needs your command after `--`/],
  ["watch --finding x codex exec --json", /needs your command after `--`/],
  ["watch --finding x --", /needs your command after `--`/],
  ["watch --finding x codex -- exec", /"codex" is no flag/],
  ["watch -- true", /--finding is missing/],
  ["watch --finding x --prepare-command fmt -- true", /Unknown option '--prepare-command'/],
  ["watch --finding x -h -- true", /judges nothing/],
])("`%s` is exit 2", async (words, complaint) => {
  expect(await cli(words.split(" "))).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(complaint) });
});
