// Work that is finished is delivered, whatever becomes of the rest.
import fs from "node:fs";
import { expect, test } from "vitest";
import { BAD_GATEWAY } from "../support/github/server.ts";
import { BRANCH } from "../support/github/state.ts";
import { hang, meanwhile, shell, TOKENS_PER_ANSWER } from "../support/model.ts";
import { BUG, CART, completed, done, fix, gaveUp, judging, lenient } from "../support/project.ts";
import { adding, entriesOf, findings, numbered, setRate, TAX, until, verdictsOf } from "../support/reviews.ts";
import { FINDING, openWorld, reviewed } from "../support/test-world.ts";

const FIXED = "change_accounted_for";
/** Finished findings wait 15 s. */
const ONE_MINUTE = { "timeout-minutes": "1" };

test("when seven of eight are done and one runs on, the seven are delivered, and a cancel loses only the eighth", async () => {
  const { pull, prepareJob, wake, model, commitsSince, start } = await reviewed([
    ...[..."abcdefg"].map(adding),
    [hang],
  ]);
  const job = prepareJob({ inputs: ONE_MINUTE }).begin();
  await until(() => pull.threads[6].comments.length === 2 && pull.gate === "pending");
  job.child.kill("SIGINT");
  await job.finished;
  expect({ commits: commitsSince(start).length, gate: pull.gate }).toEqual({ commits: 7, gate: "pending" });
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining("Codex is still at work") }]);

  model.play({ work: adding("h") });
  model.requests.length = 0;
  await wake();
  expect({ prompts: model.prompts().length, gate: pull.gate }).toEqual({ prompts: 1, gate: "success" });
});

test.each([
  ["its rework", (late) => ({ scripts: [adding("a"), [meanwhile(late, shell("echo 1 > b")), completed("b")]] })],
  [
    "its second opinion",
    (late) => ({
      scripts: [adding("a"), adding("b")],
      check: { "Finding 2": [(thread) => late().then(() => lenient[0](thread))], "": lenient },
    }),
  ],
  [
    "its retry",
    (late) => ({
      scripts: [adding("a"), [...adding("x"), meanwhile(late, shell("mv x b")), completed("b")]],
      inputs: { "verify-command": "! ls x", "max-attempts": "2" },
    }),
  ],
])("a finding that is slow in %s follows in a second push of the same job", async (_, situation) => {
  const { scripts, check, inputs } = situation(() => until(() => pull.comments.length > 0));
  const { pull, wake, github } = await reviewed(scripts, { check });
  const { outputs } = await wake({ inputs: { "timeout-minutes": "0.5", ...inputs } });
  expect({ pushes: github.pushes.length, verdicts: verdictsOf(pull), gate: pull.gate }).toEqual({
    pushes: 2,
    verdicts: [FIXED, FIXED],
    gate: "success",
  });
  expect(github.git(`ls-tree --name-only ${BRANCH} a b x`)).toBe("a\nb");
  expect([JSON.parse(outputs.records).length, github.checkRuns.at(-1).output.annotations.length]).toEqual([2, 2]);
  expect(pull.requestedReviewers).toEqual(["reviewer"]);
});

test("a fix that was redone on another waits for that one's slow second opinion, and is not made a third time", async () => {
  const remark = (words) => [shell(`sed -i '1s|$| // ${words}|' ${TAX}`), completed(TAX)];
  const often = (words) => Array(4).fill(remark(words)).flat();
  const slowly = (thread) => until(() => pull.comments.length > 0).then(() => lenient[0](thread));
  const { pull, wake, model, onBranch } = await reviewed([often("one"), often("two"), [gaveUp]], {
    check: { "Finding 1": [slowly], "": lenient },
  });
  await wake({ inputs: { "timeout-minutes": "0.7", "max-attempts": "1" } });
  expect(verdictsOf(pull).toSorted()).toEqual([FIXED, FIXED, "reported_incomplete"]);
  expect(onBranch(TAX).match(/\/\/ (one|two)/g)).toHaveLength(2);
  // Two requests for each fix and for the one redo, and one for the finding that is given up.
  expect(model.requests.filter(({ role }) => role === "work")).toHaveLength(7);
});

test("a late fix cannot take back one that has been pushed", async () => {
  const late = () => until(() => pull.comments.length > 0);
  const [change, report] = setRate(10);
  const check = { "Finding 1": judging(({ code }) => code.includes("= 60;"), TAX), "": lenient };
  const { pull, wake, onBranch } = await reviewed([setRate(60), [meanwhile(late, change), report, change, report]], {
    check,
  });
  await wake({ inputs: { "timeout-minutes": "0.5" } });
  expect({ verdicts: verdictsOf(pull), gate: pull.gate }).toEqual({ verdicts: [FIXED, "fix_undone"], gate: "failure" });
  expect(onBranch(TAX)).toContain("RATE = 60;");
});

test.each([
  ["a 422", { status: 422, headers: {}, body: "" }],
  ["502s", BAD_GATEWAY],
])("when the check run and the request for review get %s, only they are lost, now and later", async (_, answer) => {
  const { pull, wake, api } = await reviewed([adding("a")]);
  api.intercept = ({ name }, serve) => (/checks.create|request-reviewers/.test(name) ? answer : serve());
  const { code, log } = await wake();
  expect({ code, posts: pull.threads[0].comments.length, gate: pull.gate }).toEqual({
    code: 0,
    posts: 2,
    gate: "success",
  });
  expect(log).toMatch(/::warning::GitHub failed to create the check run/);
  expect((await wake()).code).toBe(0);
});

test("a reply that GitHub fails to take does not cost the others theirs, and the next event posts it", async () => {
  const { pull, wake, api } = await reviewed([adding("a"), adding("b")]);
  const posts = () => pull.threads.map(({ comments }) => comments.length);
  api.intercept = ({ name, body }, serve) =>
    (name.includes("create-reply") || body.includes("ThreadReply")) && body.includes(pull.threads[0].id)
      ? BAD_GATEWAY
      : serve();
  await wake();
  expect(posts()).toEqual([1, 2]);
  api.intercept = (_, serve) => serve();
  await wake();
  expect(posts()).toEqual([2, 2]);
});

test("a run whose record is too long for one comment is published in parts, and is not paid for again", async () => {
  const folder = Array(12).fill("長".repeat(70)).join("/");
  const { pull, wake, model, github } = await openWorld({ work: [gaveUp], files: { [`${folder}/a.js`]: "1\n" } });
  const threads = findings(26).map((finding) => ({ ...finding, path: `${folder}/a.js`, line: null }));
  pull.review("reviewer", "COMMENTED", "", threads);
  const { code, outputs } = await wake();

  expect({ code, pending: outputs.pending, entries: entriesOf(pull).length }).toEqual({
    code: 0,
    pending: "0",
    entries: 26,
  });
  expect(pull.comments.length).toBeGreaterThan(1);
  for (const [index, { body }] of pull.comments.entries())
    expect(body).toContain(`Held: 26 of 26 findings. A person must act. (${index + 1} of ${pull.comments.length})`);
  expect([pull.threads.every(({ comments }) => comments.length === 2), github.checkRuns.length]).toEqual([true, 1]);
  await wake();
  expect(model.requests).toHaveLength(26);
});

test("a finding that is redone after a collision has only the time that it has left", async () => {
  const [change, report] = setRate(10);
  const slowly = meanwhile(() => new Promise((done) => setTimeout(done, 7000)), change);
  const [first, ...rest] = setRate(60);
  const alongside = meanwhile(() => until(() => model.requests.length > 2), first);
  const { pull, wake, model } = await reviewed([
    [alongside, ...rest],
    [slowly, report, slowly, report],
  ]);
  await wake({ inputs: { "timeout-minutes": "0.22" } });
  expect(verdictsOf(pull)).toEqual([FIXED, "timed_out"]);
});

test("a finding is not redone after a collision if that would pass max-tokens", async () => {
  const { pull, wake, model } = await reviewed([setRate(60), [...setRate(10), ...setRate(10)]]);
  const { outputs } = await wake({ inputs: { "max-tokens": String(8 * TOKENS_PER_ANSWER.total_tokens) } });
  expect(model.requests.length).toBeLessThanOrEqual(8);
  expect({ verdicts: verdictsOf(pull), pending: outputs.pending }).toEqual({ verdicts: [FIXED], pending: "1" });
  expect(pull.comments[0].body).toContain("`max-tokens`");
});

test("when verify-command fails once by chance, the retry runs it again", async () => {
  const { pull, wake, api } = await reviewed([[fix, done]]);
  // It asks the stand-in for GitHub, which here refuses only the first time.
  let runs = 0;
  api.intercept = ({ name }, serve) => (name === "luck" ? { status: runs++ === 0 ? 500 : 200, body: "" } : serve());
  const command = `node -e 'fetch("${api.url}/luck").then(({ ok }) => process.exit(ok ? 0 : 1))'`;
  await wake({ inputs: { "verify-command": command, "max-attempts": "2" } });
  expect(entriesOf(pull)[0].attempts.map(({ reasons }) => reasons[0])).toEqual(["verify_failed", FIXED]);
});

test("a fix that cannot be checked out is held, and the others of its review are delivered", async () => {
  const unfit = [shell("echo 'b filter=broken' > .gitattributes; echo 1 > b"), completed("b", ".gitattributes")];
  const { pull, wake } = await reviewed([adding("a"), unfit, adding("c")]);
  const before =
    "git config filter.broken.clean cat; git config filter.broken.smudge false; git config filter.broken.required true";
  await wake({ before });
  expect(verdictsOf(pull)).toEqual([FIXED, "rework_error", FIXED]);
});

test("an error of the gate's own in one finding holds that finding, and no other", async () => {
  const { pull, prepareJob, model } = await reviewed([]);
  const { begin, temp } = prepareJob({ inputs: { "max-parallel": "1" } });
  const evidence = () => `${temp}/${fs.readdirSync(temp).find((name) => name.startsWith("rework-gate-evidence"))}`;
  const spoil = () => fs.writeFileSync(`${evidence()}/finding-02/attempt-1`, "");
  model.play({ work: numbered([[meanwhile(spoil, shell("echo 1 > a")), completed("a")], adding("b"), adding("c")]) });
  pull.review("reviewer", "COMMENTED", "", findings(3));
  expect((await begin().finished).code).toBe(0);
  expect(verdictsOf(pull)).toEqual([FIXED, "rework_error", FIXED]);
});

test("when the fetch for an undo fails, the job says why, and the next event tries again", async () => {
  const { pull, wake, api, push, onBranch } = await openWorld({ work: [fix, done] });
  const thread = pull.thread("reviewer", FINDING);
  await wake();
  push();
  pull.reply(thread, "reviewer", "/rework undo");
  api.intercept = ({ name }, serve) => (name === "git git-upload-pack" ? BAD_GATEWAY : serve());
  expect((await wake()).errors).toEqual([expect.stringMatching(/cannot be fetched.*502.*next event tries again/)]);
  expect({ gate: pull.gate, posts: thread.comments.length }).toEqual({ gate: "pending", posts: 3 });

  api.intercept = (_, serve) => serve();
  await wake();
  expect(onBranch(CART)).toContain(BUG);
});
