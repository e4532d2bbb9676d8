import fs from "node:fs";
import lint from "@commitlint/lint";
import load from "@commitlint/load";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CommitAuthor, identityOf } from "../../src/gate/commit-author.ts";
import { recordsInCommits } from "../../src/gate/trailers.ts";
import { fixMessage, undoMessage } from "../../src/render/commit-message.ts";
import { entryOf, FIXED, REVERTED, recordOf } from "../support/history.ts";

const finding = {
  id: "PRRT_kwDOAbCdEf5AbCdE@3000000002",
  url: "https://github.com/example/shop/pull/1#discussion_r3000000002",
};
const CART = [{ path: "src/cart.js", kind: "modified" }];
const styleOf = (commitSubjects, details = {}) => ({
  pull: { details: { commitSubjects, ...details }, commits: [] },
  signedOffBy: identityOf(CommitAuthor.parse(undefined)),
});
const [PLAIN, CONVENTIONAL] = [styleOf(["Add the cart"]), styleOf(["feat: add the cart", "Initial commit"])];
const messageFor = (subject, style, { summary = "", ...fields } = {}) =>
  fixMessage({ findings: [finding], report: { subject, summary }, files: CART, ...fields }, style);
const subjectFor = (...args) => messageFor(...args).split("\n")[0];
const tenFindings = recordOf({
  findings: Array.from({ length: 10 }, (_, index) =>
    entryOf(`thread${index}`, index % 3 ? [FIXED] : [REVERTED, REVERTED]),
  ),
});

test.each([
  ["Start the sum at 0.", "Start the sum at 0", "fix: start the sum at 0"],
  ["Fix(Cart)!: Start at 0", "fix(cart): start at 0", "fix(cart): start at 0"],
  ["API returns 0\n\nMore.", "API returns 0", "fix: `API` returns 0"],
  ["空のカートを0円にする。", "空のカートを0円にする", "fix: 空のカートを0円にする"],
])("Codex's subject %j is %j, or %j where commits are conventional", (subject, plain, conventional) => {
  expect({ plain: subjectFor(subject, PLAIN), conventional: subjectFor(subject, CONVENTIONAL) }).toEqual({
    plain,
    conventional,
  });
});

test("a suggestion that no model applied says so", () => {
  expect(messageFor("", PLAIN, { report: null })).toMatch(
    /^Apply the suggestion to src\/cart\.js\n\nApplied as the reviewer/,
  );
});

test("a commitlint configuration counts for more than the history", () => {
  expect(subjectFor("Start at 0", styleOf(["Add the cart"], { usesCommitlint: true }))).toBe("fix: start at 0");
});

test.each([
  "",
  "Done.",
  "Tidy [skip ci]",
  "Tidy [ CI Skip ]",
  "Tidy ［no ci］",
  "Fixes #1",
  "Closes GH-1",
  "Resolves https://github.com/example/shop/issues/1",
  "Ask @everyone",
  "fixup! Add the cart",
  "fix: BREAKING CHANGE: all",
  "Co-authored-by: someone",
  "Long ".repeat(30),
])("the subject %j gives way to the summary's first sentence, or to the files", (subject) => {
  expect(subjectFor(subject, PLAIN, { summary: "The sum starts at 0. So it works." })).toBe("The sum starts at 0");
  expect(subjectFor(subject, PLAIN, { summary: subject })).toBe("Update src/cart.js");
});

test.each([
  [[{ path: "CHANGELOG.md", kind: "added" }], "docs: add CHANGELOG.md"],
  [
    [...CART, { path: "a.js", kind: "added" }, { path: "b.js", kind: "deleted" }],
    "fix: update src/cart.js and 2 more files",
  ],
  [[{ path: "[skip ci].js", kind: "deleted" }], "fix: address the review"],
])("with a blank report, the files %j give the subject %j", (files, subject) => {
  expect(subjectFor("", CONVENTIONAL, { files })).toBe(subject);
});

test("whatever Codex proposes, a fix and its undoing pass commitlint's conventional rules without a warning", async () => {
  const { rules, parserPreset } = await load({ extends: ["@commitlint/config-conventional"] });
  const pieces = [
    "fix",
    "Feat",
    "wip",
    "(a)",
    "(Cart Total)",
    "!",
    ": ",
    ":",
    " ",
    ".",
    "\n",
    "API",
    "Add",
    "É",
    "ǅ",
    "a",
    "iOS",
    "README.md",
    "`X`",
    '"',
    "'",
    "1",
    "日本",
    "😀",
    "x".repeat(35),
  ];
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 7 }), async (subject) => {
      const fix = messageFor(subject, CONVENTIONAL, { record: tenFindings });
      const undo = undoMessage(
        { sha: "a".repeat(40), message: fix, findings: [finding.id] },
        { id: "1", author: "reviewer" },
        CONVENTIONAL,
      );
      for (const message of [fix, undo]) {
        const { errors, warnings } = await lint(message, rules, {
          parserOpts: parserPreset.parserOpts,
          defaultIgnores: false,
        });
        expect([...errors, ...warnings], message).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test("the record of ten findings takes a few short lines, and is read back whole", () => {
  const message = messageFor("Start at 0", PLAIN, {
    record: tenFindings,
    findings: [{ id: "thread1", url: `https://${"x".repeat(99)}` }],
  });
  expect(message.split("\n").length).toBeLessThan(15);
  expect(message).not.toMatch(/.{101}/);
  expect(recordsInCommits({ number: 1, commits: [{ sha: "b", message }] })).toEqual([
    {
      ...tenFindings,
      head: "b",
      findings: tenFindings.findings.map((entry) => ({ ...entry, commit: entry.id === "thread1" ? "b" : null })),
    },
  ]);
});

test.each(["commit-v1.txt", "commit-v1-packed.txt"])("the trailers of %s open whole", (name) => {
  const frozen = (file) => fs.readFileSync(new URL(`../frozen/${file}`, import.meta.url), "utf8");
  const comment = frozen("comment-v1.md");
  const stored = JSON.parse(comment.slice(comment.indexOf("{"), comment.indexOf(" -->")));
  expect(recordsInCommits({ number: 1, commits: [{ sha: stored.head, message: frozen(name) }] })).toEqual([stored]);
});

test("commit-author is read as people type it, and must be a name and an address that fit a line", () => {
  expect(CommitAuthor.parse(" Shop  Bot＜bot@example.com＞\r\n")).toEqual({
    name: "Shop Bot",
    email: "bot@example.com",
  });
  for (const text of ["bot@example.com", "<bot@example.com>", `${"x".repeat(80)} <bot@example.com>`])
    expect(CommitAuthor.safeParse(text).success, text).toBe(false);
});
