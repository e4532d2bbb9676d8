import fs from "node:fs";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { BAD_GATEWAY } from "../support/github/server.ts";
import { BRANCH, TOKEN } from "../support/github/state.ts";
import { shell } from "../support/model.ts";
import { BUG, CART, done, FILES, FIX, fix, gaveUp, report } from "../support/project.ts";
import { findings, numbered } from "../support/reviews.ts";
import { sh, writeScript } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const NO_CODEX = { "openai-api-key": "", "codex-path": "/nowhere" };
const lastIn = (thread) => thread.comments.at(-1).body;
const recorded = (pull, field) => pull.ownComments.flatMap(({ body }) => recordIn(body)[field] ?? []);

async function reworkedWorld(work, { options = {}, job = {} } = {}) {
  const world = await openWorld({ work, ...options });
  const thread = world.pull.thread("reviewer", FINDING);
  await world.wake(job);
  return { ...world, thread, obey: (inputs = {}) => world.wake({ inputs: { ...NO_CODEX, ...inputs } }) };
}

test.each(["false", "true"])(
  "apply pushes the held patch from a new runner with no key, onto a branch that has moved on (sign-commits: %s)",
  async (sign) => {
    const halfDone = report("incomplete", { summary: "The tests are missing.", subject: "Start the sum at 0" });
    const { pull, thread, push, obey, gate, github, onBranch, commitsSince } = await reworkedWorld([fix, halfDone]);
    expect(lastIn(thread)).toContain("`/rework apply`");
    push(`sed -i '1s/lines)/lines = [])/' ${CART}`);
    const before = pull.head;

    pull.reply(thread, "maintainer", "/rework apply: good enough");
    expect({ pending: (await gate()).outputs.pending, gate: pull.gate }).toEqual({ pending: "1", gate: "failure" });
    const { code, outputs } = await obey({ "sign-commits": sign });
    await obey();

    expect({ code, head: outputs["head-sha"], gate: pull.gate }).toEqual({ code: 0, head: pull.head, gate: "success" });
    expect(commitsSince(before)).toHaveLength(1);
    expect(onBranch(CART)).toMatch(/lines = \[\].*, 0\)/s);
    expect(github.git(`log -1 --format=%s ${BRANCH}`)).toBe("Start the sum at 0");
    expect(recorded(pull, "applied")).toMatchObject([
      { by: "maintainer", reason: "good enough", findings: [thread.id], commit: pull.head },
    ]);
    expect(thread.comments.slice(3)).toMatchObject([{ body: expect.stringContaining(`Applied in ${pull.head}`) }]);
    expect(pull.requestedReviewers).toEqual(["reviewer"]);
  },
);

test("apply keeps line ends, bytes that are no text, modes, links and deletions", async () => {
  const odd =
    "printf 'a\\r\\n\\351 \\r\\n' > crlf.txt; printf '\\0\\377' > logo.bin; chmod +x tools/stamp.sh; ln -s src link; unlink src/version.js";
  const { pull, obey, github, push } = await reworkedWorld([shell(odd), gaveUp]);
  pull.comment("maintainer", "/rework apply");
  await obey();
  const applied = github.git(`rev-parse ${BRANCH}^{tree}`);

  push(`git read-tree -u --reset HEAD^; ${odd}; git commit -q --allow-empty -m 'By hand'`);
  expect(github.git(`rev-parse ${BRANCH}^{tree}`)).toBe(applied);
  expect(recorded(pull, "applied")).toHaveLength(1);
});

test("apply works for a review's body, and after a force-push has taken the old commits away", async () => {
  const { pull, wake, github, onBranch } = await openWorld({ work: [fix, gaveUp] });
  pull.review("reviewer", "CHANGES_REQUESTED", FINDING);
  await wake();
  const rewritten = github.git(`commit-tree -p main -m Rewritten ${BRANCH}^{tree}`);
  github.git(`update-ref refs/heads/${BRANCH} ${rewritten}; git gc -q --prune=now`);

  pull.comment("maintainer", "/rework apply");
  await wake({ inputs: NO_CODEX });
  expect(onBranch(CART)).toContain(FIX);
  expect(pull.gate).toBe("success");
});

test("a patch that holds a secret is not offered, and apply pushes nothing", async () => {
  const { pull, thread, obey } = await reworkedWorld([shell(`echo "// $(cat out/leak)" >> ${CART}`), done], {
    job: { before: `mkdir out; echo ${TOKEN} > out/leak` },
  });
  const before = pull.head;
  expect(lastIn(thread)).not.toContain("/rework apply");
  pull.reply(thread, "maintainer", "/rework apply");
  await obey();
  expect({ head: pull.head, gate: pull.gate }).toEqual({ head: before, gate: "failure" });
  expect(lastIn(thread)).toContain("No held patch is saved");
});

test("a patch that collides with a fix of the same run is not offered", async () => {
  const { pull, wake, onBranch } = await openWorld({
    work: numbered([
      [fix, done],
      [shell(`sed -i 's/a + b)/a + b, 1)/' ${CART}`), gaveUp],
    ]),
  });
  const [, held] = findings(2).map(({ body }) => pull.thread("reviewer", body));
  await wake();
  expect(onBranch(CART)).toContain(FIX);
  expect(pull.gate).toBe("failure");
  expect(lastIn(held)).toContain("/rework waive");
  expect(lastIn(held)).not.toContain("/rework apply");
});

test.each([
  [
    "a later commit changed the same line",
    ({ push }) => push(`sed -i 's/a + b/b + a/' ${CART}`),
    "collides with later changes to `src/cart.js`",
  ],
  [
    "a person has made the same change",
    ({ push }) => push(`sed -i 's/a + b)/a + b, 0)/' ${CART}`),
    "has that change already",
  ],
  [
    "the branch is protected",
    ({ github }) => writeScript(`${github.remote}/hooks/pre-receive`, "echo Protected branch; exit 1"),
    "Protected branch",
  ],
])("when %s, apply says so once and the flag stays", async (_, deed, answer) => {
  const world = await reworkedWorld([fix, gaveUp]);
  const { pull, thread, obey } = world;
  deed(world);
  const before = pull.head;
  pull.reply(thread, "maintainer", "/rework apply");
  await obey();
  const { outputs } = await obey();
  expect({ head: pull.head, gate: pull.gate, pending: outputs.pending }).toEqual({
    head: before,
    gate: "failure",
    pending: "0",
  });
  expect(thread.comments.slice(3)).toMatchObject([{ body: expect.stringContaining(answer) }]);
});

test("undo reverts the fix with a new commit, keeps later work, and leaves the thread to people", async () => {
  const { pull, thread, push, obey, github, onBranch } = await reworkedWorld([fix, done]);
  const fixed = pull.head;
  push(`sed -i '1s/lines)/lines = [])/' ${CART}`);
  pull.reply(thread, "reviewer", "/rework undo");
  await obey();
  const undone = pull.head;
  pull.reply(thread, "reviewer", "Please do this by hand.");
  const { code } = await obey();

  expect({ code, head: pull.head, gate: pull.gate }).toEqual({ code: 0, head: undone, gate: "success" });
  expect(onBranch(CART)).toContain(BUG);
  expect(onBranch(CART)).toContain("lines = []");
  expect(github.git(`log -1 --format=%B ${BRANCH}`)).toContain(`This reverts commit ${fixed}.`);
  expect(recorded(pull, "undone")).toMatchObject([{ by: "reviewer", findings: [thread.id], commit: undone }]);
});

test("undo finds a fix that has been rebased", async () => {
  const { pull, thread, obey, github, root, onBranch } = await reworkedWorld([fix, done]);
  sh(
    `git pull -q origin ${BRANCH}; git checkout -q main; echo 1 > later.txt; git add -A; git commit -qm Later
    git rebase -q main ${BRANCH}; git push -qf origin main ${BRANCH}`,
    `${root}/desk`,
  );
  github.git("gc -q --prune=now");
  const rebased = pull.head;
  pull.reply(thread, "reviewer", "/rework undo");
  await obey();

  expect(onBranch(CART)).toContain(BUG);
  expect(onBranch("later.txt")).toBe("1");
  expect(github.git(`log -1 --format=%B ${BRANCH}`)).toContain(`This reverts commit ${rebased}.`);
});

test("undo of a commit that two findings share takes it from both, and neither is reworked again", async () => {
  const script = [fix, done];
  const { pull, wake, model, onBranch, commitsSince } = await openWorld({ work: numbered([script, script]) });
  const threads = findings(2).map(({ body }) => pull.thread("reviewer", body));
  const start = pull.head;
  await wake();
  expect(commitsSince(start)).toHaveLength(1);
  const requests = model.requests.length;

  pull.reply(threads[1], "reviewer", "/rework undo");
  await wake();
  await wake();
  expect(onBranch(CART)).toContain(BUG);
  expect({ commits: commitsSince(start).length, requests: model.requests.length }).toEqual({ commits: 2, requests });
  expect(recorded(pull, "undone").map((each) => each.findings.toSorted())).toEqual([
    threads.map(({ id }) => id).sort(),
  ]);
});

test("undo in the conversation takes back every fix, one that was applied too, the latest first", async () => {
  const { pull, thread, model, wake, obey, github } = await reworkedWorld([fix, done]);
  model.play({ work: [shell(`sed -i 's/, 0)/, 0.0)/' ${CART}`), gaveUp] });
  pull.reply(thread, "reviewer", "No, I meant 0.0.");
  await wake();
  pull.reply(thread, "reviewer", "/rework apply");
  await obey();
  pull.comment("author", "/rework undo");
  await obey();
  expect(github.git(`diff ${BRANCH}~4 ${BRANCH}`)).toBe("");
  expect(recorded(pull, "undone")).toHaveLength(2);
});

test.each([
  ["apply", [fix, gaveUp], "applied"],
  ["undo", [fix, done], "undone"],
])("when the job dies after the push of %s, the next one records it and pushes nothing", async (verb, work, field) => {
  const { pull, thread, api, prepareJob, obey, commitsSince } = await reworkedWorld(work);
  const before = pull.head;
  pull.reply(thread, "maintainer", `/rework ${verb}`);
  const job = prepareJob({ inputs: NO_CODEX }).begin();
  api.intercept = ({ name }, serve) =>
    name === "issues/create-comment" && job.child.kill("SIGKILL") ? BAD_GATEWAY : serve();
  await job.finished;
  await obey();
  expect(commitsSince(before)).toHaveLength(1);
  expect(recorded(pull, field)).toMatchObject([{ commit: pull.head }]);
  expect(pull.gate).toBe("success");
});

test("one job applies a patch, then reworks what waits at the lines where that has left it, outdated or not", async () => {
  const header = shell(`sed -i '1i // The cart.' ${CART}; sed -i 's/0.08/0.1/' src/tax.js`);
  const { pull, thread, model, wake, onBranch, api } = await reworkedWorld([header, gaveUp]);
  model.play({ work: [shell("echo 1 > a.js"), report("completed", { changed_files: ["a.js"] })] });
  pull.reply(thread, "maintainer", "/rework apply");
  pull.thread("reviewer", `\`\`\`suggestion\n${FIX}\n\`\`\``);
  pull.thread("reviewer", "Add a.js.", { path: "src/tax.js", line: 1 });
  // GitHub's second read lags behind the push.
  const reads = [];
  api.intercept = async ({ name }, serve) =>
    name === "graphql" && reads.push(await serve()) ? reads.at(reads.length === 2 ? 0 : -1) : serve();
  await wake();
  expect(onBranch(CART)).toBe(`// The cart.\n${FILES[CART].replace(BUG, FIX).trimEnd()}`);
  expect({ added: onBranch("a.js"), gate: pull.gate }).toEqual({ added: "1", gate: "success" });
});

test("the audit counts a fix that was applied and then undone", async () => {
  const { pull, thread, obey, wake } = await reworkedWorld([fix, gaveUp]);
  for (const verb of ["apply", "undo"]) {
    pull.reply(thread, "maintainer", `/rework ${verb}`);
    await obey();
  }
  const { outputs } = await wake({ inputs: { mode: "audit" } });
  const audit = JSON.parse(fs.readFileSync(`${outputs["report-dir"]}/audit.json`, "utf8"));
  expect(audit).toMatchObject({ applied: 1, undone: 1 });
});
