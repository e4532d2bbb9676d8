// Reviews of several findings, and scripts for each of them.
import { setTimeout as sleep } from "node:timers/promises";
import { recordIn } from "../../src/gate/record.ts";
import { shell } from "./model.ts";
import { completed } from "./project.ts";

export const findings = (count) => Array.from({ length: count }, (_, index) => ({ body: `Finding ${index + 1}` }));
/** One script for each of `findings`. */
export const numbered = (scripts) =>
  Object.fromEntries(scripts.map((steps, index) => [`Finding ${index + 1}\n`, steps]));
export const adding = (file) => [shell(`echo 1 > ${file}`), completed(file)];
export const entriesOf = (pull) => pull.ownComments.flatMap(({ body }) => recordIn(body).findings);

export const verdictsOf = (pull) => entriesOf(pull).map(({ reasons }) => reasons[0]);

export const TAX = "src/tax.js";
export const setRate = (rate) => [shell(`sed -i '1s/= .*/= ${rate};/' ${TAX}`), completed(TAX)];

/** Returns once `holds()` does. The test's own timeout ends the wait otherwise. */
export async function until(holds) {
  while (!holds()) await sleep(100, null, { ref: false });
}

/** A function that returns only once it has been called `count` times. */
export function barrier(count) {
  const waiting = [];
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) >= count) for (const release of waiting) release();
    });
}
