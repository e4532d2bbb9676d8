// Where no overlay can be mounted, a workspace is a copy of the checkout.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { obtainCodex } from "../../src/codex/binary.ts";
import { stateOf } from "../support/leftovers.ts";
import { openLivedInDesk, runaway, standstill, WRECK_CHECKOUT, wreck } from "../support/lived-in.ts";
import { WITHOUT_NAMESPACES, withMounts } from "../support/machines.ts";
import { meanwhile, shell } from "../support/model.ts";
import { CART, careful, completed, done, FIX, fix, gaveUp, noChange, read, SED_FIX } from "../support/project.ts";
import { CODEX, sh, writeScript } from "../support/system.ts";

const NOTICE = "each workspace is a copy of the checkout";
const IS_FIXED = `grep -q 'a + b, 0' ${CART}`;

/** Each gives the options for a run in `cwd`. */
const MACHINES = {
  "bwrap works, but the temporary folder is itself an overlay, as in Docker": async ({ root, scratch }, cwd) => {
    const layers = `mkdir ${root}/{lower,upper,work}; cd ${root}`;
    const mount = `mount -t overlay -o userxattr,lowerdir=lower,upperdir=upper,workdir=work overlay ${scratch}`;
    const { command, seen } = await withMounts(`${layers}; ${mount}; rmdir work/work`, cwd);
    return { command, seen };
  },
  "there are no namespaces, with danger-full-access": () => ({
    command: WITHOUT_NAMESPACES,
    flags: { sandbox: "danger-full-access" },
  }),
  "codex-path is a script that keeps its bwrap to itself": async ({ root }) => {
    const { binary, bwrap } = await obtainCodex({ path: CODEX, searchPath: "" });
    const folder = path.join(root, "codex/bin");
    sh(
      `mkdir -p ${folder}; for file in ${path.dirname(binary)}/* ${bwrap}; do cp -l $file ${folder} || cp $file ${folder}; done`,
      root,
    );
    const script = writeScript(`${root}/shims/codex`, `PATH=$PATH:${folder} exec ${folder}/codex "$@"`);
    return { flags: { "codex-path": script } };
  },
};

describe.each(Object.entries(MACHINES))("where %s", (_, machine) => {
  const open = async ({ folder = "repo", ...options } = {}) => {
    const desk = await openLivedInDesk(options);
    const cwd = path.join(desk.root, folder);
    const { seen, ...given } = await machine(desk, cwd);
    const here = ({ flags = {}, env = {} } = {}) => ({ ...given, cwd, env, flags: { ...given.flags, ...flags } });
    const run = async (more?) => {
      const result = await desk.run(here(more));
      expect(result.stderr).toContain(NOTICE);
      return result;
    };
    return { ...desk, cwd, run, launch: () => desk.launch(here()), state: () => desk.state(seen) };
  };

  test("a fix is verified, given a second opinion and merged with what the user saved meanwhile", async () => {
    const desk = await open({ check: careful });
    desk.model.play({ work: [fix, meanwhile(() => desk.sh(`sed -i '1i // mine' ${CART}`), done)] });
    const before = desk.state();

    const { verdict } = await desk.run({ flags: { "verify-command": `${IS_FIXED} && echo theirs > out/app` } });
    expect(verdict).toMatchObject({ outcome: "changed", proceed: true });
    expect(desk.sh(`sed -n '1p;4p' ${CART}`)).toBe(`// mine\n${FIX}`);
    expect(desk.state()).toEqual({ ...before, checkout: { ...before.checkout, [CART]: expect.any(String) } });
  });

  test("a proven no-change proceeds, and one after an edit that was put back does not", async () => {
    const desk = await open({ work: [read, noChange()] });
    expect((await desk.run()).verdict).toMatchObject({ outcome: "valid_zero_change", proceed: true });

    fs.rmSync(desk.evidence, { recursive: true });
    desk.model.play({ work: [shell(SED_FIX), shell(`git checkout ${CART}`), noChange()] });
    expect((await desk.run()).verdict).toMatchObject({ outcome: "reverted_or_ambiguous", proceed: false });
  });

  test("a fix that passes only with an ignored file of Codex's is held", async () => {
    const desk = await open({ work: [shell(`${SED_FIX}; touch out/seed`), done] });
    const { codes } = await desk.run({ flags: { "verify-command": `! ${IS_FIXED} || test -e out/seed` } });
    expect(codes).toEqual(["verify_failed"]);
  });

  test("a held run changes nothing, even through a link with an absolute path", async () => {
    const work = [wreck(`echo theirs > absolute; ${WRECK_CHECKOUT}`), gaveUp];
    const desk = await open({ work, before: "ln -s $PWD/src/tax.js absolute" });
    const before = desk.state();

    expect((await desk.run()).code).toBe(1);
    desk.expectWrecked();
    expect(desk.state()).toEqual(before);
  });

  test("SIGKILL leaves no change and no process", async () => {
    const desk = await open();
    const { step, reached } = standstill();
    desk.model.play({ work: [wreck(`${WRECK_CHECKOUT}; ${runaway(desk.scratch)}`), step] });
    const before = desk.state();

    const { child } = desk.launch();
    await reached;
    child.kill("SIGKILL");
    desk.expectWrecked();
    await expect.poll(() => desk.state(), { timeout: 30_000 }).toEqual(before);
  });

  test("in a linked worktree Codex can commit, and only its fix outlasts the run", async () => {
    const work = [wreck(`${SED_FIX}; git commit -qam Theirs; git branch theirs; git stash drop`), done];
    const desk = await open({ work, folder: "linked", before: "git worktree add -q ../linked" });
    const [before, linked] = [desk.state(), stateOf(desk.cwd)];

    expect((await desk.run({ flags: { "verify-command": IS_FIXED } })).verdict).toMatchObject({ proceed: true });
    desk.expectWrecked();
    expect(desk.state()).toEqual(before);
    expect(stateOf(desk.cwd)).toEqual({ ...linked, [CART]: expect.not.stringContaining(linked[CART]) });
  });

  test("an editable install leads to the copy's code, and its scripts to the copy's environment", async () => {
    const desk = await open({
      work: [shell("echo 'RATE = 2' > lib/rate.py"), completed("lib/rate.py")],
      before: `mkdir lib; echo 'RATE = 1' > lib/rate.py; git add lib; python3 -m venv --without-pip .venv
        echo $PWD/lib > $(echo .venv/lib/*/site-packages)/shop.pth
        printf '%s\\n' "#!$PWD/.venv/bin/python" 'import sys, rate' 'open(sys.prefix + "/installed", "w")' \\
          'assert rate.RATE == 1' > .venv/bin/check; chmod +x .venv/bin/check`,
    });
    const before = desk.state();

    const env = { PATH: `${desk.repo}/.venv/bin:${process.env.PATH}`, VIRTUAL_ENV: `${desk.repo}/.venv` };
    expect((await desk.run({ env, flags: { "verify-command": "check" } })).codes).toEqual(["verify_failed"]);
    expect(desk.state()).toEqual(before);
  });

  test("an ignored folder that cannot be read, such as a database's, does not stop the copy", async () => {
    const desk = await open({ work: [fix, done], before: "mkdir -m 0 out/database" });
    expect((await desk.run()).verdict).toMatchObject({ proceed: true });
    desk.sh("rmdir out/database");
  });
});

test("a version manager's script in place of Codex is no reason to fall back", async () => {
  const desk = await openLivedInDesk({ work: [fix, done] });
  const flags = {
    "codex-path": writeScript(`${desk.home}/shims/codex`, `exec ${CODEX} "$@"`),
    "verify-command": IS_FIXED,
  };
  const { verdict, stderr } = await desk.run({ flags });
  expect(verdict).toMatchObject({ proceed: true });
  expect(stderr).not.toContain(NOTICE);
});

test("without namespaces and with the sandbox asked for, the model is never called", async () => {
  const desk = await openLivedInDesk({ work: [fix, done] });
  expect((await desk.run({ command: WITHOUT_NAMESPACES })).codes).toEqual(["sandbox_unavailable"]);
  expect(desk.model.requests).toEqual([]);
});

test("a fix is written across a mount inside the checkout", async () => {
  const desk = await openLivedInDesk({ work: [fix, done] });
  const { command } = await withMounts("mount --bind src src", desk.repo);
  expect(await desk.run({ command })).toMatchObject({ code: 0, stderr: expect.stringContaining(NOTICE) });
  expect(desk.read(CART)).toContain(FIX);
});
