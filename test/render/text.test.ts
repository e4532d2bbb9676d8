import * as fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { code, foldedCode, plain, table } from "../../src/render/markdown.ts";
import { quotedProse } from "../../src/render/prose.ts";
import { logLine } from "../../src/render/terminal.ts";
import { byteLength, cut } from "../../src/text.ts";

const PIECES = [
  "`",
  "```",
  " ",
  "\n",
  "\r",
  "\\",
  "|",
  "*",
  "_",
  "~~",
  "[a](b)",
  "![",
  "]",
  "<img src=x>",
  "<!--",
  "</details>",
  "&lt;",
  "@",
  "a",
  "#",
  "1",
  "https",
  ":",
  "//x.co",
  "www",
  ".x.co",
  "::",
  "##[",
  "\u001b",
  "日",
  "😀",
];
const hostile = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 });
const tagsIn = (markdown) => [...marked.parse(markdown).matchAll(/<([a-z!][^\s>]*)/g)].map(([, name]) => name);
const MANY = { numRuns: 5000 };

test("plain text makes no markup but code, and no mention or reference outside it", async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      expect(tagsIn(`Said: ${plain(text)}`).filter((tag) => tag !== "code")).toEqual(["p"]);
      expect(marked.parse(`Said: ${plain(text)}`).replace(/<code>.*?<\/code>/g, " ")).not.toMatch(/@\w|(?<!&)#\d/);
    }),
    MANY,
  );
});

test("nothing gets out of a code span, a table's cell or a folded diff", async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      expect(tagsIn(`Path: ${code(`x${text}`)}`)).toEqual(["p", "code"]);
      expect(tagsIn(table(["A", "B"], [[code(`x${text}`), code("end")]])).slice(-4)).toEqual([
        "td",
        "code",
        "td",
        "code",
      ]);
      expect(tagsIn(foldedCode("Diff", `x${text}`, "diff", 1000))).toEqual(["details", "summary", "pre", "code"]);
    }),
    MANY,
  );
});

test("no log line is a runner's command", async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      const logged = logLine(text);
      expect(logged).not.toMatch(/^\s*::|##\[|\r/m);
      expect(logged).not.toContain("\u001b");
    }),
    MANY,
  );
});

test("text is cut between characters, to the limit in bytes", async () => {
  await fc.assert(
    fc.property(hostile, fc.integer({ min: 3, max: 40 }), (text, bytes) => {
      const short = cut(text, bytes);
      expect([byteLength(short) <= bytes, short.isWellFormed(), text.startsWith(short.replace(/…$/, ""))]).toEqual([
        true,
        true,
        true,
      ]);
      expect(short === text).toBe(byteLength(text) <= bytes);
    }),
  );
});

const BLOCKS = [
  "\n\n",
  "- ",
  "1. ",
  "> ",
  "    ",
  "\t",
  "# ",
  "===",
  "~~~",
  "suggestion",
  "[a]: b",
  "[a]",
  "<a@x.co>",
  "&#64;",
  "**",
  "|-|",
  "[ ] ",
];
const hostileProse = fc.string({ unit: fc.constantFrom(...PIECES, ...BLOCKS), maxLength: 16 });

test("a model's Markdown stays inside its quote, and cannot mention, link, embed or suggest", async () => {
  const harmless = [
    "blockquote",
    "p",
    "ul",
    "ol",
    "li",
    "pre",
    "code",
    "em",
    "strong",
    "table",
    "thead",
    "tbody",
    "tr",
    "th",
    "td",
  ];
  await fc.assert(
    fc.property(hostileProse, (text) => {
      const markdown = `${quotedProse(`${text}\n\nx`)}\n\nAfter.`;
      const html = marked.parse(markdown);
      expect(tagsIn(markdown).filter((tag) => !harmless.includes(tag))).toEqual([]);
      expect(html).toMatch(/^<blockquote>.*<\/blockquote>\n<p>After\.<\/p>\n$/s);
      expect(html).not.toContain("language-suggestion");
      expect(html.replace(/<code[^>]*>.*?<\/code>/gs, " ")).not.toMatch(/@\w|(?<!&)#\d/);
    }),
    { numRuns: 5000 },
  );
});

test("a model's paragraphs, lists, tables and code render as they would by themselves", () => {
  const answer = [
    "It is **safe**, as `a < b && c` *holds*:",
    "1. First\n   - one\n   - two\n2. Second",
    "````js\n// @param <T> #1 ```\n\tconst title = getTitle();\n\n  return a_b * 2;\n````",
    "- Run:\n\n  ```sh\n  npm test\n  ```",
    "| a | b |\n| - | - |\n| 1 | `2` |",
  ].join("\n\n");
  expect(marked.parse(quotedProse(answer.replaceAll("\n", "\r\n")))).toBe(
    `<blockquote>\n${marked.parse(answer)}</blockquote>\n`,
  );
});

test("a model's link shows its address, and leads nowhere", () => {
  expect(quotedProse("See [the docs](https://example.com/a) or https://example.com/b")).toBe(
    "> See the docs (`https://example.com/a`) or `https://example.com/b`",
  );
});

test.each([">", "- ", "*", "[", "*a **b "])("thousands of %j in a row are rendered in a moment", (unit) => {
  const start = performance.now();
  expect(quotedProse(`${unit.repeat(4000 / unit.length)}x${unit.repeat(4000 / unit.length)}`)).toContain("x");
  expect(performance.now() - start).toBeLessThan(3000);
});
