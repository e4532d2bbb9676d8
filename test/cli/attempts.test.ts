import { expect, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { meanwhile, say, shell, TOKENS_PER_ANSWER, together } from "../support/model.ts";
import {
  BUG,
  CART,
  careful,
  completed,
  done,
  FIX,
  fix,
  GUARD,
  gaveUp,
  noChange,
  read,
  SED_FIX,
  unfix,
} from "../support/project.ts";
import { everyFileIn } from "../support/system.ts";

const flags = { "max-attempts": "2" };

test("a second attempt resumes the thread with what was found, and each attempt has its own tokens", async () => {
  const desk = await openDesk({ work: [done, fix, done] });
  const { verdict } = await desk.run({ flags });

  const [first, second] = desk.model.prompts();
  expect(second).toContain("git shows no change");
  expect(desk.model.requests.findLast(({ role }) => role === "work").body).toContain(JSON.stringify(first));
  expect(verdict.attempts.map(({ outcome }) => outcome)).toEqual(["no_change_unverified", "changed"]);
  expect(verdict.attempts.map(({ usage }) => usage.inputTokens / TOKENS_PER_ANSWER.input_tokens)).toEqual([1, 4]);
  expect(verdict.attempts.every(({ durationMs }) => durationMs > 0)).toBe(true);
});

test("a thread that is long enough to be compacted goes on, and is resumed twice", async () => {
  const usage = { input_tokens: 5_000_000, output_tokens: 80, total_tokens: 5_000_080 };
  const desk = await openDesk({ work: [{ ...read, usage }, say("notes-so-far"), done, done, fix, done] });
  const { verdict } = await desk.run({ flags: { "max-attempts": "3" } });

  expect(verdict.attempts.map(({ outcome }) => outcome)).toEqual([
    "no_change_unverified",
    "no_change_unverified",
    "changed",
  ]);
  const { body } = desk.model.requests.findLast(({ role }) => role === "work");
  expect(body).toContain("notes-so-far");
  expect(body).not.toContain("call-1-0");
});

test("a failing verify-command's output goes back to Codex, with the edits still in place", async () => {
  const desk = await openDesk({ work: [fix, done, shell(`echo '// ok' >> ${CART}`), done] });
  const verify = `! grep -q ', 0)' ${CART} || grep -q '// ok' ${CART} || { echo expected-a-comment; false; }`;
  const { verdict } = await desk.run({ flags: { ...flags, "verify-command": verify } });

  expect(desk.model.prompts()[1]).toContain("expected-a-comment");
  expect(verdict.proceed).toBe(true);
  expect(desk.sh(`cat ${CART}`)).toContain(FIX);
});

test("a verify-command that fails on the untouched tree too gets its retry, with the output", async () => {
  const desk = await openDesk({ work: [fix, done] });
  const { codes } = await desk.run({ flags: { ...flags, "verify-command": "echo red-$((1 + 1)); false" } });
  expect(codes).toEqual(["verify_failed_before"]);
  expect(desk.model.prompts()[1]).toContain("red-2");
});

test("whatever verify-command writes is undone, and the fix stays", async () => {
  const desk = await openDesk({ work: [fix, done] });
  await desk.run({ flags: { "verify-command": `echo junk | tee -a ${CART} src/tax.js > report.txt` } });
  expect(desk.sh("git diff --numstat; git ls-files --others")).toBe(`1\t1\t${CART}`);
});

test("the second opinion gets the finding, the answer and the citations, but not the first thread's reasoning, and writes nothing that lasts", async () => {
  const desk = await openDesk({
    work: [together(say("private-reasoning"), read), noChange()],
    check: [
      shell('echo x > vandal.txt; grep -rh private-reasonin[g] "$CODEX_HOME/../.." ../evidence 2>/dev/null; true'),
      say("{}"),
    ],
  });
  await desk.run({ finding: "Check the argument." });

  const [prompt] = desk.model.prompts("check");
  expect(prompt).toContain("Check the argument.");
  expect(prompt).toContain(GUARD.trim());
  expect(prompt).toContain("already rejects");
  expect(desk.model.requests.at(-1).body).not.toContain("private-reasoning");
  expect(desk.sh("git status --porcelain")).toBe("");
});

test("the second opinion does not see what the user saves meanwhile", async () => {
  const desk = await openDesk({
    check: careful,
    work: [shell("echo '// TODO' >> src/tax.js"), meanwhile(() => desk.sh(SED_FIX), completed("src/tax.js"))],
  });
  expect((await desk.run()).codes).toEqual(["second_opinion_vetoed"]);
});

test("no second opinion is paid for when the cheaper checks fail", async () => {
  const desk = await openDesk({ work: [read, noChange([])] });
  await desk.run();
  expect(desk.model.prompts("check")).toEqual([]);
});

test.each([
  ["a patch", [fix, unfix], {}],
  ["a shell edit", [shell(SED_FIX), shell(`git show HEAD:${CART} > ${CART}`)], {}],
  ["a commit", [shell(`${SED_FIX}; git commit -qam Try; sleep 0.2; git reset -q --hard HEAD~`)], {}],
])("%s that was abandoned is recovered as a patch that applies", async (_, steps, more) => {
  const desk = await openDesk({ work: [...steps, gaveUp] });
  await desk.run({ flags: more });
  expect(desk.saved("abandoned.patch")).toContain(`-${BUG}\n+${FIX}`);
  expect(desk.sh(`git apply ../evidence/abandoned.patch; cat ${CART}`)).toContain(FIX);
});

test("held edits are saved as a patch that applies, binary files too", async () => {
  const desk = await openDesk({ work: [fix, shell("printf '\\0\\1\\377' > logo.bin"), gaveUp] });
  await desk.run();
  expect(desk.sh("git apply ../evidence/held.patch; git status --porcelain; od -An -tx1 logo.bin")).toBe(
    ` M ${CART}\n?? logo.bin\n 00 01 ff`,
  );
});

test("the evidence has each attempt's prompt, logs, git state, patch and verdict", async () => {
  const desk = await openDesk({ work: [fix, gaveUp] });
  await desk.run();
  const inAttempt = [
    "events.jsonl",
    "final.patch",
    "git-after.json",
    "git-before.json",
    "prompt.md",
    "stderr.log",
    "verdict.json",
  ];
  expect(Object.keys(everyFileIn(desk.evidence)).sort()).toEqual([
    ...inAttempt.map((name) => `attempt-1/${name}`),
    "evidence.json",
    "held.patch",
    "verdict.json",
  ]);
});
