import fs from "node:fs";
import { expect, test } from "vitest";
import { temporaryFolder } from "./support/desk.ts";
import { staleFilesIn } from "./support/fresh-dist.ts";

test("a dist/ with a file that was changed, added or removed is stale", async () => {
  const copy = temporaryFolder();
  fs.cpSync("dist", copy, { recursive: true });
  fs.appendFileSync(`${copy}/cli.js`, "\n");
  fs.renameSync(`${copy}/library.js`, `${copy}/old.js`);
  expect((await staleFilesIn(copy)).sort()).toEqual(["cli.js", "library.js", "old.js"]);
});
