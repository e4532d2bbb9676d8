// What happens between the results of a review and its push.
import fs from "node:fs";
import http from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { BRANCH } from "../support/github/state.ts";
import { meanwhile, shell, TOKENS_PER_ANSWER } from "../support/model.ts";
import {
  CART,
  cite,
  completed,
  done,
  FIX,
  fix,
  fixRate,
  gaveUp,
  judging,
  lenient,
  NEW_RATE,
  noChange,
  RATE,
  read,
  unfix,
} from "../support/project.ts";
import { adding, entriesOf, findings, numbered, setRate, TAX, verdictsOf } from "../support/reviews.ts";
import { openWorld, reviewed } from "../support/test-world.ts";

const TWO_ATTEMPTS = { "max-attempts": "2" };
const [FIXED, PROVEN] = ["change_accounted_for", "no_change_proven"];

/** A `verify-command` that tells a server here what it sees, and is kept waiting a moment. */
async function countedVerify(script) {
  const seen = { runs: [], mostAtOnce: 0 };
  let running = 0;
  const server = http.createServer((request, response) => {
    seen.runs.push(request.url.slice(1));
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++running);
    setTimeout(() => response.end(() => running--), 200);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  return {
    seen,
    command: `node -e 'fetch(process.argv[1])' "http://127.0.0.1:${server.address().port}/$(ls ? 2>/dev/null | tr -d '\\n')"; ${script}`,
  };
}

test("fixes to other lines of one file are merged, with no finding redone, and verified once as a whole", async () => {
  const editing = (line) => [
    shell(`sed -i '${line}s/$/ changed/' list.txt; echo > ${line}`),
    completed("list.txt", String(line)),
  ];
  const { pull, wake, model, onBranch } = await reviewed([1, 3, 5].map(editing), {
    files: { "list.txt": "1\n2\n3\n4\n5\n" },
  });
  const { seen, command } = await countedVerify("true");
  await wake({ inputs: { "verify-command": command } });
  expect(onBranch("list.txt")).toBe("1 changed\n2\n3 changed\n4\n5 changed");
  expect({ gate: pull.gate, prompts: model.prompts().length, runs: seen.runs }).toEqual({
    gate: "success",
    prompts: 3,
    runs: ["135"],
  });
});

test("verify-command never runs twice at once, although each fix has its proof by test", async () => {
  const withTest = (name) => [shell(`echo > ${name}; echo > ${name}.test.js`), completed(name, `${name}.test.js`)];
  const { pull, wake } = await reviewed(["a", "b", "c"].map(withTest));
  const { seen, command } = await countedVerify(
    'for t in *.test.js; do [ ! -e "$t" ] || [ -e "$(basename $t .test.js)" ] || exit 1; done',
  );
  await wake({ inputs: { "verify-command": command } });
  expect({ gate: pull.gate, runs: seen.runs.length, mostAtOnce: seen.mostAtOnce }).toEqual({
    gate: "success",
    runs: 5,
    mostAtOnce: 1,
  });
  expect(pull.threads[0].comments[1].body).toMatch(/test fails without the fix and passes with it/);
});

test("only a finding that collides is redone, in its own thread, on top of the others", async () => {
  const rounding = [shell(`sed -i '2s/amount \\* (1 + RATE)/Math.round(&)/' ${TAX}`), completed(TAX)];
  const { pull, wake, onBranch, promptsFor, commitsSince, start, model } = await reviewed([
    [fixRate, completed(TAX)],
    [...rounding, ...rounding],
    [fix, done],
  ]);
  await wake();
  expect(onBranch(TAX)).toMatch(/0\.1;\n.*=> Math.round\(amount/);
  expect({ verdicts: verdictsOf(pull), commits: commitsSince(start).length }).toEqual({
    verdicts: [FIXED, FIXED, FIXED],
    commits: 3,
  });
  expect([1, 2, 3].map((number) => promptsFor(number).length)).toEqual([1, 2, 1]);
  expect(promptsFor(2)[1]).toMatch(/none of your edits.*What you had done.*Math.round/s);
  // Two steps for each rework and two for each second opinion, which is asked only once all is merged.
  const steps = entriesOf(pull).map(({ attempts }) => attempts[0].usage.inputTokens / TOKENS_PER_ANSWER.input_tokens);
  expect({ steps, requests: model.requests.length }).toEqual({ steps: [4, 6, 4], requests: 14 });
});

test("a fix that renames a file merges with one that edits it, and neither is redone", async () => {
  const renaming = [shell(`mv ${TAX} src/vat.js`), completed(TAX, "src/vat.js")];
  const { pull, wake, onBranch, model } = await reviewed([renaming, setRate(0.1)]);
  await wake();
  expect({ verdicts: verdictsOf(pull), prompts: model.prompts().length }).toEqual({
    verdicts: [FIXED, FIXED],
    prompts: 2,
  });
  expect(onBranch("src/vat.js")).toContain(NEW_RATE);
});

test("of a fix of nine files that collides on one line, only that line is made again", async () => {
  const eight = [..."12345678"];
  const large = [shell(`touch ${eight.join(" ")}; sed -i '1s/$/ \\/\\/ VAT/' ${TAX}`), completed(TAX, ...eight)];
  const line = [shell(`sed -i '1s/$/ \\/\\/ VAT/' ${TAX}`), completed(TAX)];
  const { pull, wake, onBranch, github, promptsFor } = await reviewed([setRate(0.1), [...large, ...line]]);
  await wake();
  expect(verdictsOf(pull)).toEqual([FIXED, FIXED]);
  expect(onBranch(TAX)).toContain(`${NEW_RATE} // VAT`);
  expect(github.git(`show --name-only --format= ${BRANCH}`).split("\n")).toEqual([...eight, TAX]);
  expect(promptsFor(2)[1].match(/(?<=^diff --git a.)\S+/gm)).toEqual([TAX]);
});

test("second opinions read the merged tree, so of two fixes that break each other one is held", async () => {
  const importing = (line) => [shell(`sed -i '${line}i import "./money.js";' list.txt`), completed("list.txt")];
  const check = judging(({ code }) => code.split("money.js").length === 2, "list.txt");
  const { pull, wake, onBranch } = await reviewed([1, 5].map(importing), {
    check,
    files: { "list.txt": "1\n2\n3\n4\n5\n" },
  });
  await wake();
  expect(verdictsOf(pull)).toEqual([FIXED, "second_opinion_vetoed"]);
  expect(onBranch("list.txt").match(/money/g)).toHaveLength(1);
});

test("when a fix is vetoed, only those that it could have affected are read again", async () => {
  const editing = (line) => [shell(`sed -i '${line}s/$/ changed/' list.txt`), completed("list.txt")];
  const { pull, wake, model } = await reviewed([editing(1), editing(5), adding("a")], {
    check: { "Finding 2": judging(() => false), "": lenient },
    files: { "list.txt": "1\n2\n3\n4\n5\n" },
  });
  await wake();
  const opinions = model.requests.filter(({ role, outputs }) => role === "check" && outputs.length === 0);
  expect(verdictsOf(pull)).toEqual([FIXED, "second_opinion_vetoed", FIXED]);
  expect(opinions.map(({ finding }) => /Finding (\d)/.exec(finding)[1]).sort()).toEqual(["1", "1", "2", "3"]);
});

test("a retry that leaves a vetoed fix as it was gets no other opinion, although merging has changed its diff", async () => {
  const editing = (line) => [shell(`sed -i '${line}s/$/ changed/' list.txt`), completed("list.txt")];
  let opinions = 0;
  const { pull, wake } = await reviewed([editing(1), editing(5)], {
    check: { "Finding 2": judging(() => opinions++ > 0), "": lenient },
    files: { "list.txt": "1\n2\n3\n4\n5\n" },
  });
  await wake({ inputs: TWO_ATTEMPTS });
  expect({ verdicts: verdictsOf(pull), opinions }).toEqual({ verdicts: [FIXED, "second_opinion_vetoed"], opinions: 1 });
});

test("a retry need not report what prepare-command added to its first attempt", async () => {
  const { pull, wake, onBranch } = await reviewed([[...adding("x"), shell("mv x a"), completed("a")]]);
  await wake({
    inputs: { ...TWO_ATTEMPTS, "prepare-command": "! ls ? || echo 1 > deps.lock", "verify-command": "! ls x" },
  });
  expect({ verdicts: verdictsOf(pull), lock: onBranch("deps.lock") }).toEqual({ verdicts: [FIXED], lock: "1" });
});

test("two findings that ask for the same thing give one commit and no flag, in the same words or in others", async () => {
  const proof = [read, noChange([cite(NEW_RATE, TAX)])];
  const { pull, wake, commitsSince, start } = await reviewed([
    setRate(0.1),
    setRate(0.1),
    [...setRate("0.10"), ...proof],
  ]);
  await wake();
  expect(commitsSince(start)).toEqual([pull.head]);
  expect(entriesOf(pull)).toMatchObject([
    { commit: pull.head },
    { commit: pull.head },
    { outcome: "valid_zero_change" },
  ]);
  expect(pull.gate).toBe("success");
});

test("of two fixes that contradict each other, the later is held and not pushed", async () => {
  const check = { "Finding 1": judging(({ code }) => code.includes("= 60;"), TAX), "": lenient };
  const { pull, wake, onBranch, model } = await reviewed([setRate(60), [...setRate(10), ...setRate(10)]], { check });
  await wake();
  expect({ verdicts: verdictsOf(pull), gate: pull.gate }).toEqual({ verdicts: [FIXED, "fix_undone"], gate: "failure" });
  expect(onBranch(TAX)).toContain("RATE = 60;");
  expect(model.requests.at(-1).finding).toContain("Finding 1");
});

test("a later fix may change an earlier one's lines if the earlier finding is still met", async () => {
  const { pull, wake, onBranch } = await reviewed([
    setRate(60),
    [...setRate("0.08 as const"), ...setRate("60 as const")],
  ]);
  await wake();
  expect(verdictsOf(pull)).toEqual([FIXED, FIXED]);
  expect(onBranch(TAX)).toContain("RATE = 60 as const;");
});

test("a review's body is reworked last, on the combined tree, and cannot take a fix back", async () => {
  const { pull, wake, model, onBranch } = await openWorld({ work: { Blocking: [read, unfix, done], "": [fix, done] } });
  pull.review("reviewer", "CHANGES_REQUESTED", "Blocking: keep the old sum.", findings(1));
  await wake();
  expect(
    model.requests.find(({ finding, outputs }) => finding.includes("Blocking") && outputs.length > 0).outputs[0],
  ).toContain("a + b, 0");
  expect(entriesOf(pull).map(({ path, reasons }) => ({ path, reasons }))).toEqual(
    expect.arrayContaining([
      { path: CART, reasons: [FIXED] },
      { path: null, reasons: ["fix_undone"] },
    ]),
  );
  expect(onBranch(CART)).toContain(FIX);
});

test("a proof whose quote another fix changes is made again on the combined tree", async () => {
  const { pull, wake, promptsFor } = await reviewed([
    [read, noChange([cite(RATE, TAX)]), read, noChange([cite(NEW_RATE, TAX)])],
    [fixRate, completed(TAX)],
  ]);
  await wake();
  expect({ verdicts: verdictsOf(pull), prompts: promptsFor(1).length }).toEqual({
    verdicts: [PROVEN, FIXED],
    prompts: 2,
  });
});

test("when fixes pass alone and fail together, the one at fault is held and the rest are delivered", async () => {
  const { pull, wake, github } = await reviewed([..."abcd"].map(adding));
  const { seen, command } = await countedVerify("! { [ -e a ] && [ -e c ]; }");
  const { outputs } = await wake({ inputs: { "verify-command": command } });
  expect(verdictsOf(pull)).toEqual([FIXED, FIXED, "verify_failed", FIXED]);
  expect(github.git(`ls-tree --name-only ${BRANCH} a b c d`)).toBe("a\nb\nd");
  expect(seen.runs).toEqual(["abcd", "", "ab", "abc", "abd"]);
  expect(fs.readFileSync(`${outputs["evidence-dir"]}/finding-03/held.patch`, "utf8")).toContain("b/c");
});

test("the one at fault gets its retry on top of the rest, with its edits and the output", async () => {
  const { pull, wake, promptsFor, onBranch } = await reviewed([
    adding("a"),
    [...adding("b"), shell("cat a b > both; mv both b"), completed("b")],
  ]);
  await wake({
    inputs: {
      ...TWO_ATTEMPTS,
      "verify-command": '[ ! -e b ] || [ "$(wc -l < b)" = 2 ] || { echo wanted-$((1 + 1)); false; }',
    },
  });
  expect(promptsFor(2)[1]).toContain("wanted-2");
  expect({ verdicts: verdictsOf(pull), b: onBranch("b") }).toEqual({ verdicts: [FIXED, FIXED], b: "1\n1" });
});

test("on a red branch, the fix that mends it carries the others, but not one that breaks it again", async () => {
  const { pull, wake } = await reviewed([adding("a"), adding("x"), adding("m")]);
  await wake({ inputs: { "verify-command": "[ -e m ] && [ ! -e x ]" } });
  expect(verdictsOf(pull)).toEqual([FIXED, "verify_failed", FIXED]);
});

test("a held finding's edit in an ignored folder does not help another pass", async () => {
  const { pull, wake, start } = await reviewed([[shell("mkdir out; echo > out/ok"), gaveUp], adding("a")]);
  await wake({ inputs: { "verify-command": "[ ! -e a ] || [ -e out/ok ]", "max-parallel": "1" } });
  expect({ head: pull.head, verdict: verdictsOf(pull)[1] }).toEqual({ head: start, verdict: "verify_failed" });
});

test("plain suggestions are applied with no model, and the one that fails goes to Codex", async () => {
  const { pull, wake, model, onBranch } = await openWorld({ work: [gaveUp] });
  const suggesting = (line) => `\`\`\`suggestion\n${line}\n\`\`\``;
  pull.review("reviewer", "COMMENTED", "", [
    { body: suggesting("broken"), line: 1 },
    { body: suggesting(FIX), line: 3 },
  ]);
  await wake({ inputs: { "verify-command": `! grep broken ${CART}` } });
  expect(verdictsOf(pull)).toEqual(["reported_incomplete", FIXED]);
  expect(model.prompts()).toEqual([expect.stringContaining("applied as it is written")]);
  expect(onBranch(CART)).toMatch(/^export.*a \+ b, 0/s);
});

test("pushes during a run are merged with and verified again, Codex does not run again, and a revert stays flagged", async () => {
  const world = await openWorld();
  const { pull, wake, model, api, push, github } = world;
  model.play({
    work: numbered([
      [fixRate, meanwhile(() => push("echo > p"), completed(TAX))],
      [fix, unfix, gaveUp],
    ]),
  });
  pull.review("reviewer", "COMMENTED", "", findings(2));
  let reads = 0;
  api.intercept = ({ body }, serve) => {
    if (body.includes("reviewThreads") && ++reads === 3) push("echo > q");
    return serve();
  };
  const { seen, command } = await countedVerify("true");
  await wake({ inputs: { "verify-command": command } });
  expect(github.git(`log -3 --format= --name-only ${BRANCH}`)).toBe(`${TAX}\nq\np`);
  expect({ verdicts: verdictsOf(pull), prompts: model.prompts().length, runs: seen.runs }).toEqual({
    verdicts: [FIXED, "edit_reverted"],
    prompts: 2,
    runs: ["", "p", "pq"],
  });
});

test("a push that collides has Codex redo the fix on the new head, where an earlier revert is not forgotten", async () => {
  const { pull, wake, model, push } = await openWorld();
  const theirs = () => push(`sed -i 's/a + b)/b + a)/' ${CART}`);
  model.play({ work: [fix, unfix, gaveUp, fix, meanwhile(theirs, done), read, noChange()] });
  pull.review("reviewer", "COMMENTED", "", findings(1));
  await wake({ inputs: TWO_ATTEMPTS });
  expect(model.prompts()[2]).toContain("b + a");
  expect({ outcome: entriesOf(pull)[0].outcome, gate: pull.gate }).toEqual({
    outcome: "reverted_or_ambiguous",
    gate: "failure",
  });
});
