// Wherever the checkout, the home folder and the caches lie, tools can write to them and nothing lasts.
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { stateOf } from "../support/leftovers.ts";
import { openLivedInDesk, WRECK_HOME, wreck } from "../support/lived-in.ts";
import { withMounts } from "../support/machines.ts";
import { patch, shell } from "../support/model.ts";
import { CART, completed, done, FIX, fix, SED_FIX } from "../support/project.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const USE_HOME = `grep -q warm ~/.cache/tool/entry; ${WRECK_HOME}; touch "$(mktemp)" /tmp/made-by-a-test`;

/** Codex and then `verify-command` run `script`, and nothing below `folder` but the fix is different afterwards. */
async function expectPrivate(desk, script, { folder = desk.home, flags = {}, ...options } = {}) {
  desk.model.play({ work: [wreck(`${script}; ${SED_FIX}`), done] });
  const others = () => Object.entries(stateOf(folder)).filter(([name]) => !name.endsWith(CART));
  const before = others();

  const { verdict, stderr } = await desk.run({
    ...options,
    flags: { ...flags, "verify-command": `set -e; ${script}` },
  });
  expect(verdict, stderr).toMatchObject({ proceed: true });
  expect(stderr).not.toContain("No overlay");
  desk.expectWrecked();
  expect(others()).toEqual(before);
}

test("a checkout inside the home folder", async () => {
  const desk = await openLivedInDesk({ before: "cp -a . ../home/shop" });
  await expectPrivate(desk, `${USE_HOME}; touch ../beside`, { cwd: `${desk.home}/shop` });
});

test("a checkout, a home and workspaces under /tmp", async () => {
  await expectPrivate(await openLivedInDesk({ parent: "/tmp" }), USE_HOME);
});

test("a checkout that is the home folder", async () => {
  const desk = await openLivedInDesk({ before: "mkdir .ssh; echo key > .ssh/id; echo .cache >> .git/info/exclude" });
  await expectPrivate(desk, "mkdir ~/.cache; test ! -e ~/.ssh/id", { env: { HOME: desk.repo }, folder: desk.repo });
});

test("a home that is reached through a link", async () => {
  const desk = await openLivedInDesk({ before: "ln -s home ../house" });
  await expectPrivate(desk, USE_HOME, { env: { HOME: `${desk.root}/house` } });
});

test("a cache folder that is a link to another disk", async () => {
  const desk = await openLivedInDesk({
    before: "mkdir ../disk; mv ../home/.cache ../disk; ln -s ../disk/.cache ../home",
  });
  await expectPrivate(desk, USE_HOME, { folder: `${desk.root}/disk` });
});

test("a linked worktree", async () => {
  const desk = await openLivedInDesk({ before: "git worktree add -q ../linked" });
  const script = "git commit -q --allow-empty -m Theirs; git branch theirs";
  await expectPrivate(desk, script, { cwd: `${desk.root}/linked`, folder: desk.repo });
});

test.each([
  ["is warm", "mkdir ../disk/go; echo warm > ../disk/go/entry", "grep -q warm $GOCACHE/entry"],
  ["is not there yet", "", "mkdir -p $GOCACHE"],
])("a cache that a variable has moved, and that %s", async (_, before, use) => {
  const desk = await openLivedInDesk({ before: `mkdir ../disk\n${before}` });
  const env = { GOCACHE: `${desk.root}/disk/go` };
  await expectPrivate(desk, `${use}; echo new > $GOCACHE/entry`, { env, folder: `${desk.root}/disk` });
});

test("verify-command installs a tool in a folder on PATH", async () => {
  const desk = await openLivedInDesk({ work: [fix, done], before: "mkdir -p ../home/go/bin" });
  const env = { PATH: `${desk.home}/go/bin:${process.env.PATH}` };
  const { verdict } = await desk.run({ env, flags: { "verify-command": "cp /bin/true ~/go/bin/lint && lint" } });
  expect(verdict).toMatchObject({ proceed: true });
  expect(fs.readdirSync(`${desk.home}/go/bin`)).toEqual([]);
});

// Root's overlays can write whoever the owner is. In a user namespace, other groups show as 65534 and cannot be used.
const otherGroup =
  process.getuid() !== 0 && process.getgroups().find((group) => ![process.getgid(), 65_534].includes(group));

describe.runIf(otherGroup)("an ordinary user with a second group", () => {
  test("has a cache below a folder of that group", async () => {
    const desk = await openLivedInDesk({ before: `mkdir -p ../home/work/temp; chgrp -R ${otherGroup} ../home/work` });
    await expectPrivate(desk, "mkdir $RUNNER_TEMP/uv", { env: { RUNNER_TEMP: `${desk.home}/work/temp` } });
  });

  test("gets a copy of a checkout that is shared with that group", async () => {
    const desk = await openLivedInDesk({ work: [fix, done], before: `chgrp -R ${otherGroup} .` });
    expect(await desk.run()).toMatchObject({ code: 0, stderr: expect.stringContaining("No overlay") });
    expect(fs.statSync(`${desk.repo}/${CART}`).gid).toBe(otherGroup);
  });
});

test("a command of Codex's that looks for an update, as npm does, goes on without the network", async () => {
  const look = `python3 -c 'import urllib.request as r; r.urlopen("http://updates.invalid")' || sleep 1`;
  const desk = await openLivedInDesk({ work: [wreck(look), fix, done] });
  await desk.run();
  desk.expectWrecked();
});

describe.each(["workspace-write", "danger-full-access"])("with %s, a home with a mount below it", (sandbox) => {
  test.each([
    ["a cache", "mount --bind ../home/.cache ../home/.cache"],
    ["a folder further down", "mkdir -p ../home/.cache/doc; mount -t tmpfs tmpfs ../home/.cache/doc"],
    ["a file", "touch ../home/.gitconfig; mount --bind ../home/.gitconfig ../home/.gitconfig"],
  ])("on %s", async (_, mount) => {
    const desk = await openLivedInDesk({ before: "echo secret > ../home/.netrc; ln -s .profile ../home/.bashrc" });
    const { command, seen } = await withMounts(mount, desk.repo);
    const isHidden = sandbox === "workspace-write" ? "test ! -s ~/.netrc" : "test -s ~/.netrc";
    const script = `grep -q mine ~/.bashrc; ${isHidden}; ${USE_HOME}`;
    await expectPrivate(desk, script, { command, folder: `${seen(desk.home)}/`, flags: { sandbox } });
  });
});

test("a runner, whose checkout and temporary folder lie inside the home folder", async () => {
  const script = 'mkdir ~/.m2; echo new > "$RUNNER_TEMP/made"; echo new > ../beside';
  const world = await openWorld({ work: [wreck(script), fix, done] });
  world.pull.thread("reviewer", FINDING);
  const home = `${world.root}/runner-1`;

  const { log, workspace } = await world.wake({
    env: { HOME: home },
    inputs: { "verify-command": `set -e; ${script}` },
  });
  expect(workspace).toContain(home);
  expect(log).not.toContain("No overlay");
  expect(world.onBranch(CART), log).toContain(FIX);
  expect(world.model.requests[1].outputs.join()).toContain("ALLDONE");
  expect(Object.keys(stateOf(home)).filter((name) => /\.m2|made|beside|rework-gate-run/.test(name))).toEqual([]);
});

test.each([".agents/skills/cart/SKILL.md", ".codex/prompts/cart.md", "tools/.agents/notes.md"])(
  "a finding on %s can be fixed",
  async (file) => {
    const desk = await openLivedInDesk({
      before: `mkdir -p $(dirname ${file}); echo 'Sum the prices.' > ${file}; git add ${file}`,
      work: [
        patch(`*** Update File: ${file}`, "@@", "-Sum the prices.", "+Sum the costs."),
        shell(`echo 'Start at 0.' >> ${file}`),
        completed(file),
      ],
    });
    expect((await desk.run({ flags: { path: file, line: "1" } })).verdict).toMatchObject({ proceed: true });
    expect(fs.readFileSync(`${desk.repo}/${file}`, "utf8")).toBe("Sum the costs.\nStart at 0.\n");
  },
);
