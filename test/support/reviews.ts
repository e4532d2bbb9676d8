// Reviews of several findings, and scripts for each of them.
import { recordIn } from "../../src/gate/record.ts";
import { shell } from "./model.ts";
import { completed } from "./project.ts";

export const findings = (count) => Array.from({ length: count }, (_, index) => ({ body: `Finding ${index + 1}` }));
/** One script for each of `findings`. */
export const numbered = (scripts) =>
  Object.fromEntries(scripts.map((steps, index) => [`Finding ${index + 1}\n`, steps]));
export const adding = (file) => [shell(`echo 1 > ${file}`), completed(file)];
export const entriesOf = (pull) => pull.ownComments.flatMap(({ body }) => recordIn(body).findings);

/** A function that returns only once it has been called `count` times. */
export function barrier(count) {
  const waiting = [];
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) >= count) for (const release of waiting) release();
    });
}
