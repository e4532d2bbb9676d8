import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readTexts, writeBlob } from "../../src/git/blobs.ts";
import { mergeOnto } from "../../src/git/merge.ts";
import { diffTrees, treeWith } from "../../src/git/trees.ts";
import { withPatch } from "../../src/review/held-patch.ts";
import { savePatch } from "../../src/rework/patch.ts";
import { Secrets } from "../../src/rework/secrets.ts";
import { openStore } from "../support/store.ts";

const SECRET = "canary-0123456789abcdef";

async function treeOf(store, files) {
  const entries = new Map([["keep", { mode: "100644", id: await writeBlob(store.git, Buffer.from("")) }]]);
  for (const [file, text] of Object.entries(files))
    if (text !== null) entries.set(file, { mode: "100644", id: await writeBlob(store.git, Buffer.from(text)) });
  return treeWith(store, null, entries);
}

test("a saved patch applies whatever was redacted, and masks only the secrets that are new", async () => {
  const { store, root } = await openStore({ a: "" });
  const secrets = new Secrets({ A_TOKEN: SECRET });
  const content = fc.option(
    fc.array(fc.constantFrom("a", "\n", "\r\n", "\0", "日", "x".repeat(130), SECRET)).map((parts) => parts.join("")),
  );
  await fc.assert(
    fc.asyncProperty(content, content, async (before, after) => {
      fc.pre(before !== after);
      const [from, to] = [await treeOf(store, { "a file": before }), await treeOf(store, { "a file": after })];
      const file = path.join(fs.mkdtempSync(path.join(root, "patch-")), "patch");
      const deltas = await diffTrees(store.git, { from, to });
      const { pathsWithSecrets } = await savePatch({
        store,
        secrets,
        change: { from, to },
        deltas,
        leaveOut: [],
        file,
      });

      const isNew = Boolean(after?.includes(SECRET) && !before?.includes(SECRET));
      const [applied] = await readTexts(store.git, await withPatch(store, from, fs.readFileSync(file)), ["a file"]);
      expect(applied ?? null).toBe(isNew ? after.replaceAll(SECRET, "***") : after);
      expect(pathsWithSecrets).toEqual(isNew ? ["a file"] : []);
      expect(fs.readFileSync(file, "utf8")).not.toContain(SECRET);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["a file that one side deletes and the other changes", { a: "1" }, { a: "2" }, {}],
  ["a file that both sides add", {}, { a: "1" }, { a: "2" }],
  ["a file where the other side has a folder", {}, { "a/b": "1" }, { a: "2" }],
  ["a folder where the other side has a file", {}, { a: "1" }, { "a/b": "2" }],
  ["a binary file that both sides change", { a: "\0\n\n\n1" }, { a: "\0\n\n\n2" }, { a: "\0\0\n\n\n1" }],
])("%s is a conflict", async (_, ...sides) => {
  const { store } = await openStore({ a: "" });
  const [from, onto, to] = await Promise.all(sides.map((files) => treeOf(store, files)));
  expect(await mergeOnto(store, onto, { from, to })).toEqual({ tree: null, conflicts: [expect.stringMatching(/^a/)] });
});
