// What Codex does, and the verdict that is right for it, through the built command line and the real Codex CLI.
import { describe, expect } from "vitest";
import { patch, refuse, say, shell, silence, swap, together, usageLimit } from "../support/model.ts";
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
  noChange,
  opinion,
  RATE,
  read,
  report,
  SED_FIX,
  unfix,
} from "../support/project.ts";
import { commit, play, TWO_ATTEMPTS, WITH_SUBMODULE } from "../support/verdicts.ts";

const TAX_BACK = "git show HEAD:src/tax.js > src/tax.js";
const suggesting = (...lines) => ["Like this:", "```suggestion", ...lines, "```"].join("\r\n");

describe("a fix proceeds", () => {
  play("changed", true, {
    "when it is a patch": { work: [read, fix, done] },
    "when it is a shell edit after a failing command and a reconnect": {
      work: [shell("false"), refuse(500, {}), shell(SED_FIX), done],
    },
    "when it renames a file with git, and reports that with an arrow": {
      work: [shell("git mv src/tax.js src/vat.js"), completed("src/tax.js -> src/vat.js")],
    },
    "when it makes a folder anew without one of its files, and names the folder": {
      work: [shell("old=$(mktemp -u); mv src $old; mkdir src; cp $old/{cart,tax}.js src"), completed("src/")],
    },
    "when it changes an untracked file and deletes another": {
      before: "echo 1 > a.txt; echo 1 > b.txt",
      flags: { "verify-command": "grep -q 2 a.txt && test ! -e b.txt" },
      work: [shell("echo 2 > a.txt; unlink b.txt"), completed("a.txt", "b.txt")],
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
    "when it follows a veto": { flags: TWO_ATTEMPTS, check: careful, work: [read, noChange(), fix, done] },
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
    "after a generator ran, and its output was read": {
      work: [shell("sh tools/stamp.sh && git diff src/version.js && cat src/version.js"), noChange()],
    },
    "after a generator ran, whatever the text of the commands, and the second opinion is told of its file": {
      work: [
        shell('sh tools/stamp.sh; grep -c "git checkout" tools/*; cp src/tax.js /tmp/t.js; sed -i s/8/9/ /tmp/t.js'),
        noChange(),
      ],
      also: ({ model }, { trace }) => {
        expect(trace.touched).toEqual(["src/version.js"]);
        expect(model.prompts("check")[0]).toMatch(/"src.version.js" ended with the content that it began with/);
      },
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
    "when another file is edited and put back within one command": {
      work: [shell(`sed -i s/0.08/0.1/ src/tax.js; sleep 1; ${TAX_BACK}`), noChange()],
    },
    "when that is done by a script that Codex wrote elsewhere": {
      work: [
        patch("*** Add File: /tmp/try.sh", `+echo 1 >> src/tax.js; sleep 1; ${TAX_BACK}`),
        shell("sh /tmp/try.sh"),
        noChange(),
      ],
    },
    "when that is done without naming the file": {
      work: [shell("sed -i s/0.08/0.1/ src/t*.js; sleep 1; git checkout -q ."), noChange()],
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
      work: [shell("echo 1 >> src/tax.js; git stash -q"), noChange()],
    },
    "when it is left on another branch": {
      code: "history_moved",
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
      code: "named_file_ignored",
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
    "when every command failed": { code: "no_command_ran", work: [shell("no-such-command"), noChange()] },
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
    "when the second opinion fails": {
      code: "second_opinion_failed",
      check: [refuse(400, { message: "Too long." })],
      work: [read, noChange()],
    },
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
    "at a usage limit in the second opinion": { code: "quota_exhausted", check: [usageLimit], work: [fix, done] },
    "when the key may not use the model": {
      code: "model_unavailable",
      work: [
        refuse(404, {
          code: "model_not_found",
          message: "The model `x` does not exist or you do not have access to it.",
        }),
      ],
    },
    "when the model lacks the effort": {
      code: "model_unavailable",
      work: [refuse(400, { message: "Unsupported value: 'max' is not supported with the 'm' model." })],
    },
    "at a usage limit after an edit": { code: "quota_exhausted", work: [fix, usageLimit] },
    "when the request is rejected": {
      code: "turn_failed",
      work: [refuse(400, { code: "context_length_exceeded", message: "The input is too long." })],
    },
  });
});
