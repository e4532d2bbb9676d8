// `mode: work`: the work half alone, with its results in a folder. It only reads from GitHub.
import { setOutput } from "@actions/core";
import { sourceIdOf } from "../gate/record.ts";
import type { PullRequestView } from "../github/pull-request-state.ts";
import { writeResults } from "../results/folder.ts";
import { headOf, joined, type Results } from "../results/results.ts";
import type { Context } from "./context.ts";
import { outputDirectory } from "./runner.ts";
import { newResults, prepareWork } from "./work-half.ts";

/** The folder is whole from the start and after each batch, for a job that is cancelled. */
export async function workIntoFolder(context: Context, { pull, assessment }: PullRequestView): Promise<Results> {
  // The publisher's `apply` or `undo` comes after these results, and a rework of the same thread has to start from it.
  const commanded = [
    ...assessment.toApply.map(({ flag }) => flag.id),
    ...assessment.toUndo.map(({ finding }) => finding),
  ];
  const waiting = assessment.waiting.filter(
    ({ origin }) => !commanded.some((id) => sourceIdOf(id) === sourceIdOf(origin.id)),
  );

  const folder = outputDirectory("results");
  let results = newResults(context, pull, waiting);
  await writeResults(folder, results);
  setOutput("results-dir", folder);
  if (waiting.length === 0) return results;

  const { run } = await prepareWork(context, pull, waiting);
  await run(results, async (batch) => {
    results = joined(results, batch.results);
    await writeResults(folder, results, batch.store);
    return { kind: "taken", head: headOf(results), obstacles: [], isWanted: () => true };
  });
  return results;
}
