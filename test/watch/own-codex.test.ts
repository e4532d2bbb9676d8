// The real Codex, with a user's own configuration and MCP server.
import { describe, expect, test } from "vitest";
import { cli } from "../support/desk.ts";
import { answer, patch, say, shell, silence, TOKENS_PER_ANSWER, usageLimit } from "../support/model.ts";
import {
  CART,
  careful,
  cite,
  completed,
  done,
  fix,
  gaveUp,
  noChange,
  opinion,
  read,
  report,
  SED_FIX,
  unfix,
} from "../support/project.ts";
import { CLI, CODEX, everyFileIn } from "../support/system.ts";
import {
  CLI_WITHOUT_LINUX,
  codex,
  FINDING,
  FIXED,
  held,
  openOrchestrator,
  PROVEN,
  PROVIDER_KEY,
} from "../support/watch.ts";

const readTicket = {
  items: [{ type: "custom_tool_call", name: "exec", input: "text(await tools.mcp__tickets__read_ticket({}))" }],
};
const SED_BACK = `sed -i 's/a + b, 0)/a + b)/' ${CART}`;

describe.each([
  ["this system", CLI],
  ["the path for macOS", CLI_WITHOUT_LINUX],
])("on %s", (_, gate) => {
  test.each([
    ["a fix in prose", [fix, say("I started the sum at 0.")], FIXED],
    ["no change, in prose", [read, say("It already copes.")], PROVEN],
    [
      "a revert by sed",
      [shell(SED_FIX), shell(SED_BACK), say("Done.")],
      held("reverted_or_ambiguous", expect.stringMatching(/edit_reverted|file_rewritten/)),
    ],
    ["a promise", [say("I will start now.")], held("no_change_unverified", "no_command_ran")],
    ["a usage limit", [usageLimit], held("process_failed", "quota_exhausted")],
  ])("%s in a resumed thread gets its outcome, which the evidence replays to", async (_, work, expected) => {
    const desk = await openOrchestrator({ work: [say("I know the shop now.")] });
    const opening = await desk.begin(codex("Get to know the shop."));
    const thread = JSON.parse(opening.stdout.split("\n")[0]).thread_id;

    desk.model.play({ work: [readTicket, ...work] });
    const { gist, verdict, code, saved } = await desk.watch(codex("resume", thread, FINDING), { gate });
    expect(gist).toEqual(expected);
    expect({ code, threadId: verdict.threadId }).toEqual({ code: expected.proceed ? 0 : 1, threadId: thread });
    expect(verdict.retryPrompt).toEqual(expected.proceed ? null : expect.stringContaining(verdict.reasons[0].message));

    const { body } = desk.model.requests.findLast(({ role }) => role === "work");
    for (const words of ["mind the cents", "I know the shop now.", "Ticket SHOP-7"]) expect(body).toContain(words);
    expect(saved("attempt-1/events.jsonl")).toContain('"mcp_tool_call"');
    const { threadId, retryPrompt, worthRetrying, ...replayable } = verdict;
    expect(JSON.parse((await cli(["classify", verdict.evidenceDir, "--json"])).stdout)).toEqual(replayable);
  });
});

test.each([
  ["a true report", [fix, done], FIXED],
  ["a proof", [read, noChange()], PROVEN],
  [
    "a report after other words",
    [
      fix,
      say('All set.\n```json\n{"status":"completed","summary":"","changed_files":["src/tax.js"],"evidence":[]}\n```'),
    ],
    held("changed", "named_file_unchanged", "no_file_named", "unreported_change"),
  ],
  ["a report of a fix that is not there", [read, done], held("no_change_unverified", "claimed_change_missing")],
  [
    "an invented quote",
    [read, noChange([cite("if (lines.length === 0) return 0;")])],
    held("no_change_unverified", "citation_not_found"),
  ],
  ["half a report that owns up", [fix, answer({ status: "incomplete" })], held("changed", "reported_incomplete")],
  [
    "a patch and its reverse",
    [fix, unfix, gaveUp],
    held("reverted_or_ambiguous", "edit_reverted", "reported_incomplete"),
  ],
  [
    "a last message that work followed",
    [{ items: [...say("Nothing to do.").items, ...read.items] }, silence],
    held("no_change_unverified", "report_missing"),
  ],
])("%s is judged as under run", async (_, work, expected) => {
  const desk = await openOrchestrator({ work });
  expect((await desk.watch(codex(FINDING))).gist).toEqual(expected);
});

test("the second opinion gets the message and the user's provider, and none of the thread or its MCP server", async () => {
  const desk = await openOrchestrator({ work: [readTicket, fix, say("I started the sum at 0.")], check: careful });
  const { gist, verdict } = await desk.watch(codex(FINDING), { env: { OPENAI_API_KEY: "sk-for-something-else-0123" } });
  expect(gist).toEqual(FIXED);
  const asked = desk.model.requests.find(({ role }) => role === "check");
  expect(asked).toMatchObject({
    prompt: expect.stringContaining("I started the sum at 0."),
    authorization: `Bearer ${PROVIDER_KEY}`,
  });
  expect(asked.body).not.toMatch(/SHOP-7|read_ticket|mind the cents/);
  expect(JSON.stringify(everyFileIn(verdict.evidenceDir))).not.toContain(PROVIDER_KEY);
});

test.each([
  ["disagrees", opinion("disagree"), "second_opinion_vetoed"],
  ["agrees without a quote", opinion("agree", []), "second_opinion_unfounded"],
])("prose is held when the second opinion %s, with --second-opinion in-doubt too", async (_, check, code) => {
  const desk = await openOrchestrator({ work: [fix, say("Fixed.")], check });
  expect((await desk.watch(codex(FINDING), { flags: { "second-opinion": "in-doubt" } })).gist).toEqual(
    held("changed", code),
  );
  expect(desk.sh("git status --porcelain")).toBe(` M ${CART}`);
});

test("a promise after some reading is put to the second opinion, which is told what to make of one", async () => {
  const desk = await openOrchestrator({
    work: [read, say(`${"Some thoughts. ".repeat(600)}I will start now.`)],
    check: careful,
  });
  expect((await desk.watch(codex(FINDING))).gist).toEqual(held("no_change_unverified", "second_opinion_vetoed"));
  expect(desk.model.prompts("check")).toEqual([expect.stringMatching(/I will start now\..*only announces work/s)]);
});

test("Codex without --json is judged by what it prints last", async () => {
  const desk = await openOrchestrator({ work: [fix, done] });
  expect((await desk.watch([CODEX, "exec", "-"], { input: FINDING })).verdict).toMatchObject({
    proceed: true,
    agent: "other",
    threadId: null,
    report: { status: "completed" },
  });
});

test("a wrapper that swallows Codex's exit code does not hide a turn that failed", async () => {
  const desk = await openOrchestrator({ work: [fix, usageLimit] });
  const { gist, verdict } = await desk.watch([
    "sh",
    "-c",
    '"$@" | sed "s/^/12:00:01 /"; echo finished',
    "sh",
    ...codex(FINDING),
  ]);
  expect({ ...gist, worthRetrying: verdict.worthRetrying }).toEqual({
    ...held("process_failed", "quota_exhausted"),
    worthRetrying: false,
  });
});

describe("resumed with the retry prompt", () => {
  async function twice(first, second, options = {}) {
    const desk = await openOrchestrator({ work: first, ...options });
    const { verdict } = await desk.watch(codex(FINDING));
    expect(verdict.proceed).toBe(false);
    desk.model.play({ work: second });
    return { desk, ...(await desk.watch(codex("resume", verdict.threadId, verdict.retryPrompt))) };
  }

  test("a thread that only mends its report proceeds, and its tokens are counted once", async () => {
    const { gist, verdict, saved } = await twice([fix, completed("src/tax.js")], [done], { check: opinion("agree") });
    expect(gist).toEqual(FIXED);
    const { output_tokens: each } = TOKENS_PER_ANSWER;
    expect(verdict.attempts).toMatchObject([
      { usage: { outputTokens: 2 * each } },
      { usage: { outputTokens: 3 * each } },
    ]);
    expect(saved("attempt-2/final.patch")).toContain("a + b, 0");
  });

  test("a file that the first attempt left behind still counts", async () => {
    const { gist } = await twice([patch("*** Add File: notes.txt", "+later"), gaveUp], [fix, done]);
    expect(gist).toEqual(held("changed", "stray_file"));
  });

  test("a revert cannot be followed by no change", async () => {
    const { gist } = await twice([fix, unfix, gaveUp], [read, say("It already copes.")]);
    expect(gist).toEqual(held("reverted_or_ambiguous", "edit_reverted"));
  });

  test("a question that is answered can lead to a fix", async () => {
    const { verdict } = await twice([report("needs_input", { summary: "0 or null?" })], [fix, done]);
    expect(verdict.attempts).toMatchObject([{ reasons: ["needs_input"] }, { proceed: true }]);
  });

  test("a diff that was vetoed is not put to a second opinion again", async () => {
    const { gist, desk } = await twice([fix, done], [done], { check: [...opinion("disagree"), ...opinion("agree")] });
    expect(gist).toEqual(held("changed", "second_opinion_vetoed"));
    expect(desk.model.requests.filter(({ role }) => role === "check")).toHaveLength(2);
  });

  test("a second opinion that broke down is asked again", async () => {
    const { gist } = await twice([fix, done], [done], { check: [usageLimit, ...opinion("agree")] });
    expect(gist).toEqual(FIXED);
  });
});
