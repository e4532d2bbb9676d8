import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTexts, writeBlob } from "../../src/git/blobs.ts";
import { mergeAroundConflicts, mergeOnto } from "../../src/git/merge.ts";
import { withPatch } from "../../src/git/patches.ts";
import { diffTrees, treeWith } from "../../src/git/trees.ts";
import { savePatch } from "../../src/rework/evidence/patch.ts";
import { Secrets } from "../../src/system/secrets.ts";
import { openStore } from "../support/store.ts";

const SECRET = "canary-0123456789abcdef";

async function treeOf(store, files) {
  const entries = new Map([["keep", { mode: "100644", id: await writeBlob(store.git, Buffer.from("")) }]]);
  for (const [file, text] of Object.entries(files))
    if (text !== null) entries.set(file, { mode: "100644", id: await writeBlob(store.git, Buffer.from(text)) });
  return treeWith(store, null, entries);
}

test("a saved patch applies, masks the secrets that are new, and leaves out a file that held one before", async () => {
  const { store, root } = await openStore({ a: "" });
  const secrets = new Secrets({});
  secrets.add(SECRET);
  const content = fc.option(
    fc.array(fc.constantFrom("a", "\n", "\r\n", "\0", "日", "x".repeat(130), SECRET)).map((parts) => parts.join("")),
  );
  await fc.assert(
    fc.property(content, content, async (before, after) => {
      fc.pre(before !== after);
      const [from, to] = [
        await treeOf(store, { "a file": before }),
        await treeOf(store, { "a file": after, other: "new" }),
      ];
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
      expect(applied ?? null).toBe(before?.includes(SECRET) ? before : (after?.replaceAll(SECRET, "***") ?? null));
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
  expect(await mergeAroundConflicts(store, onto, { from, to })).toBe(onto);
});

const NINE = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

test("an edit follows its file through a rename, on either side", async () => {
  const { store } = await openStore({ a: "" });
  const edited = NINE.replace("5", "five");
  const sides = [{ a: NINE }, { b: NINE }, { a: edited }, { b: edited }];
  const [from, one, other, both] = await Promise.all(sides.map((files) => treeOf(store, files)));
  expect((await mergeOnto(store, one, { from, to: other })).tree).toBe(both);
  expect((await mergeOnto(store, other, { from, to: one })).tree).toBe(both);
});

test("around a conflict, the other lines and files of a change are kept, and no marker is left", async () => {
  const { store } = await openStore({ a: "" });
  const sides = [
    { a: NINE },
    { a: NINE.replace("1", "ours") },
    { a: NINE.replace("1", "theirs").replace("9", "nine"), b: "new" },
    { a: NINE.replace("1", "ours").replace("9", "nine"), b: "new" },
  ];
  const [from, onto, to, kept] = await Promise.all(sides.map((files) => treeOf(store, files)));
  expect(await mergeAroundConflicts(store, onto, { from, to })).toBe(kept);
});

test("a merge driver that the checkout names is neither run nor obeyed", async () => {
  const { store, root, repository } = await openStore({ ".gitattributes": "* merge=own\n" });
  await repository.git.bytes(["config", "merge.own.driver", `touch ${root}/ran`]);
  const [from, onto, to] = await Promise.all(["1", "2", "3"].map((a) => treeOf(store, { a })));
  expect((await mergeOnto(store, onto, { from, to })).conflicts).toEqual(["a"]);
  expect(fs.existsSync(`${root}/ran`)).toBe(false);
});
