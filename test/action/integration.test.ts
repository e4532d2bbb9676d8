// What happens between the results of a review and its push.
import fs from "node:fs";
import http from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { BRANCH } from "../support/github/state.ts";
import { meanwhile, shell } from "../support/model.ts";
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
  NEW_RATE,
  noChange,
  RATE,
  read,
  unfix,
} from "../support/project.ts";
import { adding, entriesOf, findings, numbered } from "../support/reviews.ts";
import { openWorld } from "../support/test-world.ts";

const TAX = "src/tax.js";
const TWO_ATTEMPTS = { "max-attempts": "2" };
const setRate = (rate) => [shell(`sed -i '1s/= .*/= ${rate};/' ${TAX}`), completed(TAX)];
const verdictsOf = (pull) => entriesOf(pull).map(({ reasons }) => reasons[0]);
const [FIXED, PROVEN] = ["change_accounted_for", "no_change_proven"];

async function reviewed(scripts, options = {}) {
  const world = await openWorld({ work: numbered(scripts), ...options });
  world.pull.review("reviewer", "COMMENTED", "", findings(scripts.length));
  const promptsFor = (number) => [
    ...new Set(
      world.model.requests
        .filter(({ role, finding }) => role === "work" && finding.includes(`Finding ${number}`))
        .map(({ prompt }) => prompt),
    ),
  ];
  return { ...world, start: world.pull.head, promptsFor };
}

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
  expect(promptsFor(2)[1]).toMatch(/What you had done:.*Math.round/s);
  expect(entriesOf(pull)[1].attempts[0].usage.inputTokens).toBe(2 * entriesOf(pull)[0].attempts[0].usage.inputTokens);
  expect(model.prompts("check").filter((prompt) => prompt.includes("still met"))).toEqual([]);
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
  const check = judging(({ prompt }) => !prompt.includes("still met"));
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
  api.intercept = ({ name }, serve) => {
    if (name === "graphql" && ++reads === 3) push("echo > q");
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
