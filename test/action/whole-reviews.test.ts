import fs from "node:fs";
import { expect, test } from "vitest";
import { ACTIONS_BOT, EVERYTHING, TOKEN } from "../support/github/state.ts";
import { meanwhile, shell, sorting, TOKENS_PER_ANSWER } from "../support/model.ts";
import {
  BUG,
  CART,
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
} from "../support/project.ts";
import { adding, barrier, entriesOf, findings, numbered } from "../support/reviews.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

test("one event reworks five findings at once: a commit a fix, one push, one comment, and no held edit in any commit", async () => {
  const allStarted = barrier(5);
  const scripts = [
    [fix, done],
    [fixRate, shell("echo 1 > half.js"), gaveUp],
    adding("a.js"),
    [read, noChange()],
    adding("b.js"),
  ];
  const { pull, wake, github, commitsSince, model } = await openWorld({
    sort: sorting({ "A few things.": "nothing" }),
    work: numbered(scripts.map(([first, ...rest]) => [meanwhile(allStarted, first), ...rest])),
  });
  const [start, review] = [pull.head, pull.review("reviewer", "CHANGES_REQUESTED", "A few things.", findings(5))];
  const { outputs, log } = await wake();

  const commits = commitsSince(start);
  expect(commits.map((sha) => github.git(`show --name-only --format= ${sha}`))).toEqual([CART, "a.js", "b.js"]);
  expect(entriesOf(pull).map(({ commit }) => commit)).toEqual([commits[0], null, commits[1], null, commits[2]]);
  expect(github.git(`log -1 --format='%(trailers:key=Rework-Finding,valueonly)' ${commits[0]}`)).toBe(
    review.threads[0].id,
  );
  expect({ pushes: github.pushes.length, comments: pull.comments.length, checks: github.checkRuns.length }).toEqual({
    pushes: 1,
    comments: 1,
    checks: 1,
  });
  expect(review.threads.map(({ comments }) => comments.length)).toEqual([2, 2, 2, 2, 2]);
  expect({ gate: pull.gate, requested: pull.requestedReviewers, ...outputs }).toMatchObject({
    gate: "failure",
    requested: [],
    outcome: "changed",
    proceed: "false",
  });
  expect(log.match(/(?<=^\[3\] +)\$ echo.*/gm)).toEqual(["$ echo 1 > a.js"]);

  const prompt = model.prompts().find((each) => each.includes("```\nFinding 1\n```"));
  expect(prompt).toMatch(
    /A few things.*3\t {2}return lines.*Base branch: "main".*It changes "src.cart.js".*no part of this finding.*Finding 2/s,
  );
});

test("with max-parallel 1, one turn ends before the next begins", async () => {
  const { pull, wake, model } = await openWorld({ work: numbered(["a", "b", "c"].map(adding)) });
  pull.review("reviewer", "COMMENTED", "", findings(3));
  await wake({ inputs: { "max-parallel": "1" } });
  expect(model.requests.map(({ finding }) => /Finding (\d)/.exec(finding)[1]).join("")).toMatch(
    /^112233(11|22|33){3}$/,
  );
});

test("requests offer no sub-agents and no way to ask a question", async () => {
  const { pull, wake, model } = await openWorld({ work: [gaveUp] });
  pull.thread("reviewer", FINDING);
  await wake();
  const { tools, input } = model.requests[0].sent;
  const offered = JSON.stringify([tools, input.map((item) => item.tools)]);
  expect(offered).toContain("exec_command");
  expect(offered).not.toMatch(/spawn_agent|view_image|"request_user_input"/);
});

test("a finding's lines follow the other fixes", async () => {
  const { pull, wake, github } = await openWorld({
    work: { header: [shell(`sed -i '1i // one\\n// two' ${CART}`), done], "": [read, noChange()] },
  });
  pull.review("reviewer", "COMMENTED", "", [
    { body: "Add a header.", line: 1 },
    { body: `\`\`\`suggestion\n${GUARD}\n${BUG}\n\`\`\``, startLine: 2, line: 3 },
  ]);
  await wake();
  expect(github.checkRuns[0]).toMatchObject({
    conclusion: "success",
    output: { annotations: [{ start_line: 3 }, { start_line: 4, end_line: 5 }] },
  });
});

test("max-tokens leaves waiting what it does not reach, although the push has made that outdated, and the comment says so", async () => {
  const { pull, wake } = await openWorld({ work: numbered([[fix, done], ...["a", "b", "c"].map(adding)]) });
  pull.review("reviewer", "COMMENTED", "", findings(4));
  const bound = 9 * TOKENS_PER_ANSWER.total_tokens;
  expect((await wake({ inputs: { "max-tokens": bound.toLocaleString("en-US") } })).outputs.pending).toBe("2");
  expect(pull.comments[0].body).toContain("`max-tokens`");

  await wake({ event: "issue_comment" });
  expect({ proceeded: entriesOf(pull).filter(({ proceed }) => proceed).length, gate: pull.gate }).toEqual({
    proceeded: 4,
    gate: "success",
  });
});

test("a finding that a command in the conversation took up goes on waiting too", async () => {
  const { pull, wake } = await openWorld({ work: [fix, done] });
  pull.review("reviewer", "COMMENTED", "", findings(2));
  pull.comment("author", "/rework Keep it small.");
  expect((await wake({ inputs: { "max-tokens": "1" } })).outputs.pending).toBe("1");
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
  const { outputs } = await wake({ env: { NODE_OPTIONS: `--require ${clock}` }, inputs: { "max-parallel": "1" } });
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
  pull.thread("reviewer", `Name it.\n${code}`.replaceAll("\n", "\r\n"));
  pull.review("maintainer", "CHANGES_REQUESTED", "Add tests.");
  await wake({ inputs: { "max-parallel": "1" } });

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
  const { pull, wake } = await openWorld({ work: [({ outputs }) => (outputs.length === 0 ? fix : done)] });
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
    work: numbered([
      [fix, done],
      [odd, completed("link", "logo.bin", "tools", "src/version.js")],
    ]),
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

test("a rework takes 10 requests, a review of several findings 11, and a gate run 3", async () => {
  const requestsFor = async (count) => {
    const { pull, wake, gate, api, push } = await openWorld({ work: numbered(["a", "b", "c"].map(adding)) });
    pull.review("reviewer", "CHANGES_REQUESTED", "", findings(count));
    await wake();
    const rework = api.requests.splice(0).length;
    push();
    pull.thread("maintainer", FINDING);
    await gate({ inputs: { "openai-api-key": "" } });
    return [rework, api.requests.length];
  };
  expect([await requestsFor(1), await requestsFor(3)]).toEqual([
    [10, 3],
    [11, 3],
  ]);
});
