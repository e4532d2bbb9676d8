// Ordinary habits that must not get right work held, and what the prompts promise.
import fs from "node:fs";
import { expect, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { answer, patch, shell } from "../support/model.ts";
import { CART, cite, completed, done, fix, GUARD, gaveUp, noChange, read, SED_FIX } from "../support/project.ts";
import { CLI } from "../support/system.ts";

const agreeing = answer({ verdict: "agree", summary: "It is met.", evidence: [cite(GUARD.trim())] });
const [FIXED, PROVEN] = [["change_accounted_for"], ["no_change_proven"]];

test.each([`cat ${CART}; grep -r oldName src`, "grep -r oldName src", `cat ${CART}; ls no-such-file`])(
  "a second opinion whose only command is `%s` has read the code",
  async (command) => {
    const desk = await openDesk({ work: [fix, done], check: [shell(command), agreeing] });
    expect([(await desk.run()).codes, desk.model.prompts("check").length]).toEqual([FIXED, 1]);
  },
);

test.each([
  ["then reads", [agreeing, read, agreeing], FIXED],
  ["never reads", [agreeing], ["second_opinion_unfounded"]],
])("a second opinion that agrees unread is asked once more, and %s", async (_, check, codes) => {
  const desk = await openDesk({ work: [fix, done], check });
  expect([(await desk.run()).codes, desk.model.prompts("check").length]).toEqual([codes, 2]);
});

test("the second opinion gets four questions, Codex's answer, the instructions, each diff once, and little else", async () => {
  const desk = await openDesk({ work: [fix, shell("echo 'covers(empty)' > a.test.js"), completed(CART, "a.test.js")] });
  await desk.run({ flags: { instructions: "Mind the cents." } });
  const [work, check] = ["work", "check"].map((role) => desk.model.requests.find((request) => request.role === role));
  expect(check.prompt).toMatch(/The sum now starts at 0.*Mind the cents.*2\. Does the change break.*\n4\. /s);
  expect(check.prompt.match(/(?<=^diff --git a.)\S+/gm)).toEqual([CART, "a.test.js"]);
  if (!process.env.CODEX) expect(check.body.length / work.body.length).toBeLessThan(0.53);
});

test.each([
  [
    "a test file that a patch made and removed",
    [patch("*** Add File: try.test.js", "+1"), patch("*** Delete File: try.test.js"), read, noChange()],
    "try.test.js",
  ],
  [
    "a stray file that the retry removed",
    [shell(`cat ${CART} > cover.out`), noChange(), shell("unlink cover.out"), noChange()],
    "cover.out",
  ],
])("no change after %s proceeds, and the second opinion is told", async (_, work, file) => {
  const desk = await openDesk({ work });
  expect((await desk.run({ flags: { "max-attempts": "2" } })).codes).toEqual(PROVEN);
  expect(desk.model.prompts("check")[0]).toContain(`"${file}" is gone now`);
  expect(desk.model.prompts().join()).not.toContain("no longer accepted");
});

test("a new file that was reported as the fix and then removed is still a revert", async () => {
  const desk = await openDesk({ work: [shell("echo 1 > a.js"), completed("a.js"), shell("unlink a.js"), noChange()] });
  const { verdict } = await desk.run({ flags: { "max-attempts": "2", "verify-command": "test ! -e a.js" } });
  expect(verdict.outcome).toBe("reverted_or_ambiguous");
});

test("no change proceeds after a generator, a search for `git checkout`, and sed on a copy", async () => {
  const habits = `sh tools/stamp.sh; grep -r 'git checkout' tools; cp ${CART} /tmp/c.js; sed -i s/a/b/ /tmp/c.js`;
  expect((await (await openDesk({ work: [shell(habits), noChange()] })).run()).codes).toEqual(PROVEN);
});

test("what lives and dies within one command is not shown, and is no sign of an edit", async () => {
  const temporary = "mkdir tmp1; echo x > tmp1/a; sleep 0.3; unlink tmp1/a; rmdir tmp1";
  const [fixed, idle] = [
    await openDesk({ work: [shell(`${temporary}; ${SED_FIX}`), done] }),
    await openDesk({ work: [shell(temporary), gaveUp] }),
  ];
  expect((await fixed.run()).verdict.trace).toMatchObject({ transient: [], edits: [] });
  expect(fs.readdirSync(fixed.evidence)).not.toContain("abandoned.patch");
  expect((await idle.run()).verdict.outcome).toBe("no_change_unverified");
});

test("Codex's commands and verify-command have the same terminal and locale", async () => {
  const print = 'echo "<$NO_COLOR|$TERM|$LANG|$LC_ALL|$PAGER>"';
  const desk = await openDesk({ work: [shell(print), fix, done] });
  await desk.run({ flags: { "verify-command": print }, env: { TERM: "xterm", LANG: "C" } });
  for (const output of [desk.model.requests[1].outputs[0], desk.saved("attempt-1/verify.log")])
    expect(output).toContain("<|xterm|C||cat>");
});

test("what the prompt says of the sandbox is so", async () => {
  const serve = `node -e 'net.createServer().listen(47811, "127.0.0.1", () => console.log("listening"))'`;
  const connect = `node -e 'net.connect(47811, "127.0.0.1").on("error", (e) => console.log(e.code))'`;
  const socket = `node -e 'net.createServer().listen("/tmp/own.sock").on("error", (e) => console.log(e.code))'`;
  const desk = await openDesk({ work: [shell(serve, 1500), shell(connect), shell(socket), gaveUp] });
  await desk.run();
  const { outputs, prompt, body } = desk.model.requests.at(-1);
  expect(outputs.slice(1).join()).toMatch(/ECONNREFUSED.*EPERM/);
  expect(prompt).toMatch(/only within the command that starts it\. Unix sockets fail with EPERM/);
  expect(body).not.toContain("Network access is enabled");
});

test("a verify-command that must write where the sandbox is read-only is not blamed on the branch", async () => {
  const desk = await openDesk({ work: [fix, done] });
  const { codes } = await desk.run({
    flags: { "verify-command": `mkdir ${desk.root}/tool-cache`, "max-attempts": "2" },
  });
  expect([codes, desk.model.prompts().length]).toEqual([["verify_blocked"], 1]);
});

test.runIf(process.getuid() === 0)("a checkout that belongs to another user is named as the cause", async () => {
  const desk = await openDesk({ work: [], before: "chown -R 1001 ." });
  expect(await desk.run()).toMatchObject({ code: 2, stderr: expect.stringMatching(/another user.*safe\.directory/) });
});

test.each([22, 24, 32])("under ulimit -n %i it ends with one line and exit 2", async (limit) => {
  const desk = await openDesk({ work: [fix, done] });
  const { code, stderr } = await desk.run({ command: ["sh", "-c", `ulimit -n ${limit}; exec "$@"`, "sh", ...CLI] });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/^rework-gate: .*ulimit -n.*\n$/) });
});
