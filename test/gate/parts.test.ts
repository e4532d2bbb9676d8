import * as fc from "fast-check";
import { expect, test } from "vitest";
import { splitAt, startOf } from "../../src/gate/parts.ts";
import { visibleText } from "../../src/gate/visible-text.ts";

const quoted = (quote, isMinor = false) => ({ quote, path: null, line: null, isMinor });
const textsOf = (split, body) => split.map(({ part }) => body.substr(startOf(part, body), part.length));
const prose = fc.string({ unit: fc.constantFrom("a", "B", "İ", "日", "😀", " ", "\n", "*", "`", ">"), maxLength: 30 });

test("the parts of a body are its own words, from the first finding to its end, in whatever order they are quoted", async () => {
  await fc.assert(
    fc.property(prose, fc.array(prose, { minLength: 1, maxLength: 6 }), fc.boolean(), (preamble, rests, isReversed) => {
      const texts = rests.map((rest, index) => `${index + 1}. **Point ${index}x** ${rest}`.trim());
      const body = [preamble, ...texts].join("\n");
      const quotes = texts.map((_, index) => quoted(`point ${index}X`));
      expect(textsOf(splitAt(isReversed ? quotes.toReversed() : quotes, body), body)).toEqual(texts);
    }),
  );
});

test("findings that begin alike are told apart by their order", () => {
  const body = "Add a test for a.js\nAdd a test for b.js";
  expect(textsOf(splitAt([quoted("Add a test"), quoted("Add a test")], body), body)).toEqual(body.split("\n"));
});

test("a quote that is not in the body leaves it whole, unless that finding is minor", () => {
  const body = "It throws.\nIt is slow.";
  expect(splitAt([quoted("It throws"), quoted("Invented words")], body)).toBeNull();
  expect(textsOf(splitAt([quoted("It throws"), quoted("Invented words", true)], body), body)).toEqual([body]);
});

test("a block of code in a bot's comment reaches Codex byte for byte", async () => {
  const code = fc.string({ unit: fc.constantFrom("<b>", "<!--", "-->", "![a](b)", "\n", " ", "x", "`a`") });
  await fc.assert(
    fc.property(code, (text) => {
      const block = `~~~\n${text}\n~~~`;
      expect(visibleText(`<details>\n\nSee:\n\n${block}\n\n</details>`)).toContain(block);
    }),
  );
});
