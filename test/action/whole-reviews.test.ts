import fs from "node:fs";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { ACTIONS_BOT, EVERYTHING, TOKEN } from "../support/github/state.ts";
import { meanwhile, shell, usageLimit } from "../support/model.ts";
import {
  BUG,
  CART,
  cite,
  completed,
  done,
  FIX,
  fix,
  fixRate,
  GUARD,
  gaveUp,
  noChange,
  RATE,
  read,
  unfix,
} from "../support/project.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const adding = (file) => [shell(`echo 1 > ${file}`), completed(file)];
const findings = (count) => Array.from({ length: count }, (_, index) => ({ body: `Finding ${index + 1}` }));
const entriesOf = (pull) => pull.ownComments.flatMap(({ body }) => recordIn(body).findings);

test("one event reworks five findings: a commit a fix, one push, one comment, and no held edit in any commit", async () => {
  const work = [
    fix,
    done,
    fixRate,
    shell("echo 1 > half.js"),
    gaveUp,
    ...adding("a.js"),
    read,
    noChange(),
    ...adding("b.js"),
  ];
  const { pull, wake, github, commitsSince, model } = await openWorld({ work });
  const [start, review] = [pull.head, pull.review("reviewer", "CHANGES_REQUESTED", "A few things.", findings(5))];
  const { outputs } = await wake();

  const commits = commitsSince(start);
  expect(commits.map((sha) => github.git(`show --name-only --format= ${sha}`))).toEqual([CART, "a.js", "b.js"]);
  expect(entriesOf(pull).map(({ commit }) => commit)).toEqual([commits[0], null, commits[1], null, commits[2]]);
  expect(github.git(`log -1 --format='%(trailers:key=Rework-Finding,valueonly)' ${commits[0]}`)).toBe(
    review.threads[0].id,
  );
  expect([github.pushes.length, pull.comments.length, github.checkRuns.length]).toEqual([1, 1, 1]);
  expect(review.threads.map(({ comments }) => comments.length)).toEqual([2, 2, 2, 2, 2]);
  expect([pull.gate, pull.requestedReviewers, outputs.outcome, outputs.proceed]).toEqual([
    "failure",
    [],
    "changed",
    "false",
  ]);
  expect(model.prompts().map((prompt) => /Finding \d/.exec(prompt)[0])).toEqual(findings(5).map(({ body }) => body));
  expect(model.prompts()[0]).toContain("A few things.");
});

test("a finding's lines follow the fixes before it", async () => {
  const { pull, wake, model, github } = await openWorld({
    work: [shell(`sed -i '1i // one\\n// two' ${CART}`), done, read, noChange()],
  });
  pull.review("reviewer", "COMMENTED", "", [
    { body: "Add a header.", line: 1 },
    { body: `\`\`\`suggestion\n${GUARD}\n${BUG}\n\`\`\``, startLine: 2, line: 3 },
  ]);
  await wake();
  expect(model.prompts()[1]).toContain("lines 4-5");
  expect(github.checkRuns[0]).toMatchObject({
    conclusion: "success",
    output: { annotations: [{ start_line: 3 }, { start_line: 4, end_line: 5 }] },
  });
});

test.each([
  [
    "a citation that a later fix removes",
    [read, noChange([cite(RATE, "src/tax.js")]), fixRate, completed("src/tax.js")],
    "citation_outdated",
  ],
  ["a fix that a later one takes back", [fix, done, unfix, done], "fix_undone"],
])("%s is held", async (_, work, code) => {
  const { pull, wake } = await openWorld({ work });
  pull.review("reviewer", "COMMENTED", "", findings(2));
  await wake();
  expect(entriesOf(pull)).toMatchObject([{ proceed: false, reasons: [code] }, { proceed: true }]);
  expect(pull.gate).toBe("failure");
});

test("after a usage limit the rest go on waiting, although the push has made them outdated", async () => {
  const { pull, wake, model } = await openWorld({ work: [fix, done, usageLimit] });
  pull.review("reviewer", "COMMENTED", "", findings(3));
  expect((await wake()).outputs.pending).toBe("1");
  expect(pull.comments[0].body).toContain("Still waiting: 1 finding");

  model.play({ work: [...adding("a.js"), ...adding("b.js")] });
  pull.comment("author", "/rework");
  await wake({ event: "issue_comment" });
  expect(entriesOf(pull).map(({ proceed }) => proceed)).toEqual([true, false, true, true]);
  expect(pull.gate).toBe("success");
});

test("a finding that a command in the conversation took up goes on waiting too", async () => {
  const { pull, wake } = await openWorld({ work: [fix, done, usageLimit] });
  pull.review("reviewer", "COMMENTED", "", findings(3));
  pull.comment("author", "/rework Keep it small.");
  expect((await wake()).outputs.pending).toBe("1");
});

test("no finding is started after 40 minutes", async () => {
  const { pull, wake, model, root } = await openWorld();
  const [clock, late] = [`${root}/clock.cjs`, `${root}/late`];
  fs.writeFileSync(
    clock,
    `const { now } = Date; Date.now = () => now() + (require("fs").existsSync("${late}") ? 41 * 60000 : 0);`,
  );
  model.play({ work: [fix, meanwhile(() => fs.writeFileSync(late, ""), done)] });
  pull.review("reviewer", "COMMENTED", "", findings(2));
  const { outputs } = await wake({ env: { NODE_OPTIONS: `--require ${clock}` } });
  expect([entriesOf(pull).length, outputs.pending, pull.gate, pull.requestedReviewers]).toEqual([
    1,
    "1",
    "pending",
    [],
  ]);
});

test("findings of every shape reach the prompt with their place, and their code unmangled", async () => {
  const { pull, wake, model, push, github } = await openWorld({
    work: [gaveUp],
    files: { "tools/stamp.sh": "true\n" },
  });
  const code = "```suggestion\nconst title = getTitle(); // <b>&amp; $1 @x\n```";
  const outdated = pull.thread("reviewer", "Outdated.", { path: "src/tax.js", line: 1 });
  push("sed -i s/0.08/0.09/ src/tax.js");
  pull.reply(outdated, "reviewer", "/rework");
  pull.thread("reviewer", "空の配列でも動くようにしてください。", { startLine: 2, line: 3 });
  pull.thread("reviewer", "Split this file.", { line: null });
  pull.thread("reviewer", "Keep this.", { path: "tools/stamp.sh", line: 1, side: "LEFT" });
  pull.thread("reviewer", code.replaceAll("\n", "\r\n"));
  pull.review("maintainer", "CHANGES_REQUESTED", "Add tests.");
  await wake();

  const expected = [
    ["have changed since", `+${RATE}`],
    ["lines 2-3", "空の配列でも"],
    ["the file as a whole"],
    ["the pull request deletes", "-echo"],
    ["line 3", code],
    ["Add tests."],
  ];
  expect(model.prompts()).toHaveLength(expected.length);
  for (const [index, parts] of expected.entries())
    for (const part of parts) expect(model.prompts()[index]).toContain(part);
  expect(github.checkRuns[0].output.annotations).toHaveLength(5);
});

test("more than 100 threads, reviews, comments, replies and files are all read", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 120 }, (_, index) => [`z/${String(index).padStart(3, "0")}.txt`, "1\n"]),
  );
  const { pull, wake, model, gate } = await openWorld({ files, work: [shell("touch z/119.txt"), noChange()] });
  pull.review(
    "reviewer",
    "COMMENTED",
    "",
    findings(120).map((finding) => ({ ...finding, resolvedBy: "reviewer", line: null })),
  );
  const thread = pull.thread("reviewer", FINDING);
  for (let index = 0; index < 120; index++) {
    pull.reply(thread, "reviewer", `Afterthought ${index}`);
    pull.comment("stranger", "Any news?");
  }
  await wake();
  expect(model.prompts()).toEqual([expect.stringContaining("Afterthought 119")]);
  expect(entriesOf(pull)).toMatchObject([{ reasons: ["file_rewritten"] }]);
  expect([(await gate()).outputs.pending, pull.gate]).toEqual(["0", "failure"]);
});

test("a reviewer who cannot be re-requested is noted, and does not stop the others", async () => {
  const { pull, wake } = await openWorld({ work: ["a", "b", "c", "d"].flatMap(adding) });
  for (const login of ["copilot-pull-request-reviewer[bot]", "author", "guest", "reviewer"])
    pull.thread(login, FINDING);
  const { code, log } = await wake({ inputs: { "allow-users": "@Author\r\nguest", "allow-bot-users": "Copilot" } });
  expect([code, pull.requestedReviewers, pull.gate]).toEqual([0, ["reviewer"], "success"]);
  expect(pull.comments[0].body).toContain("cannot be re-requested from `copilot-pull-request-reviewer[bot]`, `author`");
  expect(log).toContain("cannot be re-requested from guest");
});

test("push-token pushes, and github-token does the rest", async () => {
  const { pull, wake, github } = await openWorld({ work: [fix, done] });
  github.tokens[TOKEN].writes = EVERYTHING.filter((permission) => permission !== "contents");
  github.tokens.ghs_pushToken = { login: "shop-app[bot]", writes: ["contents"] };
  pull.thread("reviewer", FINDING);
  await wake({ inputs: { "push-token": "ghs_pushToken" } });
  expect([github.pushes, pull.comments[0].author, pull.gate]).toEqual([["shop-app[bot]"], ACTIONS_BOT, "success"]);
});

test("sign-commits builds the same trees through the API, with modes, links, binaries and deletions", async () => {
  const odd = shell("chmod +x tools/stamp.sh; ln -s src link; printf '\\0\\377' > logo.bin; unlink src/version.js");
  const { pull, wake, github, commitsSince, onBranch } = await openWorld({
    work: [fix, done, odd, completed("link", "logo.bin")],
  });
  const [start] = [pull.head, pull.review("reviewer", "COMMENTED", "", findings(2))];
  await wake({ inputs: { "sign-commits": "true" } });
  expect([github.signed, github.pushes, pull.gate]).toEqual([commitsSince(start), [], "success"]);
  expect(onBranch(CART)).toContain(FIX);
  expect(github.git(`show --summary --format= ${pull.head}`).split("\n")).toEqual([
    " create mode 120000 link",
    " create mode 100644 logo.bin",
    " delete mode 100644 src/version.js",
    " mode change 100644 => 100755 tools/stamp.sh",
  ]);
});

test("a rework takes at most 10 requests, each further finding 1 more, and a gate run 3", async () => {
  const requestsFor = async (count) => {
    const { pull, wake, gate, api, push } = await openWorld({ work: ["a", "b", "c"].flatMap(adding) });
    pull.review("reviewer", "CHANGES_REQUESTED", "", findings(count));
    await wake();
    const rework = api.requests.splice(0).length;
    push();
    pull.thread("maintainer", FINDING);
    await gate();
    return [rework, api.requests.length];
  };
  expect([await requestsFor(1), await requestsFor(3)]).toEqual([
    [10, 3],
    [12, 3],
  ]);
});
