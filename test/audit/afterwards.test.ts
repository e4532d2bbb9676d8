import { expect, test } from "vitest";
import { fateOf } from "../../src/audit/fixes.ts";
import { auditing } from "../support/audit.ts";
import { ACTIONS_BOT } from "../support/github/state.ts";
import { addCommand, addRework, FIXED, merge, PROVEN, REVERTED, VETOED } from "../support/history.ts";

const [BASE, FIX, OTHER, THIRD] = ["b", "f", "c", "d"].map((digit) => digit.repeat(40));
const commit = (sha, message = "Work") => ({ sha, message });
const revert = (sha, of) => commit(sha, `Revert "Work"\n\nThis reverts commit ${of}.`);
const rebased = commit(OTHER, `Fix it\n\nRework-Finding: thread_1\n`);

test.each([
  ["is on the branch", [commit(BASE), commit(FIX)], "kept"],
  ["was rebased", [rebased], "kept"],
  ["was reverted", [commit(FIX), revert(OTHER, FIX)], "reverted"],
  ["was reverted by its short name", [commit(FIX), revert(OTHER, FIX.slice(0, 7))], "reverted"],
  ["was rebased, then reverted", [rebased, revert(THIRD, OTHER)], "reverted"],
  ["was reverted, then rebased", [rebased, revert(THIRD, FIX)], "reverted"],
  ["was reverted and brought back", [commit(FIX), revert(OTHER, FIX), revert(THIRD, OTHER)], "kept"],
  ["was pushed away", [commit(BASE), commit(OTHER, `Rework-Finding: thread_12`)], "dropped"],
  ["may have been squashed", [commit(OTHER)], "unknown"],
])("a fix that %s", (_, commits, fate) => {
  expect(fateOf({ findingId: "thread_1", commit: FIX, base: BASE }, { commits })).toBe(fate);
});

function afterwards(github) {
  const fixed = (oids) => {
    const pull = github.openPull({ commits: oids.map((oid) => ({ oid, message: "Work" })) });
    return { pull, ...addRework(pull, [FIXED], { commit: FIX, base: BASE }) };
  };
  merge(fixed([BASE, FIX]).pull);
  merge(fixed([...Array.from({ length: 120 }, (_, index) => `earlier-${index}`), FIX]).pull);
  merge(fixed([BASE]).pull);
  merge(fixed([OTHER]).pull);
  fixed([BASE, FIX]);
  const undone = fixed([BASE, FIX, "undone-commit"]);
  addCommand(undone.pull, "undone", undone.thread);
  merge(undone.pull);
  const proven = github.openPull();
  addRework(proven, [PROVEN]);
  merge(proven);

  const held = (attempt, ...commands) => {
    const pull = github.openPull({ commits: [{ oid: "applied-commit", message: "Work" }] });
    const { thread } = addRework(pull, [attempt]);
    for (const field of commands) addCommand(pull, field, thread);
    merge(pull);
  };
  held(VETOED, "applied", "applied");
  held(VETOED, "waivers");
  held(VETOED);
  held(REVERTED, "waivers");
}

test("the audit counts the fixes that lasted until the merge, and the vetoes that people overruled", async () => {
  const { json, run } = await auditing(afterwards);
  const audit = await json();
  expect(audit.fixesAtMerge).toMatchObject({
    kept: { count: 3, total: 5 },
    undone: 1,
    reverted: 0,
    dropped: 1,
    unknown: 1,
  });
  expect(audit.overruled).toMatchObject({
    vetoes: { either: { count: 2, total: 3 }, applied: 1, waived: 1 },
    held: { either: { count: 3, total: 4 }, applied: 1, waived: 2 },
  });
  expect(audit).toMatchObject({ applied: 1, undone: 1 });
  expect(audit.attention.filter(({ kind }) => kind.endsWith("_fix"))).toMatchObject([
    { kind: "applied_fix", pullRequest: 8, who: "maintainer" },
    { kind: "undone_fix", pullRequest: 6, who: "maintainer" },
  ]);

  expect((await run()).stdout).toMatch(/\*\*60\.0%\*\* of 5 fixes.*\*\*66\.7%\*\* of 3 vetoes/s);
  expect((await run("--format", "csv")).stdout).toContain('"apply","kept"');
});

test("a waiver from before the verdict overrules nothing", async () => {
  const { json } = await auditing((github) => {
    const pull = github.openPull();
    const at = github.now();
    addCommand(pull, "waivers", addRework(pull, [VETOED]).thread, { at });
  });
  expect((await json()).overruled.vetoes.either).toMatchObject({ count: 0, total: 1 });
});

test("a flag that its reviewer settled with a reply is not reported, unless the reply came after the merge", async () => {
  const { json } = await auditing((github) => {
    const flagged = (who, login, before = (pull) => pull) => {
      const pull = github.openPull();
      const { thread } = addRework(pull, [REVERTED]);
      const { nodeId } = before(pull).reply(thread, who, "Got it, thanks!");
      github.reactions.push({ subject: nodeId, content: "HOORAY", login, at: github.now() });
      return pull;
    };
    flagged("reviewer", ACTIONS_BOT);
    merge(flagged("reviewer", ACTIONS_BOT));
    flagged("reviewer", ACTIONS_BOT, merge);
    flagged("author", ACTIONS_BOT);
    flagged("reviewer", "author");
  });
  const { attention } = await json();
  expect(attention.map(({ pullRequest }) => pullRequest).sort()).toEqual([3, 4, 5]);
});
