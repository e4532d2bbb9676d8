// The end-to-end tests run dist/, so they say nothing about the source unless dist/ was built from it.
import { bundle } from "../../scripts/bundle.ts";
import { everyFileIn } from "./system.ts";

export async function staleFilesIn(folder) {
  const [built, found] = [await bundle(), everyFileIn(folder)];
  return [...new Set([...built.keys(), ...Object.keys(found)])].filter((name) => built.get(name) !== found[name]);
}

export async function setup() {
  const stale = await staleFilesIn("dist");
  if (stale.length > 0) throw new Error(`dist/ is stale (${stale.join(", ")}). Run \`npm run build\`.`);
}
