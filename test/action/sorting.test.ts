import fs from "node:fs";
import { expect, test } from "vitest";
import { PINNED_MODEL } from "../../src/codex/binary.ts";
import { ACTIONS_BOT, EVERYTHING } from "../support/github/state.ts";
import { answer, refuse, say, sorting, usageLimit } from "../support/model.ts";
import { CART, done, FIX, fix } from "../support/project.ts";
import { entriesOf, until } from "../support/reviews.ts";
import { ROOT, writeScript } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const CHATTER = sorting({ Lovely: "nothing" });
const NO_KEY = { "openai-api-key": "", "responses-api-endpoint": "" };

test("a review is sorted in one request with no tools, and commands, bare suggestions and thanks need none", async () => {
  const { pull, wake, model, github } = await openWorld({ sort: CHATTER, work: [fix, done] });
  const review = pull.review("reviewer", "COMMENTED", "Lovely work.", [{ body: "Lovely name." }, { body: FINDING }]);
  await wake();
  const [{ sent, prompt }, ...others] = model.sorts;
  expect({ others, tools: sent.tools, model: sent.model }).toEqual({
    others: [],
    tools: undefined,
    model: PINNED_MODEL,
  });
  expect(prompt.match(/^## Source \d+$/gm)).toEqual(["## Source 1", "## Source 2", "## Source 3"]);
  const posts = [review, ...review.threads.map(({ comments }) => comments[0])];
  expect(posts.map((post) => github.reactionsTo(post))).toEqual([["HEART"], ["HEART"], ["EYES"]]);

  pull.reply(review.threads[1], "reviewer", "Thanks!");
  pull.thread("reviewer", "```suggestion\nexport function total(lines) {\n```", { line: 1 });
  pull.thread("reviewer", "/rework Once more.", { line: 2 });
  await wake();
  expect([model.sorts.length, entriesOf(pull).length]).toEqual([1, 3]);
});

test("the request is bounded for 300 long threads and a body of 64 kB, and leaves none of them out", async () => {
  const { pull, gate, model } = await openWorld({
    sort: [
      ({ prompt }) => {
        const sources = prompt.match(/^## Source/gm).map((_, index) => index + 1);
        return answer({
          sources: sources.map((source) => ({ source, kind: "request", is_minor: false, findings: [] })),
        });
      },
    ],
  });
  const threads = Array.from({ length: 300 }, (_, index) => ({ body: `${index} ${"word ".repeat(600)}`, line: null }));
  pull.review("reviewer", "COMMENTED", `${"filler ".repeat(9000)}The last words.`, threads);
  const { outputs } = await gate();
  expect(model.sorts).toMatchObject([{ prompt: expect.stringContaining("The last words.") }]);
  expect(model.sorts[0].prompt.match(/^## Source/gm)).toHaveLength(301);
  expect(Buffer.byteLength(model.sorts[0].prompt)).toBeLessThan(160_000);
  expect(outputs.pending).toBe("301");
});

test("Codex is installed while the posts are sorted", async () => {
  const { pull, wake, model, root } = await openWorld({ work: [fix, done] });
  // Stands in for the registry. Each of the two waits until the other has begun.
  writeScript(
    `${root}/bin/npm`,
    `touch ${root}/installing; until [ -e ${root}/sorting ]; do sleep 0.1; done; mkdir -p "$3/node_modules"; ln -s ${ROOT}/node_modules/@openai "$3/node_modules/@openai"`,
  );
  const besideInstall = async () => {
    fs.writeFileSync(`${root}/sorting`, "");
    await until(() => fs.existsSync(`${root}/installing`));
    return answer({ sources: [] });
  };
  model.play({ sort: [besideInstall] });
  pull.thread("reviewer", FINDING);
  const { outputs } = await wake({ inputs: { "codex-path": "" }, env: { PATH: `${root}/bin:${process.env.PATH}` } });
  expect(outputs.proceed).toBe("true");
});

test("a gate job counts an unsorted post as pending without the key, and sorts it with the key", async () => {
  const { pull, gate, wake, model } = await openWorld({ sort: CHATTER, work: [fix, done] });
  pull.thread("reviewer", "Lovely name.");
  const after = async (inputs) => [(await gate({ inputs })).outputs.pending, pull.gate];
  expect(await after(NO_KEY)).toEqual(["1", "pending"]);
  expect(await after({})).toEqual(["0", "success"]);
  expect(await after(NO_KEY)).toEqual(["0", "success"]);

  pull.thread("reviewer", FINDING);
  expect(await after({})).toEqual(["1", "pending"]);
  await wake();
  expect([model.sorts.length, entriesOf(pull).length]).toEqual([2, 1]);
});

test("a post that is edited is sorted again", async () => {
  const { pull, gate, github } = await openWorld({ sort: CHATTER });
  const [post] = pull.thread("reviewer", "Lovely name.").comments;
  await gate();
  pull.edit(post, "reviewer", FINDING);
  await gate();
  expect([pull.gate, github.reactionsTo(post)]).toEqual(["pending", ["EYES"]]);
});

test.each([
  ["someone else's reaction", "ghs_appToken", "shop-app[bot]"],
  ["a reaction by the owner of a personal token", "ghp_personalToken", "author"],
])("%s is not taken for a sorting", async (_, token, login) => {
  const { pull, gate, github } = await openWorld();
  github.tokens[token] = { login, writes: EVERYTHING };
  const [{ nodeId }] = pull.thread("reviewer", FINDING).comments;
  github.reactions.push({ subject: nodeId, content: "HEART", login: "author", at: github.now() });
  await gate({ inputs: { ...NO_KEY, "github-token": token } });
  expect(pull.gate).toBe("pending");
});

test("what a job in work mode has sorted is remembered by the publisher", async () => {
  const { pull, wake, gate, github, model } = await openWorld({ sort: CHATTER });
  github.tokens.ghs_readOnlyToken = { login: ACTIONS_BOT, writes: [] };
  pull.thread("reviewer", "Lovely name.");
  const { outputs } = await wake({ inputs: { mode: "work", "github-token": "ghs_readOnlyToken" } });
  await wake({ checkout: false, inputs: { mode: "publish", "results-dir": outputs["results-dir"], ...NO_KEY } });
  expect([(await gate({ inputs: NO_KEY })).outputs.pending, pull.gate, model.sorts.length]).toEqual([
    "0",
    "success",
    1,
  ]);
});

test.each([
  ["is no JSON", say("I would rather not.")],
  ["is about other sources", answer({ sources: [{ source: 7, kind: "nothing", is_minor: false, findings: [] }] })],
  ["is refused for its content", refuse(400, { code: "invalid_prompt", message: "Flagged." })],
])("when the answer %s, the post is a request", async (_, step) => {
  const { pull, wake, onBranch } = await openWorld({ sort: [step], work: [fix, done] });
  pull.thread("reviewer", FINDING);
  await wake();
  expect(onBranch(CART)).toContain(FIX);
});

test("an outage of the sorting leaves all waiting, is told once, and the next event goes on", async () => {
  const { pull, wake, model } = await openWorld({ sort: [usageLimit], work: [fix, done] });
  pull.thread("reviewer", FINDING);
  const codes = [(await wake()).code, (await wake()).code];
  expect([codes, pull.gate, pull.comments.length, model.requests]).toEqual([[1, 1], "pending", 1, []]);
  model.play({ sort: CHATTER });
  await wake();
  expect(pull.gate).toBe("success");
});
