import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Transcript } from "../../src/codex/transcript.ts";

const item = (fields, stage = "completed") =>
  JSON.stringify({ type: `item.${stage}`, item: { id: "item", ...fields } });
const command = (stage, text) => item({ type: "command_execution", command: text, exit_code: 0 }, stage);
const report = (status) =>
  item({ type: "agent_message", text: JSON.stringify({ status, summary: "", changed_files: [], evidence: [] }) });
const START = ['{"type":"thread.started","thread_id":"t"}', '{"type":"turn.started"}'];
const END = '{"type":"turn.completed"}';
const FAILED = '{"type":"turn.failed","error":{"message":"No."}}';
const PATCHED = item({ type: "file_change", changes: [{ path: "/a.js" }] });
const LAG = item({ type: "error", message: "in-process app-server event stream lagged; dropped 9 events" });

function transcriptOf(...lines) {
  const transcript = new Transcript();
  for (const line of lines) transcript.read(line);
  return transcript;
}

function factsOf(...lines) {
  const transcript = transcriptOf(...lines);
  const { threadId, turn, edits, commands, eventsDropped, firstBrokenLine } = transcript;
  const status = transcript.toAttempt(null).report?.status;
  return { threadId, turn, edits, commands, eventsDropped, firstBrokenLine, status };
}

test("each command is kept once, whether or not it ended", () => {
  expect(transcriptOf(command("started", "ls"), command("completed", "ls"), command("started", "make"))).toMatchObject({
    commands: ["ls", "make"],
    commandsDropped: false,
  });
});

test("a command that there is no room for is left out whole, and that is said", () => {
  expect(transcriptOf(command("started", "x".repeat(5 * 2 ** 20)), command("started", "ls"))).toMatchObject({
    commands: ["ls"],
    commandsDropped: true,
  });
});

const SAVED_BY = {
  "a runner": (line, index) => `2026-03-02T09:00:${index}.1234567Z ${line}`,
  "gh run view --log": (line, index) => `rework\tRun codex exec\t2026-03-02T09:00:${index}Z ${line}\r`,
  syslog: (line, index) => `Mar  2 09:00:${index} build codex[412]: ${line}`,
  "a wrapper, in colour": (line) => `\x1b[36mcodex-1  |\x1b[0m \x1b[2m${line}\x1b[0m`,
  "a wrapper with braces in its tag": (line, index) => `{codex} job{id=${index}}:${line}`,
  "a wrapper that counts time": (line, index) => `[${index > 3 ? "1m 2s" : "9s"}] 出力 ${line}`,
};

test.each(Object.keys(SAVED_BY))("a log saved by %s says what the clean log says", async (saver) => {
  const line = fc.constantFrom(
    ...START,
    END,
    FAILED,
    PATCHED,
    LAG,
    command("started", `echo '${END}'`),
    command("completed", "ls"),
    report("completed"),
    report("incomplete"),
    item({ type: "reasoning", text: "patch rejected" }),
    '{"item":{"changes":[{"path":"/b.js"}],"type":"file_change"},"type":"item.completed"}',
    PATCHED.slice(0, 40),
    '{"ty',
    "",
    "ERROR apply_patch verification failed: Failed to find expected lines in /c.js:",
    "  if (x) {",
    `warning: cannot parse ${END}`,
  );
  await fc.assert(
    fc.property(fc.array(line), (lines) => {
      const log = [...START, ...lines];
      expect(factsOf(...log.map(SAVED_BY[saver]))).toEqual(factsOf(...log));
    }),
  );
});

test("a wrapper may tag only the first line of each chunk that it reads", () => {
  expect(factsOf(`[INFO] ${START[0]}`, START[1], `[INFO] ${PATCHED}`, report("completed"), `[INFO] ${END}`)).toEqual(
    factsOf(...START, PATCHED, report("completed"), END),
  );
});

test.each([
  ["complete a turn that was cut off", [`warning: cannot parse ${END}`], { turn: null }],
  ["complete a turn that failed", [FAILED, `expected ${END}`], { turn: "failed" }],
  ["replace the report", [report("incomplete"), `example: ${report("completed")}`, END], { status: undefined }],
  ["leave an earlier report standing", [report("completed"), `[out] ${report("incomplete")}`], { status: undefined }],
  ["hide an edit", [`[out] ${PATCHED}`, END], { edits: [{ signal: "patch", subject: "/a.js" }] }],
  ["hide a failure", [END, `[out] ${FAILED}`], { turn: "failed" }],
  [
    "spoil a good log by repeating it",
    [report("completed"), END, `first: ${START[0]}`, `answer: ${report("completed")}`],
    { turn: "completed", status: "completed" },
  ],
])("an event that another line quotes cannot %s", (_, lines, expected) => {
  expect(factsOf(...START, ...lines)).toMatchObject(expected);
});

test("a notice of lag after the report leaves the report, and is remembered", () => {
  expect(factsOf(...START, report("completed"), LAG, END)).toMatchObject({ status: "completed", eventsDropped: true });
});

test.each([
  ["a command whose start was dropped", [LAG, command("completed", "git apply -R fix.patch")]],
  ["a line that cannot be read", ['{"type":"item.compl']],
])("a message is no report when %s follows it", (_, lines) => {
  expect(factsOf(...START, report("completed"), ...lines, END).status).toBeUndefined();
});
