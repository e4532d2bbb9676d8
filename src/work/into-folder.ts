import { writeResults } from "../results/folder.ts";
import { type Deliver, headOf, joined, type Results } from "../results/results.ts";

/** Runs the work half with no publisher. The folder is whole after each batch, for a job that is cancelled. */
export async function workInto(
  folder: string,
  empty: Results,
  run: (deliver: Deliver) => Promise<void>,
): Promise<Results> {
  let results = empty;
  await run(async (batch) => {
    results = joined(results, batch.results);
    await writeResults(folder, results, batch.store);
    return { kind: "taken", head: headOf(results), obstacles: [], isWanted: () => true };
  });
  return results;
}
