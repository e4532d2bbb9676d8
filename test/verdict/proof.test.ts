import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkCitation } from "../../src/verdict/citations.ts";
import { mapLines } from "../../src/verdict/finding.ts";
import {
  applySuggestion,
  carriesSuggestion,
  hasSuggestionAlready,
  plainSuggestionOf,
  suggestionsIn,
  suggestionsOf,
} from "../../src/verdict/suggestion.ts";

const lines = fc.array(fc.stringMatching(/^[a-zé日(){} ]{0,12}[a-z]$/), { minLength: 1, maxLength: 12 });

test("any run of a file's lines is found where it stands, however it is spaced or composed", async () => {
  await fc.assert(
    fc.property(lines, fc.nat(), fc.constantFrom("", " ", "\t", "\r\n", "　"), (file, pick, space) => {
      const line = (pick % file.length) + 1;
      const quote = file
        .slice(line - 1, line + 1)
        .join("\n")
        .replace(/\s/g, space)
        .normalize("NFD");
      expect(checkCitation({ path: "a", line, quote }, file.join("\r\n"))).toMatchObject({ found: true, line });
    }),
  );
});

test("a quote with one foreign character is never found", async () => {
  await fc.assert(
    fc.property(lines, fc.nat(), (file, pick) => {
      const text = file.join("\n");
      const quote = `${text.slice(0, pick % text.length)}0${text.slice(pick % text.length)}`;
      expect(checkCitation({ path: "a", line: 1, quote }, text).found).toBe(false);
    }),
  );
});

test.each([
  ["a plain block", "```suggestion\na\n```", [["a"]]],
  ["CRLF, letter case and a trailing space", "Try:\r\n``` Suggestion　\r\na\r\n\r\nb\r\n```  \r\n", [["a", "", "b"]]],
  ["tildes", "~~~suggestion\na\n~~~", [["a"]]],
  ["a longer fence around a fence", "````suggestion\n```js\n```\n````", [["```js", "```"]]],
  ["a block in a list", "- Try:\n  ```suggestion\n    a\n  ```", [["  a"]]],
  ["a block that is never closed", "```suggestion\na\n", []],
  ["a deletion", "```suggestion\n```", [[]]],
  ["a quoted block", "> ```suggestion\n> a\n> ```", []],
  ["an example of a block", "````md\n```suggestion\na\n```\n````", []],
])("suggestions in %s", (_, comment, expected) => {
  expect(suggestionsIn(comment)).toEqual(expected);
});

test.each([
  ["the same line", ["b"], { start: 2, end: 2 }, "applied"],
  ["the line and one that follows it", ["b", "c"], { start: 2, end: 2 }, "applied"],
  ["the same text on another line", ["c"], { start: 2, end: 2 }, "not_applied"],
  ["one of its two lines", ["b"], { start: 2, end: 3 }, "not_applied"],
  ["a deletion of a line that is there", [], { start: 2, end: 2 }, "not_applied"],
  ["a deletion of a line that is gone", [], { start: 2, end: 1 }, "applied"],
  ["text in the file, for an outdated finding", ["b", "c"], null, "applied"],
  ["a deletion, for an outdated finding", [], null, "not_applied"],
])("a suggestion of %s", (_, suggestion, place, expected) => {
  const text = ["```suggestion", ...suggestion, "```"].join("\n");
  expect(hasSuggestionAlready({ messages: [{ text }], guidance: "", lines: place }, "a\nb\nc\n")).toBe(
    expected === "applied",
  );
});

const suggesting = (suggestion, place = null) => ({
  messages: [{ text: ["```suggestion", ...suggestion, "```"].join("\n") }],
  guidance: "",
  lines: place,
  diffHunk: "",
});

test("an applied suggestion replaces just its lines, in the file's own line ends, and counts as carried", async () => {
  const words = (prefix) =>
    fc.uniqueArray(fc.nat(99), { maxLength: 6 }).map((numbers) => numbers.map((number) => `${prefix}(${number});`));
  const file = words("old").filter((all) => all.length > 0);
  await fc.assert(
    fc.property(
      file,
      words("new"),
      fc.nat(),
      fc.nat(),
      fc.constantFrom("\n", "\r\n"),
      (old, suggestion, first, more, end) => {
        const start = (first % old.length) + 1;
        const place = { start, end: start + (more % (old.length - start + 1)) };
        const joined = (all) => all.map((line) => line + end).join("");
        const applied = applySuggestion(joined(old), place, suggestion);
        expect(applied).toBe(joined(old.toSpliced(start - 1, place.end - start + 1, ...suggestion)));
        expect(carriesSuggestion(suggesting(suggestion, place), joined(old), applied.replaceAll("(", " (\n "))).toBe(
          true,
        );
        expect(carriesSuggestion(suggesting(suggestion, place), joined(old), `${joined(old)}// TODO${end}`)).toBe(
          false,
        );
      },
    ),
  );
});

test.each([
  ["keeps the line that it was to replace", ["two()"], "one()\nold()\ntwo()\ntwo()\n"],
  ["only removes the line, while the same text stands elsewhere", ["two()"], "one()\ntwo()\n"],
  ["has another value", ["old(0)"], "one()\nold(1)\ntwo()\n"],
])("a fix that %s does not carry the suggestion", (_, suggestion, after) => {
  expect(carriesSuggestion(suggesting(suggestion, { start: 2, end: 2 }), "one()\nold()\ntwo()\n", after)).toBe(false);
});

test("a suggestion binds until a person says more, and is plain only when nothing else is said", () => {
  const plain = suggesting(["a"]);
  const followedBy = (message) => ({ ...plain, messages: [...plain.messages, message] });
  expect(plainSuggestionOf(plain)).toEqual(["a"]);
  expect(
    plainSuggestionOf({ ...plain, messages: [{ text: `And below too.\n${plain.messages[0].text}` }] }),
  ).toBeUndefined();
  expect(suggestionsOf(followedBy({ text: "Held.", isOwn: true }))).toEqual([["a"]]);
  expect(suggestionsOf(followedBy({ text: "Or rather b." }))).toEqual([]);
  expect(suggestionsOf({ ...plain, guidance: "Use b." })).toEqual([]);
});

test("a line that an edit does not touch is followed to its new place", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 1, max: 21 }),
      fc.nat(4),
      fc.nat(4),
      (line, oldStart, oldLines, newLines) => {
        const file = Array.from({ length: 25 }, (_, index) => index + 1).toSpliced(
          oldStart - 1,
          oldLines,
          ...Array(newLines).fill(0),
        );
        const { start, end } = mapLines({ start: line, end: line }, [{ oldStart, oldLines, newLines }]);
        expect(file.slice(start - 1, end)).toEqual(file.includes(line) ? [line] : Array(newLines).fill(0));
      },
    ),
  );
});
