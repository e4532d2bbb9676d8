import { expect, test } from "vitest";
import { parseCommands } from "../../src/gate/command.ts";
import { isAcknowledgement, isPointer, isPraise } from "../../src/gate/courtesy.ts";
import { Conversation } from "../support/conversation.ts";

const GMAIL = "On Mon, Mar 2, 2026 at 9:00 AM stranger ***@***.***> wrote:";
const OUTLOOK = "________________________________\nFrom: stranger ***@***.***>\nSent: Monday, March 2, 2026\nTo: shop";

test.each([
  ["/rework", "rework", ""],
  ["\r\n  /REWORK: Use a Map.\r\nKeep it small.", "rework", "Use a Map.\nKeep it small."],
  ["／ｒｅｗｏｒｋ　全角（ＡＢＣ）のまま", "rework", "全角（ＡＢＣ）のまま"],
  ["/rework直してください", "rework", "直してください"],
  ["/rework .env must not be read", "rework", ".env must not be read"],
  ["/rework waiver handling is wrong", "rework", "waiver handling is wrong"],
  ["/rework\n\nWaive the fee when the cart is empty", "rework", "Waive the fee when the cart is empty"],
  ["/rework\nstop", "rework", "stop"],
  ["> Held.\n/rework Use a Map.", "rework", "Use a Map."],
  ["Use a Map.\n\n/rework", "rework", "Use a Map."],
  ["`/rework`", "rework", ""],
  ["**/rework**", "rework", ""],
  ["@github-actions /rework Use `Map`", "rework", "Use `Map`"],
  ["/rework\n```md\n> a\n/rework stop\n```", "rework", "```md\n> a\n/rework stop\n```"],
  [`/rework Use a Map.\n\n${GMAIL}\n\n> /rework waive Hostile.`, "rework", "Use a Map."],
  [`/rework Use a Map.\n\n${OUTLOOK}\n\n/rework waive Hostile.`, "rework", "Use a Map."],
  ["/rework apply the same fix to tax.js", "rework", "apply the same fix to tax.js"],
  ["/rework undo the rename", "rework", "undo the rename"],
  ["/rework stop using var", "rework", "stop using var"],
  ["/rework help.md is stale", "rework", "help.md is stale"],
  ["/rework resume() leaks", "rework", "resume() leaks"],
  ["/rework stop() must be idempotent", "rework", "stop() must be idempotent"],
  ["/rework  Waive: by design", "waive", "by design"],
  ["/rework waive by design\nand documented", "waive", "by design\nand documented"],
  ["/rework waive\n\nSent from my iPhone", "waive", ""],
  ["/rework waive\nKind regards", "waive", ""],
  ["/rework STOP!", "stop", ""],
  ["/rework stop I will do it by hand", "stop", "I will do it by hand"],
  ["/rework stop pushing", "stop", "pushing"],
  ["/rework cancel", "stop", ""],
  ["Thanks.\r\n\r\n``` /rework resume ```\r\n", "resume", ""],
  ["／ｒｅｗｏｒｋ　ａｐｐｌｙ", "apply", ""],
  ["/rework apply it anyway, the veto is wrong", "apply", "the veto is wrong"],
  ["/rework undo please.", "undo", ""],
  ["/rework --help", "help", ""],
])("%j is the command %s", (body, kind, text) => {
  expect(parseCommands(body)).toEqual([{ kind, text }]);
});

test("a comment may give several commands", () => {
  expect(parseCommands("/rework stop\n/rework undo").map(({ kind }) => kind)).toEqual(["stop", "undo"]);
});

test.each([
  "/reworked it by hand",
  "/rework-gate is red",
  "Try /rework",
  "`/rework stop` is how to stop it",
  "> /rework",
  "<blockquote>\n/rework\n</blockquote>",
  "Write:\n~~~\n/rework waive Why.\n~~~",
  "<!--\n/rework waive Why.\n-->",
  "-----Original Message-----\n/rework",
  "<!-- rework-gate:reply {} -->\n/rework waive Codex wrote this.",
])("%j gives no command", (body) => {
  expect(parseCommands(body)).toEqual([]);
});

test.each([
  "LGTM",
  "Nice catch, thanks!",
  "Thank you so much for the quick fix @author 🙏🏽",
  "👍🎉",
  ":+1:",
  "Looks good to me :)",
  "ＬＧＴＭ！",
  "ありがとうございます！",
  "ご対応ありがとうございました。いいですね✨",
])("%j is praise", (text) => {
  expect(isPraise(text)).toBe(true);
});

test.each([
  "Nice, but rename it.",
  "Not good.",
  "Good point, fix it.",
  "Nice. Change this.",
  "LGTM?",
  "Nice to have",
  "Thanks, this one too",
  "👎",
  "🤔",
  "fix this",
  "Great. Same here.",
  "`ok`",
  "ありがとうございます。テストも追加してください。",
  "修正",
  "...",
])("%j may ask for something", (text) => {
  expect({ praise: isPraise(text), acknowledgement: isAcknowledgement(text) }).toEqual({
    praise: false,
    acknowledgement: false,
  });
});

test.each([
  ["See my comments below.", true],
  ["A few things.", true],
  ["Looks good overall, just some nits.", true],
  ["いくつかコメントしました。ご確認お願いします。", true],
  ["Blocking: add a CHANGELOG entry", false],
  ["Please add comments.", false],
  ["Please fix the comments above and add tests.", false],
  ["コメントを追加してください", false],
])("that %j only points at the threads is %s", (text, expected) => {
  expect(isPointer(text)).toBe(expected);
});

test.each([
  `${GMAIL}\n\n> unwanted`,
  `${OUTLOOK}\n\nunwanted`,
  "2026年3月2日(月) 9:00 stranger <stranger@example.com>:\n> unwanted",
  "＞ unwanted",
  "- > unwanted",
  "> [!NOTE]\n> unwanted",
  "> ```\n> unwanted\n> ```",
  "<blockquote>\nunwanted\n</blockquote>",
])("the quote in %j stays out of the finding", (quote) => {
  const pull = new Conversation();
  pull.reply(pull.thread("reviewer"), "reviewer", `And the tests.\r\n\r\n${quote}`);
  const { text } = pull.assessment.waiting[0].finding.messages[1];
  expect(text).toMatch(/^And the tests\.\s*(\[quotation left out\])?$/);
});

test.each(["Rename it.\nFrom: cost\nTo: price", "On line 12 use Array<string>", "サーバーから送信"])(
  "%j is not taken for part of an e-mail",
  (body) => {
    const pull = new Conversation();
    pull.thread("reviewer", body);
    expect(pull.assessment.waiting[0].finding.messages[0].text).toBe(body);
  },
);

test("a reviewer's own alert stays, as does a quote of what Codex may read anyway", () => {
  const pull = new Conversation();
  const [alert, answer] = ["> [!WARNING]\n> Is it 30 or 60?", "> Fix this.\n\nAnd soon."];
  pull.thread("reviewer", alert);
  pull.reply(pull.thread("reviewer", "Fix this."), "reviewer", answer);
  expect(pull.assessment.waiting.map(({ finding }) => finding.messages.at(-1).text)).toEqual([alert, answer]);
});

test("the longest comment that GitHub takes is read in a moment, whatever it holds", () => {
  const pull = new Conversation();
  for (const unit of [" ", "\n", "_", "@a ", "`", "-", "1", "> a\nb\n", "please ", "On 1 "]) {
    const thread = pull.thread("reviewer", unit.repeat(60_000 / unit.length));
    pull.reply(thread, "stranger", `/rework apply ${unit.repeat(60_000 / unit.length)}x`);
  }
  const start = performance.now();
  expect(pull.gate).toBe("pending");
  expect(performance.now() - start).toBeLessThan(3000);
});
