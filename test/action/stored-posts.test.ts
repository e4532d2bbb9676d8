// What release 1.1.1 posted on a review of five: no change, a revert, an unfinished fix, a question and a vetoed fix.
import { expect, test } from "vitest";
import posts from "../frozen/posts-1.1.1.json" with { type: "json" };
import { ACTIONS_BOT } from "../support/github/state.ts";
import { CART, FIX } from "../support/project.ts";
import { reviewed } from "../support/test-world.ts";

test("the posts of release 1.1.1 keep their flags, and their patches can still be applied", async () => {
  const { pull, wake, model, github, onBranch } = await reviewed(posts.replies.map(() => []));
  pull.comment(ACTIONS_BOT, posts.comment);
  for (const [index, body] of posts.replies.entries()) pull.reply(pull.threads[index], ACTIONS_BOT, body);
  await wake();
  expect([github.gateOn(pull.head).description, pull.comments.length]).toEqual([
    expect.stringMatching(/^4 .*flagged/),
    1,
  ]);

  pull.reply(pull.threads[2], "maintainer", "/rework apply");
  await wake();
  expect({
    cart: onBranch(CART),
    gate: github.gateOn(pull.head).description,
    asked: [...model.sorts, ...model.requests],
  }).toEqual({
    cart: expect.stringContaining(FIX),
    gate: expect.stringMatching(/^3 .*flagged/),
    asked: [],
  });
});
