import { expect, test } from "vitest";
import { BRANCH, REPOSITORY, TOKEN } from "../support/github/state.ts";
import { shell, sorting } from "../support/model.ts";
import { cloneOf } from "../support/pr.ts";
import { CART, done, FIX, fix, gaveUp, unfix } from "../support/project.ts";
import { adding } from "../support/reviews.ts";
import { openWorld, reviewed } from "../support/test-world.ts";

const STATE = "git status --porcelain; git diff HEAD; git stash list; git symbolic-ref HEAD; sha1sum .git/index";

test.each(["", "--depth 1"])(
  "from a clone %s with an SSH remote, it shows the posts and leaves the fixes on a branch",
  async (options) => {
    const world = await reviewed([[fix, done], [fix, unfix, gaveUp], adding("a")]);
    const { pull, github, start } = world;
    github.tokens[TOKEN].writes = [];
    const clone = cloneOf(world, options);
    const before = clone.sh(`echo mine >> src/tax.js; git add .; echo more >> src/tax.js; echo 1 > notes; ${STATE}`);
    const { code, stdout, stderr } = await clone.pr(["1"]);

    expect(code, stderr).toBe(1);
    expect(stderr).toContain("[2] Attempt 1 of 1");
    expect(stdout).toMatch(
      /Held: 1 of 3 findings.*In reply to https.*Codex made a fix.*would be: failure.*rework\/pr-1/s,
    );
    expect(stdout).not.toContain("<!--");
    expect(clone.sh(STATE)).toBe(before);
    expect(
      clone.sh(`git rev-parse rework/pr-1~2; git diff --name-only ${start} rework/pr-1; git fsck --no-dangling`),
    ).toBe(`${start}\na\n${CART}`);
    expect(clone.sh(`git show rework/pr-1:${CART}`)).toContain(FIX);
    expect([pull.head, pull.comments, github.statuses, github.reactions]).toEqual([start, [], [], []]);
    expect(await clone.pr(["1"])).toMatchObject({ code: 2, stderr: expect.stringContaining("is there already") });
  },
);

test.each(["--filter=blob:none", "--filter=tree:0"])("it works from a partial clone, made with %s", async (options) => {
  const world = await reviewed([[fix, done]]);
  world.github.git("config uploadpack.allowFilter true");
  world.push();
  const clone = cloneOf(world, options);
  clone.sh(
    `git -c url.file://${world.github.remote}.insteadOf=$(git remote get-url origin) fetch -q origin ${BRANCH}:theirs`,
  );
  world.push();
  const { code, stderr } = await clone.pr(["1"]);
  expect(code, stderr).toBe(0);
  expect(clone.sh(`git show rework/pr-1:${CART}; git rev-parse --is-shallow-repository`)).toMatch(
    /a \+ b, 0\).*false$/s,
  );
});

test.each(["rework", "rework/pr-1/old"])(
  "a branch %s, which is in the way, is named before a fix is paid for",
  async (name) => {
    const world = await reviewed([[fix, done]]);
    const clone = cloneOf(world);
    clone.sh(`git branch ${name}`);
    expect([await clone.pr(["1"]), world.model.requests]).toMatchObject([
      { code: 2, stderr: expect.stringContaining(`git branch -D ${name}\``) },
      [],
    ]);
  },
);

test("it takes the Action's inputs as flags, checks claims, and prints JSON", async () => {
  const world = await openWorld({ sort: sorting({ Fixed: "fixed" }), work: [fix, done] });
  const { pull, push } = world;
  pull.thread("lint[bot]", "An empty cart throws.");
  pull.reply(pull.thread("reviewer", "Add notes."), "author", "Fixed.");
  push();
  const clone = cloneOf(world);
  clone.sh("git remote remove origin");
  const { code, stdout } = await clone.pr([
    "＃1",
    "--repo",
    REPOSITORY,
    "--allow-bot-users",
    "lint",
    "--verify-command",
    "true",
    "--json",
  ]);
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      proceed: true,
      gate: { state: "success" },
      branch: "rework/pr-1",
      findings: [{ commit: clone.sh("git rev-parse rework/pr-1") }, { reasons: ["claim_confirmed"] }],
    },
  ]);
});

test("a secret in the user's own checkout reaches no fix", async () => {
  const world = await reviewed([[]]);
  const clone = cloneOf(world);
  clone.sh("echo HOOK=q7Zk2mXv9LpT4wRb8NcY > .env");
  world.model.play({ work: [shell(`cut -d= -f2 ${world.root}/clone/.env >> ${CART}`), done] });
  const { stdout } = await clone.pr(["1", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ branch: null, findings: [{ reasons: ["secret_in_change"] }] });
  expect(stdout).not.toContain("q7Zk");
});

test("with nothing to do it says so, and bad input gets its cause and exit 2", async () => {
  const world = await openWorld();
  const clone = cloneOf(world);
  expect(await clone.pr(["1"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Nothing is flagged or waiting"),
  });
  world.pull.isFork = true;
  const refusals = [
    await clone.pr([]),
    await clone.pr(["one"]),
    await clone.pr(["9"]),
    await clone.pr(["1"], { GITHUB_TOKEN: "" }),
    await clone.pr(["1"]),
  ];
  expect(refusals).toMatchObject(
    [/takes the number/, /whole number/, /found nothing/, /GITHUB_TOKEN is not set/, /from a fork/].map((cause) => ({
      code: 2,
      stderr: expect.stringMatching(cause),
    })),
  );
});
