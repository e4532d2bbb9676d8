import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { obtainCodex } from "../../src/codex/binary.ts";
import { readCheckout } from "../../src/git/checkout.ts";
import { entriesIn, treeWith } from "../../src/git/trees.ts";
import { createScratch } from "../../src/system/scratch.ts";
import { takeSnapshot } from "../../src/workspace/snapshot.ts";
import { inWorkspace } from "../../src/workspace/workspace.ts";
import { openStore } from "../support/store.ts";
import { CODEX, writeScript } from "../support/system.ts";

// Each mount empties the overlay's work folder, so of two at once one can fail.
test("a workspace with a renamed file never has its overlay mounted for writing twice at once", async () => {
  const { root, repository, store } = await openStore({ "old.txt": "text\n" });
  const scratch = createScratch(root, process.env.PATH);
  onTestFinished(scratch[Symbol.asyncDispose]);
  const { bwrap } = await obtainCodex({ path: CODEX });
  const oneAtATime = writeScript(
    path.join(root, "bwrap"),
    `[[ " $* " == *" --overlay "* ]] || exec ${bwrap} "$@"
    exec flock --nonblock ${root}/lock sh -c 'sleep 0.3; exec "$@"' sh ${bwrap} "$@"`,
  );
  const layout = { kind: "overlay", bwrap: oneAtATime, repository, scratch, overlaid: [], parts: [] };

  const checkout = await readCheckout(repository, store, false);
  const entry = (await entriesIn(store, checkout.tree, ["old.txt"])).get("old.txt");
  const renamed = new Map([
    ["old.txt", null],
    ["new.txt", entry],
  ]);
  const change = { from: checkout.tree, to: await treeWith(store, checkout.tree, renamed) };

  await inWorkspace({ layout, checkout }, change, async (workspace) => {
    expect(fs.readFileSync(path.join(workspace.upper, "new.txt"), "utf8")).toBe("text\n");
    expect(await takeSnapshot(checkout, workspace, change)).toMatchObject(change);
  });
});
