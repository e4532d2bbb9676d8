import fs from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hideRecord, recordIn } from "../../src/gate/record.ts";
import { recordTrailers } from "../../src/gate/trailers.ts";
import { Conversation } from "../support/conversation.ts";
import { entryOf, FIXED, recordOf } from "../support/history.ts";

function flagged() {
  const pull = new Conversation();
  const thread = pull.thread("reviewer");
  pull.rework(false);
  return { pull, thread };
}

test.each([
  ["waived", (pull) => pull.comment("maintainer", "/rework waive Later.")],
  ["approved", (pull) => pull.review("reviewer", "APPROVED")],
])("a finding that is %s while Codex works raises no flag", (_, deed) => {
  const pull = new Conversation();
  pull.thread("reviewer");
  const finish = pull.startRework(() => false);
  deed(pull);
  finish();
  expect(pull.gate).toBe("success");
});

test("a waiver covers neither later threads nor a later rework", () => {
  const { pull, thread } = flagged();
  pull.comment("maintainer", "/rework waive Later.");
  pull.recordWaivers();
  pull.thread("reviewer");
  pull.reply(thread, "author", "/rework");
  expect(pull.assessment.waiting).toHaveLength(2);
  pull.rework(false);
  expect(pull.assessment.flags).toHaveLength(2);
});

test("a waiver in a thread covers that finding alone", () => {
  const { pull } = flagged();
  pull.reply(pull.thread("reviewer"), "maintainer", "/rework waive Not this one.");
  expect([pull.gate, pull.assessment.waiting]).toEqual(["failure", []]);
});

test("a thread that its reviewer had resolved before the rework does not clear its flag", () => {
  const pull = new Conversation();
  const thread = Object.assign(pull.thread("reviewer"), { resolvedBy: "reviewer" });
  pull.reply(thread, "reviewer", "/rework");
  pull.rework(false);
  expect(pull.gate).toBe("failure");
});

test("an outsider cannot clear the flag on their own thread", () => {
  const pull = new Conversation();
  pull.reply(pull.thread("stranger"), "maintainer", "/rework Handle the empty list.");
  pull.rework(false);
  pull.review("stranger", "APPROVED");
  expect(pull.gate).toBe("failure");
});

test("a record that is edited to name another reviewer does not let them clear the flag", () => {
  const { pull, thread } = flagged();
  const [record] = pull.comments;
  Object.assign(record, {
    editor: "author",
    body: record.body.replace('"reviewer":"reviewer"', '"reviewer":"author"'),
  });
  thread.resolvedBy = "author";
  pull.review("author", "APPROVED");
  expect(pull.gate).toBe("failure");
  pull.review("reviewer", "APPROVED");
  expect(pull.gate).toBe("success");
});

test("a flag outlives its thread, until it is waived", () => {
  const { pull } = flagged();
  pull.threads = [];
  expect(pull.gate).toBe("failure");
  pull.comment("maintainer", "/rework waive The thread is gone.");
  expect(pull.gate).toBe("success");
});

test("a commit's trailer speaks for a flagged finding only when its rework was asked for", () => {
  const { pull, thread } = flagged();
  const forge = (id) =>
    pull.commits.push({
      sha: "b",
      message: recordTrailers(recordOf({ findings: [entryOf(id, [FIXED])] })).join("\n"),
    });
  forge(thread.id);
  forge(`${thread.id}@invented`);
  expect(pull.gate).toBe("failure");
  pull.reply(thread, "author", "/rework");
  forge(pull.assessment.waiting[0].origin.id);
  expect([pull.gate, pull.assessment.waiting]).toEqual(["pending", []]);
});

test("a comment of format version 1 opens whole", () => {
  const body = fs.readFileSync(new URL("../frozen/comment-v1.md", import.meta.url), "utf8");
  const stored = JSON.parse(body.slice(body.indexOf("{"), body.indexOf(" -->")));
  expect(stored.findings.map(({ proceed }) => proceed)).toContain(false);
  expect(recordIn(body)).toEqual(stored);
});

test("any text survives in a record, and none can end the HTML comment early", async () => {
  const awkward = fc.string({ unit: fc.constantFrom("-", ">", "<!", " ", "\n", "\\", '"', "@", "日", "😀") });
  await fc.assert(
    fc.property(awkward, (path) => {
      const record = recordOf({ findings: [entryOf("thread", [FIXED], { path })] });
      const hidden = hideRecord(record);
      expect(recordIn(`${hidden}\nText --> more`)).toEqual(record);
      expect(hidden.slice("<!--".length, -"-->".length)).not.toMatch(/--|[<>\n]/);
    }),
  );
});
