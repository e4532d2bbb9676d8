// What the gate sees of a command that is not Codex, and what it leaves alone.
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { meanwhile, shell } from "../support/model.ts";
import { BUG, CART, careful, FIX, opinion, read, SED_FIX } from "../support/project.ts";
import { CLI, start } from "../support/system.ts";
import { CLI_WITHOUT_LINUX, FIXED, held, openOrchestrator, PROVEN, script } from "../support/watch.ts";

const SED_BACK = `sed -i 's/a + b, 0)/a + b)/' ${CART}`;
const REVERTED = { outcome: "reverted_or_ambiguous", proceed: false };
/** Every file with its content and times, `.git` too. git renews an object's time whenever it would write it again. */
const STATE =
  "find . -type f ! -path './.git/objects/*' -printf '%p %i %C@\\n' | sort; find . -type f | sort | xargs cat | sha1sum";
const changesIn = ({ diff }) => diff.map(({ kind, path }) => `${kind} ${path}`);

describe.each([
  ["this system", CLI],
  ["the path for macOS", CLI_WITHOUT_LINUX],
])("on %s", (_, gate) => {
  test.each([
    ["fixes it in silence", SED_FIX, FIXED],
    ["says that nothing is needed", "echo It already copes.", PROVEN],
    ["does nothing at all", "true", held("no_change_unverified", "report_missing")],
    ["edits and puts back at once", `${SED_FIX}; ${SED_BACK}; echo Done`, REVERTED],
    ["edits another file and checks it out", "echo x >> src/tax.js; sleep 0.3; git checkout -q .; echo Done", REVERTED],
    ["makes a file and removes it", "echo x > src/new.js; sleep 0.3; rm src/new.js; echo Done", REVERTED],
    [
      "commits and resets",
      "git commit -q --allow-empty -m Try; git reset -q HEAD^; echo Done",
      held("reverted_or_ambiguous", "history_moved"),
    ],
    ["fixes it and fails", `${SED_FIX}; exit 3`, held("process_failed", "nonzero_exit")],
  ])("a command that %s", async (_, text, expected) => {
    const desk = await openOrchestrator();
    expect((await desk.watch(script(text), { gate })).gist).toMatchObject(expected);
  });

  test.each([
    ["proceeds", "grep -q 'b, 0' src/cart.js", FIXED],
    ["is held", "! grep -q 'b, 0' src/cart.js && test ! -e src/new.js", held("changed", "verify_failed")],
  ])("the checkout and .git stay as the command left them when it %s", async (_, check, expected) => {
    const desk = await openOrchestrator({
      before: "echo mine >> src/tax.js; git add .; echo more >> src/tax.js; echo mine > notes.txt",
    });
    const flags = { "verify-command": `mkdir out; echo built > out/x; rm notes.txt; git tag built; ${check}` };
    const command = script(`${SED_FIX}; echo new > src/new.js; { ${STATE}; } > ../left.txt`);
    const { gist, verdict } = await desk.watch(command, { gate, flags });
    expect(gist).toEqual(expected);
    expect(changesIn(verdict)).toEqual([`modified ${CART}`, "added src/new.js"]);
    expect(desk.sh(STATE)).toBe(desk.sh("cat ../left.txt"));
  });

  test("what verify-command leaves running is ended", async () => {
    const desk = await openOrchestrator();
    const flags = {
      "verify-command": "perl -MPOSIX -e 'setsid; exec @ARGV' sleep 600.707 >/dev/null 2>&1 & sleep 0.2",
      sandbox: "danger-full-access",
    };
    expect((await desk.watch(script(SED_FIX), { gate, flags })).gist).toEqual(FIXED);
    expect(desk.sh("ps ax | grep -c '600[.]707' || true")).toBe("0");
  });
});

test.each([
  ["an edited untracked file", "echo old > notes.txt", "echo new > notes.txt", ["modified notes.txt"]],
  ["a deleted untracked folder", "mkdir -p d/e; echo old > d/e/f", "rm -r d", ["deleted d/e/f"]],
  [
    "a folder in a tracked file's place",
    "",
    "rm src/tax.js; mkdir src/tax.js; echo x > src/tax.js/a",
    ["deleted src/tax.js", "added src/tax.js/a"],
  ],
  [
    "a link in a folder's place",
    "",
    "mv tools ../tools; ln -s ../tools tools",
    ["added tools", "deleted tools/stamp.sh"],
  ],
  [
    "the user's own edit, thrown away",
    "echo mine >> src/tax.js",
    "git checkout -q src/tax.js",
    ["modified src/tax.js"],
  ],
  [
    "a file that git was told not to look at",
    "git update-index --assume-unchanged src/tax.js",
    "echo x >> src/tax.js",
    ["modified src/tax.js"],
  ],
  [
    "an edit in a nested repository",
    "git init -q v; echo a > v/a; git -C v add a; git -C v commit -qm A; git add v 2>&1; git commit -qm V",
    "echo b > v/a",
    ["repository v"],
  ],
  [
    "ignored files and caches",
    "echo A=1 > .env",
    "echo B=2 > .env; mkdir out __pycache__; touch out/x __pycache__/y",
    [],
  ],
  ["a .gitignore that no longer hides a file", "echo A=1 > .env", ": > .gitignore", ["modified .gitignore"]],
  ["an untracked file that is only committed", "echo mine > notes.txt", "git add notes.txt; git commit -qm Notes", []],
])("the diff tells %s", async (_, before, text, expected) => {
  const desk = await openOrchestrator({ before });
  expect(changesIn((await desk.watch(script(`${text}; exit 1`))).verdict)).toEqual(expected);
});

// The file systems of macOS allow no such name.
test.skipIf(process.platform === "darwin")("the diff tells a name that is not UTF-8", async () => {
  const desk = await openOrchestrator();
  const { verdict } = await desk.watch(script(`echo x > "$(printf 'caf\\351')"; exit 1`));
  expect(changesIn(verdict)).toEqual(["added caf\ufffd"]);
});

test("in a checkout of many folders, a file that comes and goes in the last of them is seen", async () => {
  const desk = await openOrchestrator({ before: "mkdir -p $(seq -f deep/%g 900) deep/900/last" });
  const { gist } = await desk.watch(script("sleep 2; touch deep/900/last/x; sleep 0.3; rm deep/900/last/x; echo Done"));
  expect(gist).toEqual(held("reverted_or_ambiguous", "new_file_removed"));
});

test("an untracked file's original is in the patch, and its revert is seen", async () => {
  const desk = await openOrchestrator({ before: "echo old > notes.txt" });
  expect(
    (await desk.watch(script("echo new > notes.txt; sleep 0.2; echo old > notes.txt; echo Done"))).gist,
  ).toMatchObject(REVERTED);
  expect((await desk.watch(script("echo new > notes.txt; exit 1"))).saved("held.patch")).toContain("-old\n+new\n");
});

test("a fix that the command commits with the user's untracked files is verified with them", async () => {
  const desk = await openOrchestrator({ before: "echo mine > fixture.txt", check: careful });
  const flags = { "verify-command": "test -e fixture.txt" };
  const { gist, verdict } = await desk.watch(script(`${SED_FIX}; git add -A; git commit -qm Fix`), { flags });
  expect({ ...gist, changes: changesIn(verdict) }).toEqual({ ...FIXED, changes: [`modified ${CART}`] });
});

test("a huge untracked file is not read, though its loss shows", async () => {
  const desk = await openOrchestrator({ before: "truncate -s 500G huge.bin" });
  expect((await desk.watch(script(SED_FIX))).gist).toEqual(FIXED);
  expect(changesIn((await desk.watch(script("rm huge.bin; exit 1"))).verdict)).toEqual(["deleted huge.bin"]);
});

test("a rewrite of a file whose original was not kept is no fix", async () => {
  const desk = await openOrchestrator({ before: "truncate -s 5M big.bin" });
  expect((await desk.watch(script("touch big.bin"))).gist).toEqual(held("changed", "original_not_kept"));
});

test("a fix that is undone while it is being checked is held", async () => {
  const desk = await openOrchestrator({ check: [meanwhile(() => desk.sh(SED_BACK), read), opinion("agree")[1]] });
  expect((await desk.watch(script(SED_FIX))).gist).toEqual(held("changed", "checkout_changed"));
});

test("prose must carry the reviewer's suggestion too", async () => {
  const desk = await openOrchestrator();
  fs.writeFileSync(`${desk.root}/finding.txt`, `\`\`\`suggestion\n${FIX}\n\`\`\`\n`);
  expect((await desk.watch(script(SED_FIX.replace(", 0", ", 1")))).gist).toEqual(
    held("changed", "suggestion_not_applied"),
  );
  expect((await desk.watch(script(`sed -i 's/b, 1/b, 0/' ${CART}`))).gist).toEqual(FIXED);
});

test("held edits count until they are undone or committed", async () => {
  const desk = await openOrchestrator({ before: "echo old > notes.txt" });
  const attempt = async (text) => (await desk.watch(script(`${text}; exit 1`))).verdict;
  await attempt("rm tools/stamp.sh; echo new > notes.txt");
  const second = await attempt(SED_FIX);
  expect(changesIn(second)).toEqual(["modified notes.txt", `modified ${CART}`, "deleted tools/stamp.sh"]);
  expect(fs.readFileSync(`${second.evidenceDir}/held.patch`, "utf8")).toContain(`-old\n+new\n`);

  desk.sh("git checkout -q .; echo old > notes.txt");
  expect(await attempt(SED_FIX)).toMatchObject({ diff: [{ path: CART }], attempts: { length: 1 } });
  desk.sh("git commit -qam Accepted");
  expect(await attempt("true")).toMatchObject({ diff: [], attempts: { length: 1 } });
});

test("it works from a subfolder of a linked worktree", async () => {
  const desk = await openOrchestrator({
    before: "git worktree add -q ../linked",
    check: opinion("agree").with(0, shell("cat cart.js")),
  });
  const { gist } = await desk.watch(script(SED_FIX.replace("src/", "")), { cwd: `${desk.root}/linked/src` });
  expect(gist).toEqual(FIXED);
  expect(desk.sh(`cat ${CART}`)).toContain(BUG);
});

test("the gate's own output, saved in the checkout, is no part of the diff", async () => {
  const desk = await openOrchestrator();
  const words = desk.wordsFor(script(`echo working; sleep 0.1; ${SED_FIX}`));
  await start(["sh", "-c", '"$@" > verdict.json 2> gate.log', "sh", ...words], { cwd: desk.repo, env: desk.env })
    .finished;
  expect(changesIn(JSON.parse(desk.sh("cat verdict.json")))).toEqual([`modified ${CART}`]);
});
