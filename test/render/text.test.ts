import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { runComment } from "../../src/render/comment.ts";
import { code, foldedCode, plain, table } from "../../src/render/markdown.ts";
import { logLine } from "../../src/render/terminal.ts";
import { byteLength, cut } from "../../src/text.ts";
import { unobservedAttempt } from "../../src/verdict/evidence.ts";
import { entryOf, REVERTED, recordOf } from "../support/history.ts";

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

test("plain text makes no markup but code, and no mention or reference outside it", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(tagsIn(`Said: ${plain(text)}`).filter((tag) => tag !== "code")).toEqual(["p"]);
      expect(marked.parse(`Said: ${plain(text)}`).replace(/<code>.*?<\/code>/g, " ")).not.toMatch(/@\w|(?<!&)#\d/);
    }),
    MANY,
  );
});

test("nothing gets out of a code span, a table's cell or a folded diff", () => {
  fc.assert(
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

test("no log line is a runner's command", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const logged = logLine(text);
      expect(logged).not.toMatch(/^\s*::|##\[|\r/m);
      expect(logged).not.toContain("\u001b");
    }),
    MANY,
  );
});

test("text is cut between characters, to the limit in bytes", () => {
  fc.assert(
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

test.each([1, 10, 45])(
  "a comment on %i long findings fits GitHub's limit, with its record whole and every fold closed",
  (count) => {
    const findings = Array.from({ length: count }, (_, index) =>
      entryOf(`thread${index}`, [REVERTED], { path: `${"長".repeat(40)}.js` }),
    );
    const attempt = {
      ...unobservedAttempt({ exitCode: 0, signal: null, stopped: null, turn: "completed", error: "" }),
      lastMessage: "<".repeat(9000),
    };
    const details = {
      evidence: { attempts: [attempt], obstacles: [] },
      lines: null,
      patch: "😀\n".repeat(50_000),
      abandoned: "`".repeat(50_000),
    };
    const record = recordOf({ findings });
    const body = runComment({
      record,
      details: new Map(findings.map(({ id }) => [id, details])),
      reviewers: { requested: [], unreachable: [] },
      runUrl: null,
    });

    expect(byteLength(body)).toBeLessThanOrEqual(65_535);
    expect(recordIn(body)).toEqual(record);
    expect(body.split("<details>").length).toBe(body.split("</details>").length);
    expect(body).toContain("in the evidence");
  },
);
