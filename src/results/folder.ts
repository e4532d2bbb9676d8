// Results as a folder. The job that wrote it ran the branch's code, so reading takes nothing on trust.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { readBundle, writeBundle } from "../git/bundle.ts";
import { GitError } from "../git/git.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { cut, parseJson } from "../text.ts";
import { refuseUnlessShownByEvidence } from "./commits.ts";
import { Refusal } from "./refusal.ts";
import { headOf, RESULTS_VERSION, Results } from "./results.ts";

const RESULTS = { name: "results.json", mostMiB: 64 };
/** GitHub takes no file over 100 MiB. */
const BUNDLE = { name: "commits.bundle", mostMiB: 128 };

/** Each file is renamed into place, so that a job which is killed leaves the results before these. */
export async function writeResults(folder: string, results: Results, store?: ObjectStore): Promise<void> {
  const staged = ({ name }: { name: string }): string => path.join(folder, `.${name}`);
  const hasCommits = store !== undefined && results.commits.length > 0;
  if (hasCommits) await writeBundle(store, staged(BUNDLE), results.base, headOf(results));
  fs.writeFileSync(staged(RESULTS), JSON.stringify(results));
  for (const file of hasCommits ? [BUNDLE, RESULTS] : [RESULTS])
    fs.renameSync(staged(file), path.join(folder, file.name));
}

export function readResults(folder: string, expected: Pick<Results, "repository" | "pullRequest">): Results {
  const json = parseJson(z.looseObject({ version: z.unknown() }), fs.readFileSync(locate(folder, RESULTS), "utf8"));
  if (!json) throw new Refusal(`${RESULTS.name} is damaged`);
  if (json.version !== RESULTS_VERSION) {
    throw new Refusal(
      `they are of version ${cut(String(json.version), 40)}, and this is version ${RESULTS_VERSION}`,
      "Use the same version of the Action in both jobs, and re-run all jobs.",
    );
  }
  const { data: results, error } = Results.safeParse(json);
  if (!results) throw new Refusal(`${RESULTS.name} is damaged at ${cut(error.issues[0]?.path.join(".") ?? "", 200)}`);

  const nameOf = ({ repository, pullRequest }: typeof expected): string => `${repository}#${pullRequest}`;
  if (nameOf(results) !== nameOf(expected)) {
    throw new Refusal(
      `they are for another pull request, ${nameOf(results)}, and not for ${nameOf(expected)}`,
      "Download the artifact of this run, and give both jobs the same `pr-number`.",
    );
  }
  if (results.commits.length > 0) locate(folder, BUNDLE);
  return results;
}

/** Puts the results' commits into a store that has their base. */
export async function readCommits(folder: string, results: Results, store: ObjectStore): Promise<void> {
  try {
    const heads = results.commits.length > 0 ? await readBundle(store, locate(folder, BUNDLE)) : [results.base];
    if (heads.join() !== headOf(results))
      throw new Refusal(`${BUNDLE.name} has other commits than their evidence shows`);
    await refuseUnlessShownByEvidence(results, store);
  } catch (error) {
    throw error instanceof GitError ? new Refusal(`${BUNDLE.name} is damaged (${error.detail})`) : error;
  }
}

/** A link could lead to any file of the job that has the write token. */
function locate(folder: string, { name, mostMiB }: { name: string; mostMiB: number }): string {
  const file = path.resolve(folder, name);
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    throw new Refusal(
      `they are damaged or missing, as ${file} is no file`,
      "Set `results-dir` to a whole copy of the folder that `mode: work` gave.",
    );
  }
  if (stats.size > mostMiB * 2 ** 20)
    throw new Refusal(`${name} is too large, at over ${mostMiB} MiB`, "Make so large a change by hand.");
  return file;
}
