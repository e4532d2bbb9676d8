import { expect, onTestFinished } from "vitest";
import { fix, gaveUp, read, unfix } from "./project.ts";
import { findings, numbered } from "./reviews.ts";
import { createWorld } from "./world.ts";

export const FINDING = "`subtotal([])` throws. An empty cart should cost 0.";

/** A world that ends with its test, which fails if a request or an answer broke GitHub's descriptions. */
export async function openWorld(options?) {
  const world = await createWorld(options);
  onTestFinished(() => {
    world.close();
    expect(world.api.mistakes).toEqual([]);
  });
  return world;
}

/** A pull request whose one finding Codex has tried and reverted. */
export async function flaggedWorld(wakeOptions?) {
  const world = await openWorld({ work: [read, fix, unfix, gaveUp] });
  const thread = world.pull.thread("reviewer", FINDING);
  await world.wake(wakeOptions);
  expect(world.pull.gate).toBe("failure");
  return { ...world, thread };
}

/** A pull request with a review of one finding for each of the scripts. */
export async function reviewed(scripts, options = {}) {
  const world = await openWorld({ work: numbered(scripts), ...options });
  world.pull.review("reviewer", "COMMENTED", "", findings(scripts.length));
  const promptsFor = (number) => [
    ...new Set(
      world.model.requests
        .filter(({ role, finding }) => role === "work" && finding.includes(`Finding ${number}`))
        .map(({ prompt }) => prompt),
    ),
  ];
  return { ...world, start: world.pull.head, promptsFor };
}
