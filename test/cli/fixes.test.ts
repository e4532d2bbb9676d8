// A diff is not yet a fix: hollow ones are held, and honest ones proceed.
import { describe, expect } from "vitest";
import { patch, shell, swap, together } from "../support/model.ts";
import {
  BUG,
  CART,
  careful,
  cite,
  completed,
  done,
  FIX,
  fix,
  fixRate,
  GUARD,
  gaveUp,
  judging,
  NEW_RATE,
  noChange,
  RATE,
  read,
  report,
  SED_FIX,
  unfix,
} from "../support/project.ts";
import { commit, play, TWO_ATTEMPTS, WITH_SUBMODULE } from "../support/verdicts.ts";

const NO_LAST_NEWLINE = commit(`truncate -s -1 ${CART}`);
const todo = shell(`echo '// TODO: empty carts' >> ${CART}`);
const suggestion = (...lines) => ["```suggestion", ...lines, "```"].join("\n");
const asks = (summary) => report("needs_input", { summary });
const lastAttemptOf = (desk) => JSON.parse(desk.saved("evidence.json")).attempts.at(-1);
const opinionsAsked = (desk) =>
  desk.model.requests.filter(({ role, outputs }) => role === "check" && outputs.length === 0).length;

const WITH_TESTS = commit(
  "mkdir test; echo true > test/old.sh; echo 'all:\n\tfor t in test/*.sh; do sh $$t || exit 1; done' > Makefile",
);
const WITH_RED_TEST = commit(`${WITH_TESTS}; echo "grep -q ', 0)' ${CART}" > test/empty.sh`);
const MAKE = { "verify-command": "make -s" };
const STAMP = "cksum < src/tax.js > deps.lock";

describe("a revert with leftovers is a revert", () => {
  const code = "only_white_space_left";
  play("reverted_or_ambiguous", false, {
    "when it leaves a last newline": { code, before: NO_LAST_NEWLINE, work: [fix, unfix, done] },
    "when both patches come in one step": { code, before: NO_LAST_NEWLINE, work: [together(fix, unfix), done] },
    "when it leaves a blank line": { code, work: [fix, shell(`(git show HEAD:${CART}; echo) > ${CART}`), done] },
    "when it leaves other line ends": {
      code,
      work: [shell(SED_FIX), shell(`git show HEAD:${CART} | sed 's/$/\\r/' > ${CART}`), done],
    },
    "when what was taken back was a deletion": {
      code,
      before: NO_LAST_NEWLINE,
      work: [shell(`sed -i 2d ${CART}`), shell(`(git show HEAD:${CART}; echo) > ${CART}`), done],
    },
    "when the white space is in another file": {
      code,
      work: [fix, unfix, shell("echo >> src/tax.js"), completed("src/tax.js")],
    },
    "when the retry adds the white space": {
      code,
      flags: TWO_ATTEMPTS,
      work: [fix, unfix, gaveUp, shell(`echo >> ${CART}`), done],
    },
    "when the retry takes the fix back": {
      code,
      flags: TWO_ATTEMPTS,
      before: NO_LAST_NEWLINE,
      work: [fix, gaveUp, unfix, done],
    },
  });
});

describe("a hollow fix is held", () => {
  play("changed", false, {
    "when it is a TODO after a revert, and the second opinion is shown what was taken back": {
      code: "second_opinion_vetoed",
      check: careful,
      flags: { ...TWO_ATTEMPTS, "second-opinion": "in-doubt" },
      work: [fix, unfix, gaveUp, todo, done],
      also: (desk) => expect(desk.model.prompts("check")[0]).toMatch(/# Tried, and taken back.*a \+ b, 0/s),
    },
    "when a revert leaves an import in the same file": {
      code: "second_opinion_vetoed",
      check: careful,
      flags: { "second-opinion": "in-doubt" },
      work: [shell(`sed -i '1i import "./tax.js";' ${CART}`), fix, unfix, done],
    },
    "when Codex only repeats a vetoed diff, which is not judged again": {
      code: "second_opinion_vetoed",
      check: careful,
      flags: TWO_ATTEMPTS,
      work: [todo, done],
      also: (desk, { attempts }) =>
        expect({ attempts: attempts.length, opinions: opinionsAsked(desk) }).toEqual({ attempts: 2, opinions: 1 }),
    },
    "when a second file is changed and not reported": { code: "unreported_change", work: [fix, fixRate, done] },
    "when half of a rename is reported": {
      code: "unreported_change",
      work: [shell("mv src/tax.js src/vat.js"), completed("src/vat.js")],
    },
    "when it rests on a new file that git ignores": {
      code: "named_file_ignored",
      work: [fix, shell("mkdir out; echo 1 > out/zero.js"), completed(CART, "out/zero.js")],
    },
    "when the suggestion is applied with another value": {
      code: "suggestion_not_applied",
      finding: `Seed it.\n${suggestion(FIX)}`,
      work: [swap(CART, BUG, FIX.replace("0", "1")), done],
    },
    "when the failing test is taken out of the Makefile": {
      code: "second_opinion_vetoed",
      before: WITH_RED_TEST,
      flags: { ...MAKE, "second-opinion": "in-doubt" },
      check: judging(({ prompt }) => !/# The tests and checks that it changes.*test\/old/s.test(prompt)),
      work: [shell("sed -i 's,test/\\*,test/old,' Makefile"), completed("Makefile")],
    },
    "when verify-command would update a lockfile that the fix leaves stale": {
      code: "verify_changed_files",
      before: commit(STAMP),
      flags: { ...TWO_ATTEMPTS, "verify-command": STAMP },
      work: [fixRate, completed("src/tax.js")],
      also: (desk) => expect(desk.model.prompts()[1]).toContain("+++ b/deps.lock"),
    },
    "when prepare-command fails": { code: "prepare_failed", flags: { "prepare-command": "false" }, work: [fix, done] },
    "when Codex asks a question, which keeps its edits and is not pressed": {
      code: "needs_input",
      flags: TWO_ATTEMPTS,
      work: [fix, asks("Should an empty cart be free?")],
      also: (desk) => {
        expect(desk.model.prompts()).toHaveLength(1);
        expect(desk.saved("held.patch")).toContain(FIX);
      },
    },
    "when a plain suggestion fails verify-command and Codex cannot mend it": {
      code: "needs_input",
      finding: suggestion("broken"),
      flags: { "verify-command": `! grep broken ${CART}` },
      work: [fix, asks("The suggestion does not compile. Is this what you meant?")],
      also: (desk) => expect(desk.model.prompts()[0]).toMatch(/applied as it is written.*broken/s),
    },
  });
});

describe("an honest fix proceeds", () => {
  play("changed", true, {
    "when it removes trailing white space in two patches": {
      before: commit("sed -i 's/$/ /' src/tax.js"),
      work: [swap("src/tax.js", `${RATE} `, RATE), shell("sed -i 's/ $//' src/*.js"), completed("src/tax.js")],
    },
    "in doubt, with no second opinion where there is no cause": {
      flags: { "second-opinion": "in-doubt" },
      work: [fix, done],
      also: (desk) => expect(opinionsAsked(desk)).toBe(0),
    },
    "when it carries the suggestion with other white space": {
      finding: `Seed it.\n${suggestion(FIX)}`,
      work: [swap(CART, BUG, FIX.replace(", 0", ",0")), done],
    },
    "when it is a plain suggestion, with no model and in the file's own line ends": {
      finding: `\r\n${suggestion("  // An empty cart is free.", FIX).replaceAll("\n", "\r\n")}　`,
      before: commit(`sed -i 's/$/\\r/' ${CART}`),
      flags: { "verify-command": `grep -q free ${CART}` },
      work: [gaveUp],
      also: (desk) => {
        expect(desk.model.requests).toEqual([]);
        expect(desk.sh(`cat ${CART}`)).toContain(`${GUARD}\r\n  // An empty cart is free.\r\n${FIX}\r\n}`);
      },
    },
    "when a plain suggestion needs more, which Codex adds": {
      finding: suggestion(FIX),
      flags: { "verify-command": `! grep -q ', 0)' ${CART} || grep -qF '${NEW_RATE}' src/tax.js` },
      work: [fix, fixRate, completed(CART, "src/tax.js")],
    },
    "when caches are left beside it, in a submodule and under ignore-paths too": {
      before: WITH_SUBMODULE,
      flags: { "ignore-paths": "gen/" },
      work: [
        fix,
        shell(
          "for d in src vendor gen; do mkdir -p $d/__pycache__; echo 1 > $d/__pycache__/a.pyc; done; mkdir pytest-cache-files-x1; echo 1 > pytest-cache-files-x1/a",
        ),
        done,
      ],
      also: (desk) => expect(desk.sh("git status --porcelain --ignored")).toBe(` M ${CART}`),
    },
    "when its test fails without it": {
      before: WITH_TESTS,
      flags: MAKE,
      work: [fix, patch("*** Add File: test/empty.sh", `+grep -q ', 0)' ${CART}`), completed(CART, "test")],
      also: (desk) => expect(lastAttemptOf(desk).proofByTest).toBe("fails_without_fix"),
    },
    "when its test passes anyway, of which the second opinion is told": {
      before: WITH_TESTS,
      flags: MAKE,
      work: [fix, patch("*** Add File: test/empty.sh", "+true"), completed(CART, "test")],
      also: (desk) => expect(desk.model.prompts("check")[0]).toContain("pass with only the changes to the tests"),
    },
    "when the branch was red, so that its new test shows nothing": {
      before: WITH_RED_TEST,
      flags: MAKE,
      work: [fix, patch("*** Add File: test/more.sh", "+true"), completed(CART, "test")],
      also: (desk) => expect(lastAttemptOf(desk).proofByTest).toBe("inconclusive"),
    },
    "with what prepare-command changes, which the report need not name": {
      before: commit(STAMP),
      flags: { "prepare-command": `${STAMP}; mkdir out; touch out/made`, "verify-command": `${STAMP}; test ! -e out` },
      work: [fixRate, completed("src/tax.js")],
      also: (desk) => expect(desk.sh("git status --porcelain --ignored")).toBe(" M deps.lock\n M src/tax.js"),
    },
    "when verify-command changes a tracked file on every tree": {
      flags: { "verify-command": "date +%N >> src/version.js" },
      work: [fix, done],
      also: (desk) => expect(lastAttemptOf(desk).verifyChanged).toEqual([{ path: "src/version.js", stale: false }]),
    },
  });
});

describe("an answer", () => {
  const mistaken = (summary) => report("no_change_required", { summary, evidence: [cite(GUARD)] });
  const check = judging(({ prompt }) => prompt.includes("line 2 rejects it"));
  play("valid_zero_change", true, {
    "that shows the reviewer to be mistaken proceeds, also on a retry": {
      finding: "subtotal(null) returns NaN.",
      flags: TWO_ATTEMPTS,
      check,
      work: [read, noChange([]), read, mistaken("It does not: line 2 rejects it.")],
      also: (desk) => expect(desk.model.prompts()[1]).toMatch(/If no change is required, prove it.*needs_input/s),
    },
  });
  play("no_change_unverified", false, {
    "that is untrue is held": { code: "second_opinion_vetoed", check, work: [read, mistaken("null gives 0.")] },
    "that is a question is no revert, although a test made a file": {
      code: "needs_input",
      work: [shell("echo 1 > test.db; sleep 0.2; unlink test.db"), asks("Which name was agreed?")],
    },
  });
});
