import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { cli, temporaryFolder } from "../support/desk.ts";
import { ROOT } from "../support/system.ts";

const item = (fields) => ({ type: "item.completed", item: { id: "item", ...fields } });
const message = (fields) =>
  item({
    type: "agent_message",
    text: JSON.stringify({ summary: "a\u2028b", changed_files: [], evidence: [], ...fields }),
  });
const START = [{ type: "thread.started", thread_id: "t" }, { type: "turn.started" }];
const END = { type: "turn.completed", usage: { input_tokens: 5, output_tokens: 1 } };
const PATCHED = item({ type: "file_change", changes: [{ path: "/somewhere/a.js", kind: "update" }], status: "failed" });
const COMPLETED = message({ status: "completed", changed_files: ["/somewhere/a.js"] });
const logOf = (...events) =>
  `${events.map((event) => (typeof event === "string" ? event : JSON.stringify(event))).join("\n")}\n`;
const MODIFIED = "diff --git a/a.js b/a.js\n--- a/a.js\n+++ b/a.js\n@@ -1 +1 @@\n-1\n+2\n";
const ADDED =
  "diff --git a/debug.log b/debug.log\nnew file mode 100644\n--- /dev/null\n+++ b/debug.log\n@@ -0,0 +1 @@\n+x\n";

async function classify(log, { diff = undefined, args = [] } = {}) {
  const cwd = temporaryFolder();
  fs.writeFileSync(path.join(cwd, "log"), log);
  if (diff !== undefined) fs.writeFileSync(path.join(cwd, "diff"), diff);
  const result = await cli(["classify", "log", "--json", ...args, ...(diff === undefined ? [] : ["--diff", "diff"])], {
    cwd,
  });
  const { outcome, reasons } = JSON.parse(result.stdout || "{}");
  return { ...result, summary: `${result.code} ${outcome} ${reasons?.[0].code}` };
}

test.each([
  ["a patch and no diff", logOf(...START, PATCHED, COMPLETED, END), {}, "1 reverted_or_ambiguous edit_reverted"],
  [
    "a patch and its diff",
    logOf(...START, PATCHED, COMPLETED, END),
    { diff: MODIFIED },
    "0 changed change_accounted_for",
  ],
  [
    "a diff saved with CRLF",
    logOf(...START, COMPLETED, END),
    { diff: `\ufeff${MODIFIED.replaceAll("\n", "\r\n")}` },
    "0 changed change_accounted_for",
  ],
  ["a diff with a stray file", logOf(...START, COMPLETED, END), { diff: MODIFIED + ADDED }, "1 changed stray_file"],
  ["an empty diff", logOf(...START, COMPLETED, END), { diff: "\n" }, "1 no_change_unverified claimed_change_missing"],
  [
    "a non-zero exit",
    logOf(...START, COMPLETED, END),
    { diff: MODIFIED, args: ["--exit-code", "1"] },
    "1 process_failed nonzero_exit",
  ],
  [
    "a flawless claim of no change",
    logOf(
      ...START,
      item({ type: "command_execution", exit_code: 0 }),
      message({ status: "no_change_required", evidence: [{ path: "a.js", line: 1, quote: "long enough" }] }),
      END,
    ),
    {},
    "1 no_change_unverified citations_unchecked",
  ],
  [
    "unknown events and a reconnect",
    logOf(
      ...START,
      { type: "new.thing" },
      item({ type: "novel" }),
      { type: "error", message: "Reconnecting" },
      COMPLETED,
      END,
    ),
    { diff: MODIFIED },
    "0 changed change_accounted_for",
  ],
  [
    "a BOM, CRLF and blank lines",
    `\ufeff${logOf(...START, "", PATCHED, "　", END).replaceAll("\n", "\r\n")}`,
    {},
    "1 reverted_or_ambiguous edit_reverted",
  ],
  [
    "stderr mixed in",
    logOf(...START, "ERROR apply_patch verification failed: Failed to find expected lines in /a.js:", END),
    {},
    "1 reverted_or_ambiguous patch_failed",
  ],
  [
    "a timestamp before each line",
    logOf(...START, PATCHED, COMPLETED, END).replace(/^\{"/gm, "2026-03-02T09:00:00Z $&"),
    { diff: MODIFIED },
    "0 changed change_accounted_for",
  ],
  [
    "a notice of lag after the report",
    logOf(...START, COMPLETED, item({ type: "error", message: "event stream lagged; dropped 3 events" }), END),
    { diff: MODIFIED },
    "0 changed change_accounted_for",
  ],
  ["no last line end", logOf(...START, END).trimEnd(), {}, "1 no_change_unverified report_missing"],
  [
    "a cut in the last line",
    logOf(...START, COMPLETED, END).slice(0, -9),
    { diff: MODIFIED },
    "1 process_failed no_terminal_event",
  ],
  [
    "a second turn that never ends",
    logOf(...START, COMPLETED, END, ...START),
    { diff: MODIFIED },
    "1 process_failed no_terminal_event",
  ],
  [
    "a refused key",
    logOf(...START, { type: "turn.failed", error: { message: "401 Unauthorized" } }),
    {},
    "1 process_failed credentials_refused",
  ],
])("a log with %s", async (_, log, options, expected) => {
  expect((await classify(log, options)).summary).toBe(expected);
});

test.each([
  ["prose", "Hello.\n", {}, /not a Codex log/],
  ["other JSON", '{"type":"user","name":"x"}\n', {}, /not a Codex log/],
  ["an empty file", "", {}, /not a Codex log/],
  ["a rollout file", logOf({ timestamp: "", type: "session_meta", payload: { id: "t" } }), {}, /rollout file/],
  ["an early rollout file", logOf({ id: "t", timestamp: "" }, { record_type: "state" }), {}, /rollout file/],
  ["the --json of an old Codex", logOf({ prompt: "" }, { id: "0", msg: { type: "task_started" } }), {}, /old Codex/],
  [
    "a log whose items have an old shape",
    logOf(...START, item({ item_type: "file_change", changes: [] }), END),
    {},
    /old Codex/,
  ],
  ["a log whose events are all damaged", logOf('{"type":"turn.started"} (1 ms)'), {}, /Line 1 .* not a Codex log/s],
  ["a diff that is none", logOf(...START, END), { diff: "Hello.\n" }, /not a patch/],
])("%s is exit 2", async (_, log, options, complaint) => {
  expect(await classify(log, options)).toMatchObject({ code: 2, stderr: expect.stringMatching(complaint) });
});

const diffOf = (...files) => files.map((file) => MODIFIED.replaceAll("a.js", file)).join("");
const RENAMED = "diff --git a/a.js b/b.js\nsimilarity index 100%\nrename from a.js\nrename to b.js\n";

test.each([
  [["src/"], diffOf("src/a.js", "src/b.js"), "0 changed change_accounted_for"],
  [["/work/shop/src"], diffOf("src/a.js", "src/b.js"), "0 changed change_accounted_for"],
  [["a.js -> b.js"], RENAMED, "0 changed change_accounted_for"],
  [["/work/shop/a.js -> /work/shop/b.js"], RENAMED, "0 changed change_accounted_for"],
  [["/work/shop/src/a.js", "/work/shop/a.js"], diffOf("a.js", "src/a.js"), "0 changed change_accounted_for"],
  [["a.js"], diffOf("a.js", "b.js"), "1 changed unreported_change"],
  [["src/a.js"], diffOf("a.js"), "1 changed named_file_unchanged"],
  [["/work/shop/a.js", "/work/shop/src/a.js"], diffOf("a.js"), "1 changed named_file_unchanged"],
])("a report that names %j is compared with the diff", async (changed_files, diff, expected) => {
  const log = logOf(...START, message({ status: "completed", changed_files }), END);
  expect((await classify(log, { diff })).summary).toBe(expected);
});

test("what git shows is told only when a diff was given", async () => {
  const log = logOf(...START, COMPLETED, END);
  expect((await classify(log)).stdout).toContain("no diff was given");
  expect((await classify(log)).stdout).not.toContain("git shows");
  expect((await classify(log, { diff: "" })).stdout).toContain("git shows no change");
});

test("a log with edits and no diff asks for one", async () => {
  const log = logOf(...START, PATCHED, COMPLETED, END);
  expect((await classify(log)).stderr).toContain("Without --diff");
  expect((await classify(log, { diff: "" })).stderr).toBe("");
});

test("a damaged line is named", async () => {
  expect((await classify(logOf(...START, '{"type":"turn.completed",}'))).stderr).toContain(
    "Line 3 of log is cut off or is not JSON",
  );
});

test("a line that is taken to quote an event is named", async () => {
  expect((await classify(logOf(...START, `[out] ${JSON.stringify(END)}`))).stderr).toContain(
    "Line 3 of log has other words before its event",
  );
});

test("a log is streamed: 200 MB of it fit in a 48 MB heap", async () => {
  const file = path.join(temporaryFolder(), "log");
  const chunk = logOf(item({ type: "command_execution", exit_code: 0, aggregated_output: "x".repeat(2 ** 20) }));
  fs.writeFileSync(file, logOf(...START));
  for (let megabyte = 0; megabyte < 200; megabyte++) fs.appendFileSync(file, chunk);
  fs.appendFileSync(file, logOf(PATCHED, END));
  const { stdout } = await cli(["classify", file], { env: { NODE_OPTIONS: "--max-old-space-size=48" } });
  expect(stdout).toContain("reverted_or_ambiguous");
});

// Today's rules would judge each of those in evidence-v1-more otherwise.
test.each([
  "evidence-v1",
  ...["evidence-v1-more", "evidence-v2"].flatMap((folder) =>
    fs.readdirSync(path.join(ROOT, "test/frozen", folder)).map((name) => `${folder}/${name}`),
  ),
])("%s, from an earlier release, replays to the verdict saved with it", async (name) => {
  const directory = path.join(ROOT, "test/frozen", name);
  const { stdout } = await cli(["classify", directory, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(fs.readFileSync(path.join(directory, "verdict.json"), "utf8")));
});
