// pnpm takes the store that it can make hard links from, and none crosses from one of a workspace's mounts to another.
// It would begin an empty store, and then refuse or remove the packages that are installed.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { Checkout } from "../git/checkout.ts";
import { locate } from "../git/raw-path.ts";
import { isInside, realPath } from "../system/paths.ts";
import { parseJson } from "../text.ts";
import { isAllowed } from "./mounts.ts";

/** Despite its name, `.modules.yaml` is JSON in the versions that need this. */
const Modules = z.object({ storeDir: z.string() });

/** The variable that keeps pnpm to the store that the checkout was installed from, if commands may write there. */
export function pnpmVariables({ repository, ignored }: Checkout, writable: string[]): Record<string, string> {
  const stores = ignored
    .values()
    .filter((raw) => path.basename(raw) === "node_modules")
    .map((folder) => locate(repository.root, path.join(folder, ".modules.yaml")))
    .filter((file) => isAllowed(file, fs.constants.R_OK))
    .map((file) => parseJson(Modules, fs.readFileSync(file, "utf8"))?.storeDir);
  const [store, ...others] = new Set(stores);
  const isUsable = store && others.length === 0 && writable.some((folder) => isInside(folder, realPath(store)));
  return isUsable ? { pnpm_config_store_dir: store } : {};
}
