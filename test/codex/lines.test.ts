import * as fc from "fast-check";
import { expect, test } from "vitest";
import { eachLine } from "../../src/codex/lines.ts";

async function linesOf(chunks) {
  const lines = [];
  await eachLine(chunks, (line) => lines.push(line));
  return lines;
}

test("lines come out whole wherever the chunks are cut, and only LF ends one", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "日", "😀", "\u2028", "\r"), minLength: 1 });
  await fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), async (lines, size) => {
      const bytes = Buffer.from(lines.join("\n"));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      expect(await linesOf(chunks)).toEqual(lines);
    }),
  );
});

test("a line over the limit is given as null, and the next is read", async () => {
  expect(await linesOf([Buffer.alloc(17 * 2 ** 20, "x"), Buffer.from("\nnext")])).toEqual([null, "next"]);
});
