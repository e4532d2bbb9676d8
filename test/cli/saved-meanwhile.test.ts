// What the user does in the checkout while a rework runs.
import { once } from "node:events";
import http from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { stateOf } from "../support/leftovers.ts";
import { openLivedInDesk } from "../support/lived-in.ts";
import { meanwhile, shell } from "../support/model.ts";
import { CART, completed, done, FIX, fix, gaveUp, noChange, read, SED_FIX } from "../support/project.ts";

/** A `verify-command` that lasts until `deed` is done. */
async function waitingFor(deed) {
  const server = http.createServer((_, response) => response.end(String(deed())));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `node -e 'fetch("http://127.0.0.1:${server.address().port}")'`;
}

describe.each(["Codex's turn", "verify-command"])("during %s", (moment) => {
  /** `saved` is the checkout as the user left it. */
  const race = async ({ before = "", codex, files, user }) => {
    const desk = await openLivedInDesk({ before });
    let saved = null;
    const save = () => {
      if (!saved) desk.sh(user);
      saved ??= stateOf(desk.repo);
    };
    const isInTurn = moment === "Codex's turn";
    desk.model.play({ work: [shell(codex), isInTurn ? meanwhile(save, completed(...files)) : completed(...files)] });
    const result = await desk.run({ flags: { "verify-command": isInTurn ? "" : await waitingFor(save) } });
    return { ...result, desk, saved, now: stateOf(desk.repo) };
  };

  test("edits to other files are kept beside the fix", async () => {
    const user = `echo '// mine' >> src/tax.js; echo seven >> notes.txt; echo new > src/new.js; echo MODE=new > .env
      rm tools/stamp.sh; chmod +x src/version.js; mkdir drafts; ln -sfn src link; git commit -qam Mine`;
    const { verdict, desk, saved, now } = await race({ codex: SED_FIX, files: [CART], user });
    expect(verdict).toMatchObject({ proceed: true, diff: [{ path: CART }] });
    expect(desk.read(CART)).toContain(FIX);
    expect(now).toEqual({ ...saved, [CART]: now[CART] });
  });

  test("an edit to other lines of the fixed file is merged, and its permissions are kept", async () => {
    const user = `sed -i '1i // mine' ${CART}; chmod 750 ${CART}`;
    const { verdict, desk } = await race({ codex: SED_FIX, files: [CART], user });
    expect(verdict.proceed).toBe(true);
    expect(desk.sh(`stat -c %a ${CART}; sed -n '1p;4p' ${CART}`)).toBe(`750\n// mine\n${FIX}`);
  });

  const adds = { codex: `${SED_FIX}; mkdir lib; echo theirs > lib/sum.js`, files: [CART, "lib/sum.js"] };
  const edits = { codex: SED_FIX, files: [CART] };
  const removes = { codex: `${SED_FIX}; rm tools/stamp.sh`, files: [CART, "tools/stamp.sh"] };
  test.each([
    ["an edit to the same line", { ...edits, user: `sed -i 's/a + b)/b + a)/' ${CART}` }],
    ["removing the fixed file", { ...edits, user: `rm ${CART}` }],
    ["a link in place of the fixed file", { ...edits, user: `mv ${CART} cart.js; ln -s ../cart.js ${CART}` }],
    ["a link in place of its folder", { ...edits, user: "mv src source; ln -s source src" }],
    ["an edit to a file that the fix removes", { ...removes, user: "echo true >> tools/stamp.sh" }],
    ["a new file of the same name", { ...adds, user: "mkdir lib; echo mine > lib/sum.js" }],
    ["a file where the fix needs a folder", { ...adds, user: "echo mine > lib" }],
    ["a link where the fix needs a folder", { ...adds, user: "ln -s src lib" }],
    ["a folder where the fix needs a file", { ...adds, user: "mkdir -p lib/sum.js" }],
    [
      "moving a folder in that has a file of the same name",
      { ...adds, before: "mkdir drafts; echo mine > drafts/sum.js", user: "mv drafts lib" },
    ],
    [
      "an edit to the same line of an untracked file",
      { codex: `${SED_FIX}; sed -i s/one/1/ notes.txt`, files: [CART, "notes.txt"], user: "sed -i s/one/I/ notes.txt" },
    ],
  ])("%s is kept, and the fix is held with its patch", async (_, story) => {
    const { codes, desk, saved, now, stderr } = await race(story);
    expect(codes, stderr).toEqual(["checkout_changed"]);
    expect(now).toEqual(saved);
    expect(desk.saved("held.patch")).toContain(FIX);
  });

  test("a new file in a folder that the fix removes is kept", async () => {
    const { verdict, desk } = await race({
      ...removes,
      codex: `${SED_FIX}; rm -r tools`,
      user: "echo mine > tools/new.sh",
    });
    expect(verdict.proceed).toBe(true);
    expect(desk.sh("ls tools")).toBe("new.sh");
  });
});

test("an edit that is saved before Codex edits the same file is kept once, and is not judged as Codex's", async () => {
  const desk = await openLivedInDesk();
  desk.model.play({ work: [read, meanwhile(() => desk.sh(`echo '// mine' >> ${CART}`), fix), done] });
  expect((await desk.run()).verdict.proceed).toBe(true);
  expect(desk.sh(`tail -n 3 ${CART}`)).toBe(`${FIX}\n}\n// mine`);
  expect(desk.saved("attempt-1/final.patch")).not.toContain("// mine");
  expect(desk.model.prompts("check").join()).not.toContain("// mine");
});

test("an edit that is saved to another file of the pull request stays out of Codex's patch", async () => {
  const desk = await openLivedInDesk({
    before: "git tag base; echo 1 > added.txt; git add added.txt; git commit -qm Add added.txt",
  });
  const save = () => desk.sh("echo mine > added.txt");
  desk.model.play({ work: [read, meanwhile(save, shell("echo >> added.txt")), gaveUp] });
  await desk.run({ flags: { base: "base" } });
  expect(desk.saved("held.patch")).toMatch(/^ 1\n\+\n$/m);
  expect(desk.read("added.txt")).toBe("mine\n");
});

test("the finding's file and its folder keep their permissions and times in the workspace", async () => {
  const desk = await openLivedInDesk({ before: `chmod 750 src; chmod 440 ${CART}; touch -d @1000000 ${CART}` });
  desk.model.play({ work: [shell(`echo seen $(stat -c %a src) $(stat -c '%a %Y' ${CART})`), gaveUp] });
  expect((await desk.run()).verdict.outcome).toBe("no_change_unverified");
  expect(desk.model.requests.at(-1).outputs.join()).toContain("seen 750 440 1000000");
});

test.each([CART, "src/tax.js"])(
  "a fix that the user saves is not taken for Codex's when Codex then touches the file, with the finding on %s",
  async (path) => {
    const desk = await openLivedInDesk();
    const save = () => desk.sh(`content=$(sed 's/a + b)/a + b, 0)/' ${CART}); echo "$content" > ${CART}`);
    desk.model.play({ work: [read, meanwhile(save, shell(`sed -i s/nowhere/else/ ${CART}`)), done] });
    expect((await desk.run({ flags: { path, line: "1" } })).verdict.proceed).toBe(false);
    expect(desk.read(CART)).toContain(FIX);
  },
);

test("a folder keeps its permissions when the fix renames its only file", async () => {
  const work = [
    shell(`${SED_FIX}; mv tools/stamp.sh tools/mark.sh`),
    completed(CART, "tools/stamp.sh", "tools/mark.sh"),
  ];
  const desk = await openLivedInDesk({ work, before: "chmod 700 tools" });
  expect((await desk.run()).verdict.proceed).toBe(true);
  expect(desk.sh("stat -c %a tools; ls tools")).toBe("700\nmark.sh");
});

test.each([
  ["deletes the cited code", `sed -i 2d ${CART}`, noChange(), "checkout_changed"],
  ["switches branch under a proof", "git switch -qc other", noChange(), "checkout_changed"],
  ["switches branch under a fix", "git switch -qc other", done, "checkout_changed"],
  ["commits something else", "echo 1 > a; git add a; git commit -qm Mine", noChange(), "no_change_proven"],
])("when the user %s meanwhile, the verdict is what the checkout now calls for", async (_, user, last, code) => {
  const desk = await openDesk({ work: [] });
  desk.model.play({ work: [last === done ? fix : read, meanwhile(() => desk.sh(user), last)] });
  expect((await desk.run()).codes).toEqual([code]);
});
