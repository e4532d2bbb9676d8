// The bots' posts here are written for these tests, in the shapes that review bots use.
import { expect, test } from "vitest";
import { shell, sorting } from "../support/model.ts";
import { CART, completed, done, FIX, fix, fixRate, gaveUp, noChange, read, report, unfix } from "../support/project.ts";
import { adding, entriesOf, TAX } from "../support/reviews.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const BOT = "rabbit[bot]";
const NOTICE = "> [!TIP]\n> For best results, start a chat on the files.\n<!-- An automatic reply -->";
const BUTTON = `[![Fix in editor](https://example.com/fix.svg)](https://example.com/open?data=${"Zm9v".repeat(620)})`;
const BODY = `**Actionable comments posted: 1**

> [!CAUTION]
> Some comments are outside the diff.
>
> <details>
> <summary>src/tax.js (1)</summary><blockquote>
>
> \`1-1\`: _Major_ **The rate is out of date.**
>
> It has been 10% since April. ${BUTTON}
>
> </blockquote></details>

<details>
<summary>Nitpicks (1)</summary><blockquote>

\`1-1\`: _Trivial_ **Consider a longer name.**

</blockquote></details>

<details>
<summary>Documentation (1)</summary>

**The change has no changelog entry.**

</details>
<!-- ${"Hidden state. ".repeat(700)} -->`;
const SPLIT = {
  findings: [
    { quote: "The rate is out of date", path: TAX, line: 1 },
    { quote: "Consider a longer name", is_minor: true },
    { quote: "The change has no changelog entry" },
  ],
};

async function withBots(options?, bots = "rabbit") {
  const world = await openWorld(options);
  const wake = (job = {}) => world.wake({ ...job, inputs: { "allow-bot-users": bots, ...job.inputs } });
  const asked = (words) => world.model.requests.find(({ finding }) => finding.includes(words));
  return { ...world, wake, asked, start: world.pull.head };
}

test.each([
  ["a review's body", (pull) => pull.review(BOT, "COMMENTED", BODY)],
  ["a comment in the conversation", (pull) => pull.comment(BOT, BODY)],
])("each finding in %s has its own verdict, and Codex gets only what a reader sees of it", async (_, post) => {
  const { pull, wake, model, asked, onBranch } = await withBots({
    sort: sorting({ "Actionable comments": SPLIT }),
    work: { "The rate is": [fixRate, completed(TAX)], changelog: [gaveUp], subtotal: [fix, done] },
  });
  post(pull);
  pull.review(BOT, "COMMENTED", "", [{ body: `${FINDING} ${BUTTON}` }]);
  const { summary } = await wake();

  expect(entriesOf(pull).map(({ path, proceed }) => ({ path, proceed }))).toEqual([
    { path: TAX, proceed: true },
    { path: null, proceed: false },
    { path: CART, proceed: true },
  ]);
  expect([onBranch(TAX), pull.gate]).toEqual([expect.stringContaining("0.1;"), "failure"]);
  expect(asked("The rate is").finding).toMatch(/Major_ \*\*The rate.*since April\. Fix in editor/s);
  expect(asked("The rate is").finding).not.toMatch(/longer name|changelog/);
  for (const { body } of [...model.requests, ...model.sorts]) expect(body).not.toMatch(/Hidden state|Zm9v|<details>/);
  expect(summary).toContain("rates 1 finding in it as minor");

  const spent = model.requests.length;
  await wake();
  expect([model.sorts.length, model.requests.length, pull.gate]).toEqual([1, spent, "failure"]);
});

test("a body's boilerplate is in no thread's prompt, and a body with no finding is left alone", async () => {
  const { pull, wake, model } = await withBots({ sort: sorting({ Walkthrough: "nothing" }), work: [fix, done] });
  pull.review(BOT, "COMMENTED", `## Walkthrough\n${"This adds a cart. ".repeat(660)}`, [{ body: FINDING }]);
  const { summary } = await wake();
  expect(entriesOf(pull)).toMatchObject([{ path: CART, proceed: true }]);
  expect(model.requests.filter(({ body }) => body.includes("This adds a cart"))).toEqual([]);
  expect(summary).toContain("It asks for nothing.");
});

test("when a bot edits its comment, only the new finding in it is reworked", async () => {
  const [one, two] = ["1. Add a licence file.", "2. Add a notice file."];
  const { pull, wake, model, commitsSince, start } = await withBots({
    sort: sorting({ [one]: { findings: [{ quote: one }] }, [two]: { findings: [{ quote: one }, { quote: two }] } }),
    work: { licence: adding("LICENCE"), notice: adding("NOTICE") },
  });
  const comment = pull.comment(BOT, one);
  await wake();
  pull.edit(comment, BOT, `Reviewed again.\n\n${one}\n${two}`);
  await wake();
  expect([model.prompts().length, commitsSince(start).length, pull.gate]).toEqual([2, 2, "success"]);
});

test("a bot's minor finding is left alone, and a person's nit is reworked", async () => {
  const { pull, wake } = await withBots({ sort: sorting({ "nit:": { is_minor: true } }), work: [fix, done] });
  pull.thread(BOT, "nit: a longer name", { line: 1 });
  pull.thread("reviewer", `nit: ${FINDING}`);
  const { summary } = await wake();
  expect(entriesOf(pull)).toMatchObject([{ reviewer: "reviewer", proceed: true }]);
  expect(summary).toContain("Its bot rates it as minor.");
});

test("a bot's automatic replies start nothing, and a writer's answer to Codex's question in its thread does", async () => {
  const { pull, wake, model, onBranch } = await withBots({
    sort: sorting({ "start a chat": "nothing", "Thank you for": "request", "Zero.": "request" }),
    work: { "The rate": [fixRate, completed(TAX)], Handle: [report("needs_input", { summary: "0, or throw?" })] },
  });
  const threads = [
    pull.thread(BOT, "Handle the empty cart."),
    pull.thread(BOT, "The rate is 10%.", { path: TAX, line: 1 }),
  ];
  await wake();
  const spent = model.requests.length;
  for (const thread of threads) pull.reply(thread, BOT, NOTICE);
  await wake();
  // Even a sorting that takes it for a request does not make it the answer.
  pull.reply(threads[0], BOT, "Thank you for using our service.");
  await wake();
  expect([model.requests.length, pull.comments.length, pull.gate]).toEqual([spent, 1, "failure"]);

  model.play({ work: [fix, done] });
  pull.reply(threads[0], "author", "Zero.");
  await wake();
  expect([onBranch(CART), pull.gate]).toEqual([expect.stringContaining(FIX), "success"]);
});

test("four bots that review once each are all reworked, under allow-bot-users: *", async () => {
  const { pull, wake, model, commitsSince, start } = await withBots({}, "*");
  for (const name of ["a", "b", "c", "d"]) {
    model.play({ work: adding(name) });
    pull.thread(`${name}[bot]`, `Add ${name}.`);
    await wake();
  }
  expect([commitsSince(start).length, pull.gate]).toEqual([4, "success"]);
});

test.each([
  ["/rework", 5],
  ["/rework waive It goes in circles.", 3],
])(
  "after a bot's three rounds its findings keep the gate pending, are told once, and yield to %j",
  async (command, commits) => {
    const { pull, wake, model, commitsSince, start } = await withBots({
      work: Object.fromEntries([1, 2, 3, 4, 5].map((round) => [`Round ${round}`, adding(`file-${round}`)])),
    });
    for (const round of [1, 2, 3, 4, 5]) {
      pull.thread(BOT, `Round ${round}`);
      await wake();
    }
    expect([model.prompts().length, pull.gate]).toEqual([3, "pending"]);
    expect(pull.comments.filter(({ body }) => body.includes("has had its 3 rounds"))).toHaveLength(1);

    pull.comment("maintainer", command);
    await wake();
    expect([commitsSince(start).length, pull.gate]).toEqual([commits, "success"]);
  },
);

test.each([
  ["another fix", [shell(`sed -i '3s/return /return lines.length \\&\\& /' ${CART}`), done]],
  ["a refusal with proof", [read, noChange()]],
])("a suggestion block beside a bot's prose is advice, so %s proceeds", async (_, work) => {
  const { pull, wake } = await withBots({ work });
  pull.thread(BOT, `Start at 0, or return early.\n\n\`\`\`suggestion\n${FIX}\n\`\`\``);
  expect((await wake()).outputs.proceed).toBe("true");
});

test("a bot that is on no list reaches no model, and the summary gives its login", async () => {
  const { pull, wake, model } = await withBots({}, "CodeRabbit");
  pull.review("coderabbitai[bot]", "COMMENTED", BODY, [{ body: FINDING }]);
  const { summary } = await wake();
  expect(summary).toContain("Bots that were passed over: `coderabbitai[bot]`");
  expect([...model.requests, ...model.sorts]).toEqual([]);
});

test.each([
  ["its thread", (pull) => pull.threads.pop()],
  ["its comment, which leaves the reply", (pull) => pull.threads[0].comments.shift()],
])("when a linter deletes %s, the flag goes with it", async (_, deed) => {
  const { pull, wake } = await withBots({ work: [fix, unfix, gaveUp] });
  pull.thread(BOT, FINDING);
  await wake();
  expect(pull.gate).toBe("failure");
  deed(pull);
  await wake();
  expect(pull.gate).toBe("success");
});

test("the description of a listed bot's pull request reaches Codex", async () => {
  const { pull, wake, model } = await withBots({ work: [gaveUp] });
  Object.assign(pull, { author: BOT, body: "Carts may be empty now." }).thread("reviewer", FINDING);
  await wake();
  expect(model.prompts()[0]).toContain("Carts may be empty now.");
});
