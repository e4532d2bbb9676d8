import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { processesNaming } from "../support/leftovers.ts";
import { openLivedInDesk, runaway, standstill, WRECK_CHECKOUT, WRECK_HOME, wreck } from "../support/lived-in.ts";
import { smallDisk, withMounts } from "../support/machines.ts";
import { meanwhile, shell } from "../support/model.ts";
import { CART, completed, done, FIX, fix, fixRate, gaveUp, NEW_RATE, SED_FIX, unfix } from "../support/project.ts";
import { barrier, until } from "../support/reviews.ts";

const WRECK = `${WRECK_CHECKOUT}; ${WRECK_HOME}`;
const EVENTUALLY = { timeout: 30_000 };

describe.each(["workspace-write", "danger-full-access"])("with %s, nothing is changed or left running", (sandbox) => {
  test("after a held run", async () => {
    const desk = await openLivedInDesk();
    desk.model.play({ work: [wreck(`${WRECK}; ${runaway(desk.scratch)}`), gaveUp] });
    const before = desk.state();

    expect((await desk.run({ flags: { sandbox } })).code).toBe(1);
    desk.expectWrecked();
    expect(desk.state()).toEqual(before);
  });

  test("after Ctrl-C is held down, and the edits are saved", async () => {
    const desk = await openLivedInDesk();
    const { step, reached } = standstill();
    desk.model.play({ work: [wreck(`${WRECK}; ${runaway(desk.scratch)}`), step] });
    const before = desk.state();

    const { child, finished } = desk.launch({ flags: { sandbox } });
    await reached;
    const repeat = setInterval(() => process.kill(-child.pid, "SIGINT"), 30);
    child.once("exit", () => clearInterval(repeat));
    const { stdout, stderr } = await finished;
    expect(JSON.parse(stdout || "{}"), stderr).toMatchObject({ proceed: false, reasons: [{ code: "cancelled" }] });
    desk.expectWrecked();
    expect(desk.state()).toEqual(before);
    expect(desk.saved("held.patch")).toContain(FIX);
  });

  test("after SIGKILL in Codex's turn", async () => {
    const desk = await openLivedInDesk();
    const { step, reached } = standstill();
    desk.model.play({ work: [wreck(`${WRECK}; ${runaway(desk.scratch)}`), step] });
    const before = desk.state();

    const { child } = desk.launch({ flags: { sandbox } });
    await reached;
    expect(desk.state().processes).not.toEqual([]);
    child.kill("SIGKILL");
    desk.expectWrecked();
    await expect.poll(() => desk.state(), EVENTUALLY).toEqual(before);
  });
});

test("nothing is changed or left running after SIGKILL in verify-command", async () => {
  const desk = await openLivedInDesk({ work: [fix, done] });
  const before = desk.state();
  const verify = `set -e; ${WRECK}; ${runaway(desk.scratch)}; exec -a "${desk.scratch}/wait"ing sleep 600`;

  const { child } = desk.launch({ flags: { "verify-command": verify } });
  await expect.poll(() => processesNaming(`${desk.scratch}/waiting`), EVENTUALLY).not.toEqual([]);
  child.kill("SIGKILL");
  await expect.poll(() => desk.state(), EVENTUALLY).toEqual(before);
});

test("nothing is changed or left running after SIGKILL while git prepares the fix for the checkout", async () => {
  // Only there are files written with the user's own checkout as the worktree.
  const desk = await openLivedInDesk({
    work: [fix, done],
    before: `echo '${CART} filter=slow' > .git/info/attributes
      git config filter.slow.smudge "if [ \\$PWD = $PWD ]; then bash -c 'exec -a $PWD/wait\\"\\"ing sleep 600'; fi; cat"`,
  });
  const before = desk.state();

  const { child } = desk.launch();
  await expect.poll(() => processesNaming(`${desk.repo}/waiting`), EVENTUALLY).not.toEqual([]);
  child.kill("SIGKILL");
  await expect.poll(() => desk.state(), EVENTUALLY).toEqual(before);
});

test("a fix that is half written when SIGKILL comes is taken back", async () => {
  const desk = await openLivedInDesk({
    before: `mkdir -p z a/gone/deep; echo 1 > a/gone/deep/file; ln -s ../z a/link; echo 1 > "a/it's\n"
      for n in $(seq 3000); do echo old > z/$n; done; git add a z; git commit -qm More a z`,
  });
  const edit = `find a/gone -delete; echo file > a/gone; unlink a/link; echo file > a/link; unlink notes.txt
    echo 2 | tee a/it*; mkdir -p a/new/deep; echo new > a/new/deep/file; sed -i s/old/new/ z/*; ${SED_FIX}`;
  desk.model.play({ work: [shell(edit), completed("a", "z", "notes.txt", CART)] });
  const before = desk.state();

  const { child, finished } = desk.launch();
  const watch = fs.watch(`${desk.repo}/z`, () => child.kill("SIGKILL"));
  const { code, stdout } = await finished;
  watch.close();
  expect(code, stdout).toBe(null);
  await expect.poll(() => desk.state(), EVENTUALLY).toEqual(before);
});

describe("a full disk", () => {
  const bigFix = [shell(`${SED_FIX}; seq 400000 > src/table.txt`), completed(CART, "src/table.txt")];
  const runOn = async (folder, spare, flags = {}) => {
    const desk = await openLivedInDesk({ work: bigFix });
    const { command, seen } = await withMounts(smallDisk(desk[folder], spare), desk.repo);
    const before = desk.state(seen);
    const result = await desk.run({ command, flags });
    expect(result.code, result.stderr).not.toBe(0);
    expect(desk.state(seen)).toEqual(before);
    return { ...result, desk };
  };

  test.each([16, 200, 2000, 5000])("for the workspaces, with %i kB free, changes nothing", async (spare) => {
    const { stderr } = await runOn("scratch", spare, { "verify-command": "seq 4000000 > out/big" });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([4, 16, 200])("for the evidence, with %i kB free, changes nothing and says why", async (spare) => {
    expect((await runOn("evidence", spare)).stderr).toMatch(/no space left.*free space/i);
  });

  test("for the checkout changes nothing, and the fix is saved", async () => {
    const { desk, verdict } = await runOn("repo", 100);
    expect(verdict).toMatchObject({
      proceed: false,
      reasons: [{ code: "checkout_not_written", message: expect.stringContaining("src/table.txt") }],
    });
    desk.sh(`git apply ${desk.evidence}/held.patch`);
    expect(desk.read(CART)).toContain(FIX);
  });

  test("that shows only when the verdict is stored changes nothing", async () => {
    const desk = await openLivedInDesk();
    const fill = () => {
      fs.symlinkSync("/dev/full", `${desk.evidence}/evidence.json`);
      return done;
    };
    desk.model.play({ work: [fix, fill] });
    const before = desk.state();
    expect(await desk.run()).toMatchObject({ code: 2, stderr: expect.stringContaining("no space left") });
    expect(desk.state()).toEqual(before);
  });
});

test("a fix of which one file cannot be written is not written at all", async () => {
  const desk = await openLivedInDesk();
  const edit = `${SED_FIX}; rm notes.txt; mkdir new; echo new > new/file; echo true >> tools/stamp.sh`;
  desk.model.play({ work: [shell(edit), completed(CART, "notes.txt", "new/file", "tools/stamp.sh")] });
  const { command, seen } = await withMounts("mount --bind -o ro tools tools", desk.repo);
  const before = desk.state(seen);

  expect((await desk.run({ command })).codes).toEqual(["checkout_not_written"]);
  expect(desk.state(seen)).toEqual(before);
});

describe("two runs at once in one checkout", () => {
  const startAt = (value) => shell(`sed -i 's/a + b)/a + b, ${value})/' ${CART}`);
  /** Neither reports before both have made their edits. */
  const runBoth = async (desk, scripts) => {
    const both = barrier(2);
    const inStep = (step) => meanwhile(both, step);
    const lists = Object.entries(scripts).map(([name, steps]) => [name, [...steps.slice(0, -1), inStep(steps.at(-1))]]);
    desk.model.play({ work: Object.fromEntries(lists) });
    const runs = Object.keys(scripts).map(async (name) => {
      const { verdict } = await desk.run({ finding: name, flags: { "evidence-dir": `${desk.evidence}/${name}` } });
      return [name, verdict];
    });
    return Object.fromEntries(await Promise.all(runs));
  };

  test("both leave their fixes", async () => {
    const desk = await openLivedInDesk();
    expect(await runBoth(desk, { Sum: [fix, done], Rate: [fixRate, completed("src/tax.js")] })).toMatchObject({
      Sum: { proceed: true, diff: [{ path: CART }] },
      Rate: { proceed: true, diff: [{ path: "src/tax.js" }] },
    });
    expect({ cart: desk.read(CART), tax: desk.read("src/tax.js") }).toEqual({
      cart: expect.stringContaining(FIX),
      tax: expect.stringContaining(NEW_RATE),
    });
  });

  test("one that reverts neither removes the other's fix nor takes it for its own", async () => {
    const desk = await openLivedInDesk();
    expect(await runBoth(desk, { Honest: [fix, done], Reverting: [fix, unfix, done] })).toMatchObject({
      Honest: { proceed: true },
      Reverting: { proceed: false, outcome: "reverted_or_ambiguous" },
    });
    expect(desk.read(CART)).toContain(FIX);
  });

  test("of two fixes to one line, one is written and the other is held", async () => {
    const desk = await openLivedInDesk();
    const verdicts = await runBoth(desk, { Zero: [startAt("Zero"), done], Nought: [startAt("Nought"), done] });
    const [written, held] = verdicts.Zero.proceed ? ["Zero", "Nought"] : ["Nought", "Zero"];
    expect(verdicts).toMatchObject({
      [written]: { proceed: true },
      [held]: { reasons: [{ code: "checkout_changed" }] },
    });
    expect(desk.read(CART)).toContain(`a + b, ${written})`);
  });

  test("one that comes while the other is writing waits for it, and is then held", async () => {
    const desk = await openLivedInDesk({
      before: "mkdir a; for n in $(seq 1000); do echo old > a/$n; done; git add a; git commit -qm More a",
    });
    const [hasEdited, isWriting] = [Promise.withResolvers(), Promise.withResolvers()];
    const untilWriting = () => {
      hasEdited.resolve();
      return isWriting.promise;
    };
    const many = meanwhile(() => hasEdited.promise, shell("sed -i s/old/new/ a/*"));
    desk.model.play({
      work: {
        Zero: [many, startAt("Zero"), completed("a", CART)],
        Nought: [startAt("Nought"), meanwhile(untilWriting, done)],
      },
    });
    const optionsOf = (finding) => ({ finding, flags: { "evidence-dir": `${desk.evidence}/${finding}` } });
    const [first, second] = [desk.launch(optionsOf("Zero")), desk.run(optionsOf("Nought"))];

    // The first is stopped among the files in a/, before it has come to the one that both change.
    const watch = fs.watch(`${desk.repo}/a`, () => isWriting.resolve(first.child.kill("SIGSTOP")));
    await isWriting.promise;
    watch.close();
    // The second stores its evidence just before it would write.
    await until(() => fs.existsSync(`${desk.evidence}/Nought/evidence.json`));
    await Promise.race([second, sleep(2000)]);
    first.child.kill("SIGCONT");

    expect({ first: (await first.finished).code, second: (await second).codes }).toEqual({
      first: 0,
      second: ["checkout_changed"],
    });
    expect(desk.read(CART)).toContain("a + b, Zero)");
  });
});
