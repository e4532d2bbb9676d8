// `mode: work` with a token that only reads, then `mode: publish` on another runner.
import fs from "node:fs";
import { expect, test } from "vitest";
import { savedReworksIn } from "../../src/gate/saved-rework.ts";
import { ACTIONS_BOT, BRANCH } from "../support/github/state.ts";
import { hang, meanwhile, shell, usageLimit } from "../support/model.ts";
import { CART, completed, done, FIX, fix, gaveUp, noChange, read, SED_FIX, unfix } from "../support/project.ts";
import { adding, entriesOf, setRate, TAX, until, verdictsOf } from "../support/reviews.ts";
import { API_KEY, everyFileIn, sh, writeScript } from "../support/system.ts";
import { reviewed } from "../support/test-world.ts";

const FIXED = "change_accounted_for";
const READ_ONLY = "ghs_readOnlyToken0123456789";
const NO_CODEX = { "openai-api-key": "", "responses-api-endpoint": "", "codex-path": "/nowhere" };

async function twoJobs(scripts, options?) {
  const world = await reviewed(scripts, options);
  const { github, pull, api, prepareJob, root } = world;
  github.tokens[READ_ONLY] = { login: ACTIONS_BOT, writes: [] };
  const prepareWork = (job = {}) =>
    prepareJob({ ...job, inputs: { mode: "work", "github-token": READ_ONLY, ...job.inputs } });
  let copies = 0;
  /** As an artifact: the copy is all that is left of the job. */
  const download = ({ outputs }) => {
    const copy = `${root}/results-${++copies}`;
    fs.cpSync(outputs["results-dir"], copy, { recursive: true });
    return copy;
  };
  return {
    ...world,
    prepareWork,
    download,
    work: async (job?) => download(await prepareWork(job).begin().finished),
    publish: (folder, { inputs = {}, checkout = false } = {}) =>
      world.wake({ checkout, inputs: { mode: "publish", "results-dir": folder, ...NO_CODEX, ...inputs } }),
    written: () => structuredClone([pull.head, pull.comments, pull.threads, github.statuses, github.checkRuns]),
    writes: () => api.requests.filter(({ name, body }) => /create|request-/.test(name) || body.includes("mutation")),
  };
}

test.each([
  ["no checkout", { checkout: false }],
  ["a checkout of the base", { checkout: "main" }],
  ["sign-commits", { inputs: { "sign-commits": "true" } }],
])("the work writes nothing, a publisher with %s delivers it, and publishing again changes nothing", async (_, job) => {
  const renaming = [shell(`mv ${TAX} src/vat.js`), completed(TAX, "src/vat.js")];
  const scripts = [renaming, setRate(0.1), [read, noChange()], [fix, unfix, gaveUp], [fix, gaveUp], setRate(0.1)];
  const { pull, github, model, prepareWork, download, publish, written, writes, start, onBranch, commitsSince } =
    await twoJobs(scripts);
  const worked = await prepareWork({ before: "echo dirt >> src/version.js" }).begin().finished;
  expect(worked).toMatchObject({ code: 0, outputs: { outcome: "reverted_or_ambiguous", proceed: "false" } });
  expect({ writes: writes(), pushes: github.pushes }).toEqual({ writes: [], pushes: [] });
  expect(model.prompts()[0]).toContain('Title: "Add subtotal"');

  const folder = download(worked);
  fs.rmSync(`${worked.workspace}/../../..`, { recursive: true });
  model.close();
  expect(await publish(folder, job)).toMatchObject({ code: 0, outputs: { "head-sha": pull.head, pending: "0" } });
  const commits = commitsSince(start);
  expect(entriesOf(pull)).toMatchObject([
    { reasons: [FIXED], commit: commits[0] },
    { reasons: [FIXED], commit: commits[1] },
    { reasons: ["no_change_proven"] },
    { outcome: "reverted_or_ambiguous" },
    { reasons: ["reported_incomplete"] },
    { reasons: [FIXED], commit: commits[1] },
  ]);
  expect([onBranch("src/vat.js"), onBranch("src/version.js")].join()).toMatch(/RATE = 0.1;.*"1";$/s);
  expect({ comments: pull.comments.length, checks: github.checkRuns.length, gate: pull.gate }).toEqual({
    comments: 1,
    checks: 1,
    gate: "failure",
  });
  expect(String(savedReworksIn(pull.threads[4].comments[1].body)[0].patch)).toContain(`+${FIX}`);

  const before = written();
  expect((await publish(folder, job)).code).toBe(0);
  expect(written()).toEqual(before);
});

test("results that are published again do not answer a later request in their thread", async () => {
  const { pull, work, publish } = await twoJobs([[read, noChange()]]);
  const folder = await work();
  await publish(folder);
  pull.reply(pull.threads[0], "reviewer", "/rework No, it throws.");
  await publish(folder);
  expect({ entries: entriesOf(pull).length, gate: pull.gate }).toEqual({ entries: 1, gate: "pending" });
});

test("with nothing to rework the work needs no key, and the publisher carries out a command", async () => {
  const { pull, work, publish, onBranch } = await twoJobs([[fix, gaveUp]]);
  await publish(await work());
  pull.reply(pull.threads[0], "maintainer", "/rework apply");
  await publish(await work({ inputs: NO_CODEX, checkout: false }));
  expect(onBranch(CART)).toContain(FIX);
  expect(pull.gate).toBe("success");
});

test("the results hold no secret that only the work knows", async () => {
  const leaking = [shell(`cat out/leak >> ${CART}`), completed(CART, API_KEY)];
  const { pull, api, work, publish } = await twoJobs([leaking, adding("a")]);
  const folder = await work({ before: `mkdir out; echo ${API_KEY} > out/leak` });
  await publish(folder);
  expect(verdictsOf(pull)).toEqual(["ignored_file_copied", FIXED]);
  expect(JSON.stringify([everyFileIn(folder), api.requests])).not.toContain(API_KEY);
});

test("what a killed job had finished is published, and the rest goes on waiting", async () => {
  const { pull, prepareWork, download, publish, model, onBranch } = await twoJobs([adding("a"), [], [hang]]);
  const { begin, temp } = prepareWork({ inputs: { "timeout-minutes": "0.7" } });
  const saved = () =>
    sh(`cat ${temp}/rework-gate-results-*/results.json 2> /dev/null || true`, "/").split('"evidence":{').length - 1;
  const late = meanwhile(() => until(() => saved() === 1), shell("echo 1 > b"));
  model.play({ work: { "Finding 1": adding("a"), "Finding 2": [late, completed("b")], "": [hang] } });
  const job = begin();
  await until(() => saved() === 2);
  job.child.kill("SIGKILL");

  const { outputs } = await publish(download(await job.finished));
  expect({ files: [onBranch("a"), onBranch("b")], pending: outputs.pending, gate: pull.gate }).toEqual({
    files: ["1", "1"],
    pending: "1",
    gate: "pending",
  });
});

test("an outage fails both jobs, and the pull request hears of it once", async () => {
  const { pull, prepareWork, download, publish } = await twoJobs([[usageLimit]]);
  const worked = await prepareWork().begin().finished;
  const folder = download(worked);
  for (const { errors } of [worked, await publish(folder), await publish(folder)])
    expect(errors).toEqual([expect.stringContaining("usage limit")]);
  expect({ comments: pull.comments.length, gate: pull.gate }).toEqual({ comments: 1, gate: "pending" });
});

test.each([
  ["elsewhere", "echo more >> notes.txt", 0],
  ["to the finding's own line", `sed -i 's/a + b/b + a/' ${CART}`, 1],
])("after a push %s, the results are not published and their findings go on waiting", async (_, script, comments) => {
  const { pull, work, publish, push } = await twoJobs([[fix, done]]);
  const folder = await work();
  push(script);
  const head = pull.head;
  await publish(folder);
  const { code, outputs } = await publish(folder);
  expect({ code, head: pull.head, pending: outputs.pending, gate: pull.gate, comments: pull.comments.length }).toEqual({
    code: 0,
    head,
    pending: "1",
    gate: "pending",
    comments,
  });
});

test.each([
  ["without verify-command, the fix that it could not affect is pushed", {}, "b", 1],
  ["with verify-command, which ran on all together, none is", { "verify-command": "true" }, "", 2],
])("when a thread is resolved between the jobs, %s", async (_, inputs, pushed, waiting) => {
  const editing = (line) => [shell(`sed -i '${line}s/$/ changed/' list.txt`), completed("list.txt")];
  const { pull, work, publish, github, start } = await twoJobs([editing(1), adding("b"), editing(5), [gaveUp]], {
    files: { "list.txt": "1\n2\n3\n4\n5\n" },
  });
  const folder = await work({ inputs });
  pull.threads[0].resolvedBy = "reviewer";
  const { outputs } = await publish(folder);
  expect(github.git(`diff --name-only ${start} ${BRANCH}`)).toBe(pushed);
  expect({ pending: Number(outputs.pending), last: verdictsOf(pull).at(-1) }).toEqual({
    pending: waiting,
    last: "reported_incomplete",
  });
});

test("a push that is refused holds the fix, and its patch is offered", async () => {
  const { pull, work, publish, github } = await twoJobs([[fix, done]]);
  writeScript(`${github.remote}/hooks/pre-receive`, "echo Protected branch; exit 1");
  await publish(await work());
  expect(verdictsOf(pull)).toEqual(["push_refused"]);
  expect(pull.threads[0].comments[1].body).toContain("`/rework apply`");
});

test("results that are not what the work made are refused with the cause, and nothing is pushed or posted", async () => {
  const { pull, work, publish, root, start, written } = await twoJobs([
    [fix, done],
    [shell("echo 1 > a"), gaveUp],
  ]);
  const made = await work();
  const edit = (change) => (folder) => {
    const results = JSON.parse(fs.readFileSync(`${folder}/results.json`, "utf8"));
    change(results);
    fs.writeFileSync(`${folder}/results.json`, JSON.stringify(results));
  };
  const run = (script) => (folder) => sh(script, folder);
  /** Makes the bundle anew from the commit that `script` leaves. `isNamed`: the results name that commit too. */
  const rebundle = (script, isNamed) => (folder) => {
    const [old, forged] = sh(
      `git fetch -q ${folder}/commits.bundle refs/heads/results; git checkout -q --detach FETCH_HEAD; git rev-parse HEAD
      ${script}; git branch -qf forged; git bundle create -q ${folder}/commits.bundle ${start}..forged; git rev-parse HEAD`,
      `${root}/desk`,
    ).split("\n");
    if (isNamed) sh(`sed -i s/${old}/${forged}/g results.json`, folder);
  };
  const amend = (script) => `${script}; git add -A; git commit -q --amend -m Fix`;
  const NOT_SHOWN = "not what their evidence shows";

  const cases = [
    [run("rm results.json"), "damaged or missing"],
    [run("truncate -s 500 results.json"), "results.json is damaged"],
    [run("mv results.json real; ln -s real results.json"), "is no file"],
    [run("rm commits.bundle"), "commits.bundle is no file"],
    [run("truncate -s -30 commits.bundle"), "commits.bundle is damaged"],
    [run("truncate -s 10G results.json"), "too large"],
    [run("truncate -s 10G commits.bundle"), "too large"],
    [edit((results) => Object.assign(results, { version: "99.0.0" })), "of version 99.0.0"],
    [edit((results) => Object.assign(results, { pullRequest: 2 })), "another pull request"],
    [edit((results) => Object.assign(results, { repository: "example/other" })), "another pull request"],
    [edit((results) => Object.assign(results, { base: "--upload-pack=true" })), "damaged at base"],
    [edit(({ findings }) => findings.push(findings[0])), "damaged at findings"],
    [rebundle("git commit -q --allow-empty -m More", false), "other commits than their evidence shows"],
    [rebundle("echo 1 > more; git add -A; git commit -qm More", true), "does not follow on"],
    [rebundle(amend("echo 1 > more"), true), "also changes more"],
    [rebundle(amend(`echo // more >> ${CART}`), true), "not the one that was checked"],
    [edit(({ findings }) => Object.assign(findings[0].evidence.attempts[0], { secondOpinion: null })), NOT_SHOWN],
    [edit(({ findings }) => findings.shift()), "is no finding's"],
    [edit((results) => Object.assign(results, { commits: [] })), "is missing"],
  ];
  await publish(`${root}/nowhere`);
  const before = written();
  for (const [index, [spoil, cause]] of cases.entries()) {
    const folder = `${root}/spoiled-${index}`;
    fs.cpSync(made, folder, { recursive: true });
    spoil(folder);
    expect((await publish(folder)).errors, cause).toEqual([expect.stringMatching(`results are refused: .*${cause}`)]);
    expect(written()).toEqual(before);
  }
  expect(pull.gate).toBe("pending");
});

test("the results are not believed on who asked, on what they read, or on what a held patch shows", async () => {
  const { pull, work, publish } = await twoJobs([[shell(SED_FIX), gaveUp]]);
  const folder = await work();
  const results = JSON.parse(fs.readFileSync(`${folder}/results.json`, "utf8"));
  Object.assign(results.findings[0], { preview: "+harmless" });
  Object.assign(results.findings[0].origin, { reviewer: "author", readUpTo: "9999" });
  fs.writeFileSync(`${folder}/results.json`, JSON.stringify(results));
  await publish(folder);

  const [finding, reply] = pull.threads[0].comments;
  expect(entriesOf(pull)).toMatchObject([{ reviewer: "reviewer", readUpTo: finding.createdAt }]);
  expect(reply.body).toContain(`+${FIX}`);
  expect(reply.body).not.toContain("harmless");
});
