import type { ObjectStore } from "./object-store.ts";

const REF = "refs/heads/results";

/** Writes the commits from `base` to `head`. Whoever reads the bundle must have `base`. */
export async function writeBundle({ bare }: ObjectStore, file: string, base: string, head: string): Promise<void> {
  await bare.bytes(["update-ref", REF, head]);
  await bare.bytes(["bundle", "create", "--quiet", file, `${base}..${REF}`]);
}

/** Adds the bundle's objects to the store, and gives the commits that its refs name. */
export async function readBundle({ bare }: ObjectStore, file: string): Promise<string[]> {
  const refs = await bare.text(["bundle", "unbundle", file]);
  return refs.split("\n").map((line) => line.split(" ")[0] ?? "");
}
