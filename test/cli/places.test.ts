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
