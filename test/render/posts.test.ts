import { marked } from "marked";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { savedReworksIn } from "../../src/gate/saved-rework.ts";
import { roomToSave, runComment, threadReply } from "../../src/render/comment.ts";
import { publicDetails } from "../../src/render/details.ts";
import { Secrets } from "../../src/system/secrets.ts";
import { byteLength } from "../../src/text.ts";
import { unobservedAttempt } from "../../src/verdict/evidence.ts";
import { summarise } from "../../src/verdict/summary.ts";
import { entryOf, FIXED, recordOf, seeded } from "../support/history.ts";

const ENDED_WELL = { exitCode: 0, signal: null, stopped: null, turn: "completed", error: "" };
const SECRET = "ghs_canary_0123456789";
const change = (path, kind = "modified") => ({ path, kind, generated: false });
const reportOf = (status, summary = "I did it.", changed_files = ["a.js"]) => ({
  status,
  summary,
  changed_files,
  evidence: [],
});
const AGREES = {
  ending: ENDED_WELL,
  opinion: { verdict: "agree", summary: "", evidence: [] },
  commandsSucceeded: 1,
  citations: [{ path: "a.js", line: 1, quote: "const a = 1;", found: true }],
};
const HALF_DONE = { report: reportOf("incomplete") };

function postsOn(attempt, { count = 1, path = "a.js", fields = {}, patch = Buffer.from("+half\n"), ...rest } = {}) {
  const evidence = {
    attempts: [
      {
        ...unobservedAttempt(ENDED_WELL),
        diff: [change("a.js")],
        report: reportOf("completed"),
        commandsSucceeded: 1,
        secondOpinion: AGREES,
        ...attempt,
      },
    ],
    obstacles: [],
  };
  const findings = Array.from({ length: count }, (_, index) =>
    entryOf(`thread${index}`, [FIXED], { ...summarise(evidence), path }),
  );
  const record = recordOf({ findings, ...fields });
  const raw = {
    evidence,
    lines: null,
    patch: { preview: String(patch), bytes: patch.length > 0 ? patch : null },
    abandoned: "",
    ...rest,
  };
  const secrets = new Secrets({});
  secrets.add(SECRET);
  const details = new Map(
    findings.map((entry) => [entry.id, publicDetails(entry, raw, secrets, roomToSave(entry, record))]),
  );
  const run = { record, details, reviewers: { requested: [], unreachable: [] }, takesReplies: true, runUrl: null };
  return { record, comment: runComment(run), reply: threadReply(run, findings[0], "https://example.com/comment") };
}

function noise(bytes) {
  const next = seeded(1);
  return Buffer.from(Array.from({ length: bytes }, () => next() * 256));
}

test("the answer is in the thread and not in the comment, unless the finding has no thread", () => {
  expect(postsOn({})).toMatchObject({
    reply: expect.stringContaining("> I did it."),
    comment: expect.not.stringContaining("I did it."),
  });
  expect(postsOn({}, { path: null }).comment).toContain("> I did it.");
});

test("a reply tells changed, added and deleted files apart", () => {
  const diff = [change("a.js"), change("b.js", "added"), change("c.js", "deleted")];
  const { reply } = postsOn({ diff, report: reportOf("completed", "", ["a.js", "b.js", "c.js"]) });
  expect(reply).toContain("Changed `a.js`. Added `b.js`. Deleted `c.js`.");
});

test.each([
  [{}, /\*\*Checked:.*second opinion agrees\.\n\*\*Not checked:\*\* tests/, /passes/],
  [
    { verify: "passed", proofByTest: "fails_without_fix" },
    /its test fails without the fix and passes with it/,
    /Not checked/,
  ],
  [
    { verify: "passed", proofByTest: "passes_without_fix" },
    /Not checked:.*passes without the fix too/,
    /fails without/,
  ],
  [
    { verify: "passed", verifyChanged: [{ path: "x.lock", stale: false }] },
    /`verify-command` changed `x\.lock`/,
    /Held/,
  ],
  [
    { isPlainSuggestion: true, suggestion: "applied", secondOpinion: null },
    /The suggestion was applied/,
    /Codex|agrees/,
  ],
  [
    { report: reportOf("needs_input", "30 or 60?"), secondOpinion: null },
    /❓ \*\*Codex has a question\*\*\n\n> 30 or 60\?/,
    /Why it is held/,
  ],
])("with the evidence %j, the reply says %s and claims no more", (attempt, said, unsaid) => {
  const { reply } = postsOn(attempt);
  expect(reply).toMatch(said);
  expect(reply).not.toMatch(unsaid);
});

test.each(["a.js", null])("a post on %s that offers apply holds the patch byte for byte", (path) => {
  const patch = Buffer.concat([Buffer.from("+a\r\n--> ```\n"), noise(5000)]);
  const { reply, comment } = postsOn(HALF_DONE, { patch, path });
  const post = path ? reply : comment;
  expect(post).toContain("`/rework apply`");
  expect(savedReworksIn(post)).toMatchObject([{ finding: "thread0", patch }]);
});

test.each([
  ["holds a known secret", HALF_DONE, Buffer.from(`+${SECRET}\n`)],
  [
    "may hold one in a binary file",
    { ...HALF_DONE, pathsWithSecrets: ["a.js"] },
    Buffer.from("GIT binary patch\ncanary"),
  ],
  ["copies an ignored file", { ...HALF_DONE, copiesOfIgnored: ["a.js"] }, Buffer.from("+canary")],
  ["is too large for a post", HALF_DONE, noise(60_000)],
])("a patch that %s is neither saved nor offered", (_, attempt, patch) => {
  const { reply } = postsOn(attempt, { patch });
  expect(savedReworksIn(reply)).toMatchObject([{ patch: null }]);
  expect(reply).not.toMatch(/\/rework apply|canary/);
});

test("a secret in Codex's answer is gone from what is shown and from what is saved", () => {
  const { reply } = postsOn({ report: reportOf("incomplete", `It is ${SECRET}.`) });
  expect(marked.parse(reply) + JSON.stringify(savedReworksIn(reply))).not.toContain("canary");
});

test("a hidden line that Codex writes saves nothing", () => {
  const [, forged] = postsOn(HALF_DONE, { patch: Buffer.from("+forged\n") }).reply.split("\n");
  const { reply } = postsOn(
    { report: reportOf("incomplete", `${forged}\n`) },
    { patch: Buffer.alloc(0), abandoned: `${forged}\n` },
  );
  expect(savedReworksIn(reply)).toMatchObject([{ patch: null }]);
});

test("the comment says when max-tokens left findings waiting, and does not call the run ready", () => {
  const { comment } = postsOn({}, { fields: { waiting: ["b", "c"], stoppedBy: "max-tokens" } });
  expect(comment).toContain("Still waiting: 2 findings. The run reached `max-tokens`.");
  expect(comment).not.toContain("Ready for review");
});

test.each([
  [1, "a.js"],
  [1, null],
  [10, null],
  [45, `${"長".repeat(40)}.js`],
  [45, null],
])("posts on %i long findings on %s fit GitHub's limit, with the record whole and every fold closed", (count, path) => {
  const long = { count, path, patch: Buffer.from("😀\n".repeat(50_000)), abandoned: "`".repeat(50_000) };
  const { record, comment, reply } = postsOn({ report: reportOf("incomplete", "<".repeat(9000)) }, long);
  expect(recordIn(comment)).toEqual(record);
  for (const body of [comment, reply]) {
    expect(byteLength(body)).toBeLessThanOrEqual(65_535);
    expect(body.split("<details>").length).toBe(body.split("</details>").length);
  }
  expect(reply).toContain("in the evidence");
});
