// A value is secret by where it comes from: it is on this machine, and neither in the tracked code nor in the pull request.
import type { Checkout } from "../../git/checkout.ts";
import { secretsInFile, secretsInVariables } from "../../system/secret-values.ts";
import { readPrivateFiles } from "../../workspace/private-files.ts";

/** `publicText` is what people can read already, such as the finding. */
export async function findSecrets(checkout: Checkout, env: NodeJS.ProcessEnv, publicText: string): Promise<string[]> {
  const inFiles = readPrivateFiles(checkout, env).flatMap(secretsInFile);
  const known = [publicText, checkout.repository.root, env.HOME, env.PATH, env.TMPDIR].join("\n");
  const values = [...new Set([...secretsInVariables(env), ...inFiles])].filter((each) => !known.includes(each));
  const tracked = await trackedAmong(checkout, values);
  return values.filter((value) => !tracked.includes(value));
}

/** A text with those that are in the last commit, or name an object of git's. What is only dirty may be an earlier step's secret. */
async function trackedAmong({ store: { git }, head }: Checkout, values: string[]): Promise<string> {
  if (head === null || values.length === 0) return "";
  const ids = values.filter((value) => /^[0-9a-f]{12,64}$/.test(value));
  const [matches, objects] = await Promise.all([
    // Exit 1 means none. After an error too, they all stay secret.
    git.attempt(["grep", "--no-color", "-h", "-o", "-I", "-F", "-f", "-", head], `${values.join("\n")}\n`),
    ids.length > 0 ? git.text(["cat-file", "--batch-check=%(objectname)"], `${ids.join("\n")}\n`) : "",
  ]);
  return `${matches.stdout}\n${objects.replace(/^.* .*$/gm, "")}`;
}
