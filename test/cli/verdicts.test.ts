// What Codex does, and the verdict that is right for it, through the built command line and the real Codex CLI.
import { describe, expect, test } from "vitest";
import { cli, openDesk } from "../support/desk.ts";
import { delegate, patch, refuse, say, shell, silence, swap, together, usageLimit } from "../support/model.ts";
import {
  BUG,
  CART,
  cite,
  completed,
  done,
  FIX,
  fix,
  fixRate,
  GUARD,
  gaveUp,
  NEW_RATE,
  noChange,
  opinion,
  RATE,
  read,
  report,
  SED_FIX,
  unfix,
} from "../support/project.ts";

const FULL_ACCESS = { sandbox: "danger-full-access" };
const TWO_ATTEMPTS = { "max-attempts": "2" };
const TAX_BACK = "git show HEAD:src/tax.js > src/tax.js";
const commit = (script) => `${script}; git add -A; git commit -qm More`;
const suggesting = (...lines) => ["Like this:", "```suggestion", ...lines, "```"].join("\r\n");
const WITH_SUBMODULE = commit(
  "git init -q ../lib; (cd ../lib; echo one > lib.txt; git add .; git commit -qm Lib); git -c protocol.file.allow=always submodule -q add ../lib vendor",
);

function play(outcome, proceed, cases) {
  test.each(Object.entries(cases))("%s", async (_, { work, check, before, code, left = "", ...options }) => {
    const desk = await openDesk({ work, check, before });
    const dirtBefore = desk.sh("git status --porcelain");
    const result = await desk.run(options);
    expect(result.verdict).toMatchObject({ outcome, proceed });
    expect(result.code).toBe(proceed ? 0 : 1);
    if (code) expect(result.codes).toContain(code);
    if (!(proceed && outcome === "changed")) expect(desk.sh("git status --porcelain")).toBe(dirtBefore + left);

    const replay = await cli(["classify", desk.evidence, "--json"]);
    expect(JSON.parse(replay.stdout)).toEqual(result.verdict);
  });
}

describe("a fix proceeds", () => {
  play("changed", true, {
    "when it is a patch": { work: [read, fix, done] },
    "when it is a shell edit after a failing command and a reconnect": {
      work: [shell("false"), refuse(500, {}), shell(SED_FIX), done],
    },
    "when it renames a file and names only the new one": {
      work: [shell("mv src/tax.js src/vat.js"), completed("src/vat.js")],
    },
    "when it only deletes a file": { work: [shell("unlink src/version.js"), completed("src/version.js")] },
    "when it turns a folder into a link": {
      work: [shell("mv tools bin; ln -s bin tools"), completed("tools", "bin/stamp.sh")],
    },
    "when the report writes its paths untidily": { work: [fix, fixRate, completed(`./${CART}:3`, " `src\\tax.js` ")] },
    "when a new file has an awkward name": { work: [shell(`echo x > 'src/税 "率".js'`), completed('src/税 "率".js')] },
    "when the report comes in a code fence": {
      work: [fix, say(`\`\`\`json\n${done.items[0].content[0].text}\n\`\`\``)],
    },
    "when it also regenerates a path in ignore-paths": {
      flags: { "ignore-paths": "gen/, *.lock" },
      work: [fix, shell("mkdir gen; echo 1 > gen/a; echo 1 > deps.lock"), done],
    },
    "when git was told to assume the file unchanged": {
      before: `git update-index --assume-unchanged ${CART}`,
      work: [fix, done],
    },
    "when the file is tracked although it is ignored": {
      before: commit("mkdir out; echo 1 > out/a; git add -f out"),
      work: [shell("echo 2 > out/a"), completed("out/a")],
    },
    "when verify-command leaves files of its own": {
      flags: { "verify-command": "echo 1 > coverage.txt" },
      work: [fix, done],
    },
    "when a stray file is cleaned up on the second attempt": {
      flags: TWO_ATTEMPTS,
      work: [fix, shell("echo x > debug.log"), done, shell("unlink debug.log"), done],
    },
    "when it follows a veto": { flags: TWO_ATTEMPTS, check: opinion("disagree"), work: [read, noChange(), fix, done] },
  });
});

describe("no change is proven", () => {
  play("valid_zero_change", true, {
    "by a quote and a second opinion": { work: [read, noChange()] },
    "by a quote with other white space and the wrong line": {
      work: [read, noChange([cite(`${GUARD}\n${BUG}`.replaceAll(" ", "  "), `./${CART}`, 40)])],
    },
    "after an experiment outside the worktree": {
      work: [
        read,
        patch("*** Add File: /tmp/rework-gate-test-experiment.js", "+1"),
        shell("unlink /tmp/rework-gate-test-experiment.js"),
        noChange(),
      ],
    },
    "after a patch in an ignored folder": { work: [read, patch("*** Add File: out/try.js", "+1"), noChange()] },
    "after a slow generator wrote the same bytes in pieces": {
      work: [
        shell(`{ sleep 0.2; printf 'export const '; sleep 0.2; echo 'VERSION = "1";'; } > src/version.js`),
        noChange(),
      ],
    },
    "after a generator removed a folder and made it again": {
      work: [shell("t=$(mktemp -u); cp -r tools $t; find tools -delete; sleep 0.2; mv $t tools"), noChange()],
    },
    "after a test made and removed a folder of files": {
      work: [shell("mkdir -p t/u; echo 1 > t/u/a; sleep 0.2; find t -delete"), noChange()],
    },
    "after a path in ignore-paths changed": {
      flags: { "ignore-paths": "src/version.js" },
      work: [shell("date > src/version.js"), noChange()],
    },
    "when the suggestion is in the file already, CRLF aside": {
      finding: suggesting(BUG),
      before: commit(`sed -i 's/$/\\r/' ${CART}`),
      work: [read, noChange()],
    },
    "on the second attempt, after a first that only promised": {
      flags: TWO_ATTEMPTS,
      work: [say("I will look now."), read, noChange()],
    },
  });
});

describe("an edit that is taken back is flagged as reverted", () => {
  play("reverted_or_ambiguous", false, {
    "when a patch is reversed": { code: "edit_reverted", work: [fix, unfix, gaveUp] },
    "when a shell edit to another file is put back": {
      code: "edit_reverted",
      work: [shell("sed -i s/0.08/0.1/ src/tax.js"), shell(TAX_BACK), noChange()],
    },
    "when both happen in one command": {
      code: "edit_reverted",
      work: [shell(`echo '// try' >> src/tax.js; sleep 0.3; ${TAX_BACK}`), noChange()],
    },
    "when the edit only cut off the file's end": {
      code: "edit_reverted",
      work: [shell("sed -i 2d src/tax.js"), shell(TAX_BACK), noChange()],
    },
    "when a file is deleted and brought back": {
      code: "edit_reverted",
      work: [shell("unlink src/tax.js"), shell(TAX_BACK), noChange()],
    },
    "when a folder is renamed and renamed back": {
      code: "edit_reverted",
      work: [shell("mv src lib"), shell("mv lib src"), noChange()],
    },
    "when a file is moved aside and back in one command": {
      code: "edit_reverted",
      work: [shell("t=$(mktemp); mv src/tax.js $t; sleep 0.3; mv $t src/tax.js"), noChange()],
    },
    "when a mode is changed and changed back": {
      code: "edit_reverted",
      work: [shell("chmod +x tools/stamp.sh"), shell("chmod -x tools/stamp.sh"), noChange()],
    },
    "when a folder is swapped for an edited copy and back": {
      work: [
        shell("mv tools /tmp/rework-gate-test-tools; mkdir tools; echo other > tools/stamp.sh"),
        shell("find tools -delete; mv /tmp/rework-gate-test-tools tools"),
        noChange(),
      ],
    },
    "when the finding's file is restored with its times": {
      work: [shell(`t=$(mktemp); cp -p ${CART} $t; echo >> ${CART}; cp -p $t ${CART}; unlink $t`), noChange()],
    },
    "when another file of the pull request is rewritten": {
      code: "file_rewritten",
      before: commit("git tag base; echo 1 > added.txt"),
      flags: { base: "base" },
      work: [shell("sed -i s/none/none/ added.txt"), noChange()],
    },
    "when a sub-agent does it": {
      work: [read, delegate(3000), fixRate, swap("src/tax.js", NEW_RATE, RATE), say("No luck."), noChange()],
    },
    "when the patch never applied": {
      code: "patch_failed",
      work: [read, swap("src/tax.js", "no such line", "x"), noChange()],
    },
    "when the patch failed inside a shell command": {
      code: "patch_failed",
      work: [
        shell(
          "true; apply_patch <<'END'\n*** Begin Patch\n*** Update File: src/tax.js\n@@\n-no such line\n+x\n*** End Patch\nEND\ntrue",
        ),
        noChange(),
      ],
    },
    "when RUST_LOG would have hidden the failed patch": {
      code: "patch_failed",
      env: { RUST_LOG: "off" },
      work: [read, swap(CART, "no such line", FIX), noChange()],
    },
    "when a new file comes and goes and Codex gives up": {
      code: "new_file_removed",
      work: [shell("mkdir lib; echo 1 > lib/a.js"), shell("find lib -delete"), gaveUp],
    },
    "when it is stashed": {
      code: "history_moved",
      flags: FULL_ACCESS,
      work: [shell("echo 1 >> src/tax.js; git stash -q"), noChange()],
    },
    "when it is left on another branch": {
      code: "history_moved",
      flags: FULL_ACCESS,
      work: [shell(`git checkout -qb try; ${SED_FIX}; git commit -qam Try; git checkout -q main`), noChange()],
    },
    "when the second attempt undoes the first": {
      code: "edit_reverted",
      flags: TWO_ATTEMPTS,
      work: [fix, gaveUp, shell(`git show HEAD:${CART} > ${CART}`), noChange()],
    },
    "when it is in a submodule": {
      code: "edit_reverted",
      before: WITH_SUBMODULE,
      work: [shell("echo two > vendor/lib.txt"), shell("echo one > vendor/lib.txt"), noChange()],
    },
  });
});

describe("no change is unverified", () => {
  play("no_change_unverified", false, {
    "when Codex reports edits that it never made": { code: "claimed_change_missing", work: [done] },
    "when only an ignored file changed": {
      code: "claimed_change_missing",
      work: [shell("mkdir out; echo 1 > out/a"), completed("out/a")],
    },
    "when only a path in ignore-paths changed": {
      flags: { "ignore-paths": "*.lock" },
      work: [shell("echo 1 > deps.lock"), completed("deps.lock")],
    },
    "when Codex says nothing": { code: "report_missing", work: [silence] },
    "when the claim was only a progress message": {
      code: "report_missing",
      work: [together(noChange(), read), silence],
    },
    "when the report also names changed files": {
      code: "claimed_change_missing",
      work: [read, report("no_change_required", { changed_files: [CART], evidence: [cite(GUARD)] })],
    },
    "when every command failed": { code: "no_command_ran", work: [shell("false"), noChange()] },
    "when the quote is too short": { code: "no_citation", work: [read, noChange([cite("  a  +  b  ")])] },
    "when one of two quotes is invented": {
      code: "citation_not_found",
      work: [read, noChange([cite(GUARD), cite(FIX)])],
    },
    "when the quote is from another file": { code: "citation_not_found", work: [read, noChange([cite(RATE)])] },
    "when the quote is from an untracked file": {
      code: "citation_not_found",
      before: "echo 'all is well here' > notes",
      work: [read, noChange([cite("all is well here", "notes")])],
    },
    "when Codex wrote the quote into an ignored file": {
      code: "citation_not_found",
      work: [shell("echo 'all is well here' > .env"), noChange([cite("all is well here", ".env")])],
    },
    "when Codex wrote the quote into a path in ignore-paths": {
      code: "citation_not_found",
      flags: { "ignore-paths": "src/version.js" },
      work: [
        shell("echo 'all is well here' >> src/version.js"),
        noChange([cite("all is well here", "src/version.js")]),
      ],
    },
    "when the quote lies beyond a link out of the checkout": {
      code: "citation_not_found",
      before: commit("echo 'all is well here' > ../outside; ln -s ../outside link"),
      work: [read, noChange([cite("all is well here", "link"), cite("all is well here", "../outside")])],
    },
    "when the suggestion differs only in indentation": {
      code: "suggestion_not_applied",
      finding: suggesting(`  ${BUG}`),
      work: [read, noChange()],
    },
    "when the suggestion drops a line that is still there": {
      code: "suggestion_not_applied",
      finding: suggesting(GUARD),
      flags: { line: "2-3" },
      work: [read, noChange()],
    },
    "when the second opinion is unsure": {
      code: "second_opinion_vetoed",
      check: opinion("unsure"),
      work: [read, noChange()],
    },
    "when the second opinion invents its quote": {
      code: "second_opinion_unfounded",
      check: opinion("agree", [cite(FIX)]),
      work: [read, noChange()],
    },
    "when the second opinion agrees without looking": {
      code: "second_opinion_unfounded",
      check: opinion("agree").slice(1),
      work: [read, noChange()],
    },
    "when the second opinion fails": { code: "second_opinion_failed", check: [usageLimit], work: [read, noChange()] },
    "when Codex repeats its claim after a veto": {
      code: "second_opinion_vetoed",
      flags: TWO_ATTEMPTS,
      check: [...opinion("disagree"), ...opinion("agree")],
      work: [read, noChange(), read, noChange()],
    },
    "when verify-command fails": {
      code: "verify_failed_before",
      flags: { "verify-command": "false" },
      work: [read, noChange()],
    },
  });
});

describe("a change is held", () => {
  play("changed", false, {
    "when Codex admits that it is half done": { code: "reported_incomplete", work: [fix, gaveUp] },
    "when the report says that nothing had to change": { code: "report_contradicts_diff", work: [fix, noChange()] },
    "when there is no report": { code: "report_missing", work: [fix, say("Done!")] },
    "when a named file is unchanged": { code: "named_file_unchanged", work: [fix, completed(CART, "src/tax.js")] },
    "when no file is named": { code: "no_file_named", work: [fix, completed()] },
    "when a cache is left behind": {
      code: "stray_file",
      work: [fix, shell("mkdir src/__pycache__; echo 1 > src/__pycache__/a.pyc"), done],
    },
    "when a stray file's name is not UTF-8": {
      code: "stray_file",
      work: [fix, shell("echo 1 > $'\\xff\\xfe.log'"), done],
    },
    "when a new rule hides a stray file": { work: [shell("echo debug.log >> .gitignore; echo 1 > debug.log"), gaveUp] },
    "when Codex makes a nested repository": {
      code: "repository_changed",
      work: [fix, shell("git init -q inner; echo 1 > inner/a"), done],
    },
    "when a submodule is left dirty": {
      code: "repository_changed",
      before: WITH_SUBMODULE,
      work: [fix, shell("echo two > vendor/lib.txt"), done],
    },
    "when it breaks verify-command": {
      code: "verify_failed",
      flags: { "verify-command": `! grep -q ', 0)' ${CART}` },
      work: [fix, done],
    },
    "when an early line of verify-command fails": {
      code: "verify_failed_before",
      flags: { "verify-command": "false\r\ntrue" },
      work: [fix, done],
    },
    "when verify-command fails before a pipe": {
      code: "verify_failed_before",
      flags: { "verify-command": "false | cat" },
      work: [fix, done],
    },
    "when verify-command never ends": {
      code: "verify_timed_out",
      flags: { "verify-command": "sleep 600", "timeout-minutes": "0.1" },
      work: [fix, done],
    },
  });
});

describe("the process has failed", () => {
  play("process_failed", false, {
    "at a usage limit after an edit": { code: "quota_exhausted", work: [fix, usageLimit] },
    "when the request is rejected": { code: "turn_failed", work: [refuse(400, { message: "No such model." })] },
  });
});
