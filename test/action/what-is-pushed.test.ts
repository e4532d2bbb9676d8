import { expect, test } from "vitest";
import { BRANCH } from "../support/github/state.ts";
import { patch, shell } from "../support/model.ts";
import {
  BUG,
  CART,
  completed,
  done,
  FIX,
  fix,
  GUARD,
  gaveUp,
  judging,
  noChange,
  read,
  unfix,
} from "../support/project.ts";
import { entriesOf, TAX, verdictsOf } from "../support/reviews.ts";
import { sh } from "../support/system.ts";
import { FINDING, openWorld, reviewed } from "../support/test-world.ts";

const FIXED = "change_accounted_for";
const replyIn = (pull) => pull.threads[0].comments.at(-1).body;
const suggesting = (code) => `\`\`\`suggestion\n${code}\n\`\`\``;

test.each(["always", "in-doubt"])(
  "with second-opinion: %s and no verify-command, a rename and a new use of the old name are not both pushed",
  async (policy) => {
    const isBroken = (code) => code.includes("subtotal([") && !code.includes("function subtotal(");
    const { pull, wake, onBranch } = await openWorld({
      files: { "src/use.js": "run();\n" },
      work: {
        Rename: [shell(`sed -i 's/subtotal/sum/' ${CART}`), done],
        Call: [shell("echo 'run(subtotal([]));' > src/use.js"), completed("src/use.js")],
      },
      check: judging(({ code }) => !isBroken(code), "src/use.js"),
    });
    pull.review("reviewer", "COMMENTED", "", [
      { body: "Rename it.", line: 1 },
      { body: "Call it.", path: "src/use.js", line: 1 },
    ]);
    await wake({ inputs: { "second-opinion": policy } });
    expect(verdictsOf(pull).sort()).toEqual([FIXED, "second_opinion_vetoed"]);
    expect(isBroken(onBranch(CART) + onBranch("src/use.js"))).toBe(false);
  },
);

test("a proof that a fix defeats from another line does not proceed", async () => {
  const check = judging(({ prompt, code }) => !(prompt.includes("needs no change") && code.includes("return 0;")));
  const { pull, wake } = await reviewed(
    [
      [read, noChange()],
      [shell(`sed -i '1a return 0;' ${CART}`), done],
    ],
    { check },
  );
  await wake();
  expect(verdictsOf(pull)).toEqual(["second_opinion_vetoed", FIXED]);
});

test("what prepare-command would change in the untouched tree stays out, also in the fix's own file", async () => {
  const files = { "list.txt": "a  \n1\n2\n3\nb\n", "other.txt": "c  \n" };
  const { pull, wake, github, start } = await reviewed([[shell("sed -i 's/b/d  /' list.txt"), completed("list.txt")]], {
    files,
  });
  await wake({
    inputs: { "prepare-command": "sed -i 's/ *$//' *.txt; echo 1 > always; ! grep -q d list.txt || echo 1 > lock" },
  });
  expect(github.git(`diff -U0 ${start} ${pull.head}`).match(/^[-+](?![-+]).*/gm)).toEqual(["-b", "+d", "+1"]);
  expect(replyIn(pull)).toContain("`prepare-command` changed `lock`.");
  expect(replyIn(pull)).not.toContain("are those that Codex reported");
});

test("formatting that the finding asks for is Codex's own, and is kept", async () => {
  const format = "sed -i 's/ *$//' list.txt";
  const { wake, onBranch } = await reviewed([[shell(format), completed("list.txt")]], {
    files: { "list.txt": "a  \nb\n" },
  });
  await wake({ inputs: { "prepare-command": `${format}; echo 1 > always` } });
  expect(onBranch("list.txt")).toBe("a\nb");
});

test("a revert under a formatter's changes is told to the second opinion and in the reply", async () => {
  const { pull, wake, model } = await reviewed([[fix, unfix, shell(`sed -i "s/\\"/'/g" ${CART}`), done]]);
  await wake();
  expect(model.prompts("check")[0]).toMatch(/was made and taken back.*a \+ b, 0/s);
  expect(replyIn(pull)).toMatch(/and took it back.*a \+ b, 0/s);
});

test.each([
  [
    "Codex patches must be reported",
    patch("*** Add File: migrations/1.sql", "+DROP TABLE carts;"),
    "stray_file",
    /without reporting/,
  ],
  [
    "a command writes is named in the reply",
    shell("mkdir migrations; echo > migrations/1.sql"),
    FIXED,
    /did not report `migrations.1.sql`/,
  ],
])("a file in ignore-paths that %s", async (_, step, verdict, words) => {
  const { pull, wake } = await reviewed([[fix, step, done]]);
  await wake({ inputs: { "ignore-paths": "migrations/" } });
  expect([verdictsOf(pull), replyIn(pull)]).toEqual([[verdict], expect.stringMatching(words)]);
  expect(replyIn(pull)).not.toContain("are those that Codex reported");
});

test.each([
  [
    "whose lines differ from its diff hunk",
    suggesting(FIX),
    { line: 2, diffHunk: `@@ -0,0 +1,2 @@\n+${GUARD}\n+${BUG}` },
  ],
  ["that spans both sides", suggesting(FIX), { startDiffSide: "LEFT" }],
  [
    "over deleted lines",
    suggesting(`${GUARD}\n${FIX}`),
    { startLine: 2, diffHunk: `@@ -1,2 +2,2 @@\n ${GUARD}\n-old\n+${BUG}` },
  ],
  ["whose fence is not closed", `\`\`\`suggestion\n${FIX}\n\nOr so.`, {}],
])("a bare suggestion %s goes to Codex", async (_, body, place) => {
  const { pull, wake, model, onBranch } = await openWorld({ work: [fix, done] });
  pull.thread("reviewer", body, place);
  await wake();
  expect([model.prompts().length, onBranch(CART)]).toEqual([
    1,
    `export function subtotal(lines) {\n${GUARD}\n${FIX}\n}`,
  ]);
});

const fixUnlessDone = ({ outputs }) => (outputs.length === 0 ? fix : done);

test.each([1, 120])(
  "a plain force-push that drops the fix from a branch of %i commits makes it wait again",
  async (count) => {
    const { pull, wake, gate, root } = await openWorld({ work: [fix, done] });
    const desk = `${root}/desk`;
    sh(`for n in $(seq 2 ${count}); do git commit -q --allow-empty -m $n; done; git push -q origin ${BRANCH}`, desk);
    pull.thread("reviewer", FINDING);
    await wake();
    expect(pull.gate).toBe("success");
    sh(`git push -qf origin ${BRANCH}`, desk);
    await gate({ event: "pull_request" });
    expect(pull.gate).toBe("pending");
  },
);

test.each([
  ["that was for another finding", ["Give up."]],
  ["that found nothing to waive", []],
])("an earlier waiver %s does not cover a fix that a force-push drops later", async (_, others) => {
  const { pull, wake, gate, root } = await openWorld({ work: { Give: [gaveUp], subtotal: [fix, done] } });
  for (const body of [FINDING, ...others]) pull.thread("reviewer", body);
  await wake();
  pull.comment("maintainer", "/rework waive Not now.");
  await wake();
  expect(pull.gate).toBe("success");
  sh(`git push -qf origin ${BRANCH}`, `${root}/desk`);
  await gate({ event: "pull_request" });
  expect(pull.gate).toBe("pending");

  pull.comment("maintainer", "/rework waive Not now.");
  await wake();
  await wake();
  expect([pull.gate, entriesOf(pull).length], "a new one does").toEqual(["success", 1 + others.length]);
});

test.each([
  ["author", "is made again", 2],
  ["reviewer", "is left to that reviewer", 1],
])("a fix that is dropped after the %s has resolved its thread %s", async (login, _, reworks) => {
  const { pull, wake, model, root, onBranch } = await openWorld({ work: [fixUnlessDone] });
  const thread = pull.thread("reviewer", FINDING);
  await wake();
  thread.resolvedBy = login;
  sh(`git push -qf origin ${BRANCH}`, `${root}/desk`);
  await wake();
  await wake();
  expect({ reworks: model.prompts().length, isFixed: onBranch(CART).includes(FIX), gate: pull.gate }).toEqual({
    reworks,
    isFixed: reworks === 2,
    gate: "success",
  });
});

test("the author cannot clear the flag of a fix that was dropped twice by resolving its thread", async () => {
  const { pull, wake, model, root } = await openWorld({ work: [fixUnlessDone] });
  const thread = pull.thread("reviewer", FINDING);
  for (let round = 0; round < 3; round++) {
    sh(`git commit -q --amend -m 'Round ${round}'; git push -qf origin ${BRANCH}`, `${root}/desk`);
    await wake();
  }
  model.play({ work: [], check: judging(() => false) });
  thread.resolvedBy = "author";
  await wake();
  expect(pull.gate).toBe("failure");

  thread.resolvedBy = "reviewer";
  await wake();
  expect(pull.gate, "its reviewer can").toBe("success");
});

test("a fix that is dropped again and again is redone once and then flagged, with one notice", async () => {
  const { pull, wake, model, root } = await openWorld({ work: [fixUnlessDone] });
  pull.thread("reviewer", FINDING);
  for (let round = 0; round < 4; round++) {
    sh(`git commit -q --amend -m 'Round ${round}'; git push -qf origin ${BRANCH}`, `${root}/desk`);
    await wake();
  }
  expect([model.prompts().length, pull.gate]).toEqual([2, "failure"]);
  expect(pull.comments.filter(({ body }) => body.includes("dropped a fix again"))).toHaveLength(1);
  pull.comment("maintainer", "/rework waive The bot owns this branch.");
  await wake();
  expect(pull.gate).toBe("success");
});

test.each([
  ["a few new lines at the finding", CART, `sed -i 's/a + b)/a + b, 0)/' ${CART}`, 0],
  ["a deleted file", TAX, `unlink ${TAX}`, 1],
  ["an emptied file", TAX, `: > ${TAX}`, 1],
  ["a skipped test under an unusual name", "a.cy.ts", "sed -i 's/it(/it.skip(/' a.cy.ts", 1],
])("under in-doubt, %s gets the second opinions that it needs", async (_, path, command, count) => {
  const { pull, wake, model } = await openWorld({
    files: { "a.cy.ts": 'it("adds");\n' },
    work: [shell(command), completed(path)],
  });
  pull.thread("reviewer", FINDING, { path, line: 1 });
  await wake({ inputs: { "second-opinion": "in-doubt" } });
  expect(model.prompts("check")).toHaveLength(count);
});

test("under in-doubt, the diff that the last run vetoed is read again", async () => {
  const { pull, wake, model } = await openWorld({ work: [fix, done], check: judging(() => false) });
  const thread = pull.thread("reviewer", FINDING);
  await wake();
  model.play({ work: [fix, done] });
  pull.reply(thread, "author", "/rework");
  await wake({ inputs: { "second-opinion": "in-doubt" } });
  expect(verdictsOf(pull)).toEqual(["second_opinion_vetoed", "second_opinion_vetoed"]);
});
