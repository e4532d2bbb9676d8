// `mode: work`: the work half alone, with its results in a folder. It only reads from GitHub.
import { setOutput } from "@actions/core";
import type { Assessment } from "../gate/assess.ts";
import { sourceIdOf } from "../gate/record.ts";
import type { WaitingFinding } from "../gate/waiting.ts";
import type { PullRequestState } from "../github/pull-request-state.ts";
import { writeResults } from "../results/folder.ts";
import { newResults, type Results } from "../results/results.ts";
import { workInto } from "../work/into-folder.ts";
import type { Context } from "./context.ts";
import { outputDirectory } from "./runner.ts";
import { sortForWork } from "./sorting.ts";
import { prepareWork } from "./work-half.ts";

/** The folder is whole from the start and after each batch, for a job that is cancelled. */
export async function workIntoFolder(context: Context, state: PullRequestState): Promise<Results> {
  const folder = outputDirectory("results");
  await writeResults(folder, newResults(context.repository, state.view.pull, []));
  setOutput("results-dir", folder);

  const outage = await sortForWork(context, state);
  const { pull, assessment } = state.view;
  const results = { ...newResults(context.repository, pull, assessment.waiting), outage };
  await writeResults(folder, results);
  const waiting = toRework(assessment);
  if (outage || waiting.length === 0) return results;

  const { run } = await prepareWork(context, pull, waiting);
  return workInto(folder, results, (deliver) => run(results, deliver));
}

/** The publisher's `apply` or `undo` comes after these results, and a rework of the same thread has to start from it. */
function toRework({ waiting, toApply, toUndo }: Assessment): WaitingFinding[] {
  const commanded = [...toApply.map(({ flag }) => flag.id), ...toUndo.map(({ finding }) => finding)].map(sourceIdOf);
  return waiting.filter(({ origin, isUnsorted }) => !isUnsorted && !commanded.includes(sourceIdOf(origin.id)));
}
