import * as fc from "fast-check";
import { expect, test } from "vitest";
import { classify, OUTCOMES } from "../../src/verdict/classify.ts";
import { unobservedAttempt } from "../../src/verdict/evidence.ts";
import { isReadyToMerge, nextCheck } from "../../src/verdict/next-step.ts";
import { reason } from "../../src/verdict/reasons.ts";

const ENDED_WELL = { exitCode: 0, signal: null, stopped: null, turn: "completed", error: "" };
const CITED = { path: "a.js", line: 1, quote: "a real quote", found: true };
const change = (path, kind = "modified") => ({ path, kind, generated: false });
const reportOf = (status, changed_files = []) => ({ status, summary: "", changed_files, evidence: [] });

const AGREEMENT = {
  ending: ENDED_WELL,
  opinion: { verdict: "agree", summary: "", evidence: [] },
  commandsSucceeded: 1,
  citations: [CITED],
};

const FIX = {
  ...unobservedAttempt(ENDED_WELL),
  report: reportOf("completed", ["a.js"]),
  diff: [change("a.js")],
  substance: "code",
  suggestion: "applied",
  prepare: "passed",
  verify: "passed",
  secondOpinion: AGREEMENT,
};
const PROOF = {
  ...unobservedAttempt(ENDED_WELL),
  report: reportOf("no_change_required"),
  commandsSucceeded: 1,
  citations: [CITED],
  suggestion: "applied",
  verify: "passed",
  secondOpinion: AGREEMENT,
};

/** The same two as `watch` finds them, when the command ends in words of its own. */
const IN_PROSE = [FIX, PROOF].map((attempt) => ({
  ...attempt,
  report: null,
  citations: null,
  isProse: true,
  lastMessage: "Done.",
}));

const set = (fields) => (attempt) => Object.assign(attempt, fields);
const end = (fields) => (attempt) => Object.assign(attempt.ending, fields);
const secondOpinion = (fields) => (attempt) => attempt.secondOpinion && Object.assign(attempt.secondOpinion, fields);
/** Prose lists no files, so there a further one makes another fix, for the second opinion to judge. */
const unreported = (file) => (attempt) => attempt.isProse || attempt.diff?.push(file);
const edit = (signal) => (attempt) => attempt.trace.edits.push({ signal, subject: "b.js" });

/** Each removes evidence in favour or adds evidence against. These hold any verdict. */
const AGAINST_ALL = {
  "a non-zero exit": end({ exitCode: 1 }),
  "a signal": end({ signal: "SIGKILL" }),
  "a timeout": end({ stopped: "timeout" }),
  "a failed turn": end({ turn: "failed" }),
  "no terminal event": end({ turn: null }),
  "no report": set({ report: null }),
  "an admission": (attempt) => attempt.report && Object.assign(attempt.report, { status: "incomplete" }),
  "a named file that did not change": (attempt) => attempt.report?.changed_files.push("phantom.js"),
  "a stray file": unreported(change("stray.log", "added")),
  "a dirty submodule": (attempt) => attempt.diff?.push(change("vendor", "repository")),
  "an unreadable worktree": set({ diff: null }),
  ...Object.fromEntries(
    ["not_run", "failed", "failed_before", "timed_out"].map((verify) => [`verify-command ${verify}`, set({ verify })]),
  ),
  "an unapplied suggestion": set({ suggestion: "not_applied" }),
  "no second opinion": set({ secondOpinion: null }),
  "a veto": secondOpinion({ opinion: { verdict: "disagree", summary: "", evidence: [] } }),
  "an unfounded agreement": secondOpinion({ citations: [] }),
  "a second opinion that crashed": secondOpinion({ ending: { ...ENDED_WELL, exitCode: 1 } }),
  "an unchecked suggestion": set({ suggestion: "not_checked" }),
  "an unsure second opinion": secondOpinion({ opinion: { verdict: "unsure", summary: "", evidence: [] } }),
  "an agreement without a command": secondOpinion({ commandsSucceeded: 0 }),
  "an outage in the second opinion": secondOpinion({
    isOutage: true,
    ending: { ...ENDED_WELL, turn: "failed", outage: "rate_limited" },
  }),
  "a question": (attempt) => attempt.report && Object.assign(attempt.report, { status: "needs_input" }),
  "an ignored file in the report": set({ ignoredInReport: ["out/a.js"] }),
  "a file that verify-command leaves stale": set({ verifyChanged: [{ path: "deps.lock", stale: true }] }),
  "an unreported deletion": unreported(change("a.test.js", "deleted")),
  "an obstacle": (_, evidence) => evidence.obstacles.push(reason("push_refused", "")),
};
const AGAINST_FIX = {
  "a secret": set({ pathsWithSecrets: ["a.js"] }),
  "a copy of an ignored file": set({ copiesOfIgnored: ["a.js"] }),
  "a prepare-command that failed": set({ prepare: "failed" }),
  "a prepare-command that did not run": set({ prepare: "not_run" }),
  "only line ends left of a revert": (attempt) =>
    Object.assign(attempt, { substance: "line_ends", trace: { ...attempt.trace, takenBack: ["a.js"] } }),
  "no named file": (attempt) =>
    attempt.report?.status === "completed" && Object.assign(attempt.report, { changed_files: [] }),
};
const AGAINST_PROOF = {
  ...Object.fromEntries(
    ["patch", "failed_patch", "other_content", "rewritten", "history"].map((signal) => [
      `an edit seen as ${signal}`,
      edit(signal),
    ]),
  ),
  "dropped events": set({ eventsDropped: true }),
  "no command": set({ commandsSucceeded: 0 }),
  "no citation": set({ citations: [] }),
  "unchecked citations": set({ citations: null }),
  "an invented quote": (attempt) => attempt.citations?.push({ ...CITED, found: false }),
  "an earlier revert": (_, evidence) => evidence.attempts.unshift(structuredClone(FIX)),
  "an earlier veto": (_, evidence) =>
    evidence.attempts.unshift({ ...structuredClone(PROOF), secondOpinion: { ...PROOF.secondOpinion, opinion: null } }),
};
const WORSENINGS = { ...AGAINST_ALL, ...AGAINST_FIX, ...AGAINST_PROOF };

function worsened(base, names, secondOpinionOnFixes = "always") {
  const evidence = { path: "a.js", secondOpinionOnFixes, attempts: [structuredClone(base)], obstacles: [] };
  for (const name of names) WORSENINGS[name](evidence.attempts.at(-1), evidence);
  return classify(evidence);
}

const bases = fc.constantFrom(FIX, PROOF, ...IN_PROSE);
const worsenings = fc.array(fc.constantFrom(...Object.keys(WORSENINGS)), { maxLength: 4 });

test("a fix and a proof proceed, with the three facts apart", () => {
  expect(worsened(FIX, [])).toMatchObject({
    outcome: "changed",
    proceed: true,
    facts: { process: "ok", diff: "changed", task: "completed" },
  });
  expect(worsened(PROOF, [])).toMatchObject({
    outcome: "valid_zero_change",
    proceed: true,
    facts: { diff: "none", task: "no_change_required" },
  });
  expect(worsened(FIX, ["a signal"]).facts).toEqual({ process: "failed", diff: "changed", task: "completed" });
});

test.each(Object.keys({ ...AGAINST_ALL, ...AGAINST_FIX }))("%s holds a fix", (name) => {
  expect(worsened(FIX, [name]).proceed).toBe(false);
});

test.each(Object.keys({ ...AGAINST_ALL, ...AGAINST_PROOF }))("%s holds a claim of no change", (name) => {
  expect(worsened(PROOF, [name]).proceed).toBe(false);
});

test.each(IN_PROSE)("prose proceeds only with a second opinion, even where fixes get none (%#)", (attempt) => {
  expect(worsened(attempt, [], "in-doubt").proceed).toBe(true);
  expect(worsened(attempt, ["no second opinion"], "in-doubt").proceed).toBe(false);
});

test("removing evidence in favour, or adding evidence against, never turns a held verdict into one that proceeds", async () => {
  await fc.assert(
    fc.property(bases, worsenings, worsenings, fc.constantFrom("always", "in-doubt"), (base, first, more, policy) => {
      // Where none is required, a second opinion that objects is evidence against, and taking it away is no worsening.
      fc.pre(policy === "always" || !more.includes("no second opinion"));
      fc.pre(!worsened(base, first, policy).proceed);
      expect(worsened(base, [...first, ...more], policy).proceed).toBe(false);
    }),
    { numRuns: 3000 },
  );
});

test("every verdict has a known outcome and a reason, and only two outcomes ever proceed", async () => {
  await fc.assert(
    fc.property(bases, worsenings, (base, names) => {
      const { outcome, proceed, reasons } = worsened(base, names);
      expect(OUTCOMES).toContain(outcome);
      expect(reasons.length).toBeGreaterThan(0);
      expect(proceed).toBe(outcome === "valid_zero_change" || reasons[0].code === "change_accounted_for");
    }),
  );
});

test.each([
  ["a plain fix of the finding's file", {}, false],
  ["a partial revert", { trace: { ...FIX.trace, takenBack: ["a.js"] } }, true],
  ["a revert in another file", { trace: { ...FIX.trace, edits: [{ signal: "patch", subject: "b.js" }] } }, true],
  ["a changed check", { diff: [{ ...change("a.js"), role: "check" }] }, true],
  ["a diff elsewhere", { diff: [change("b.js")], report: reportOf("completed", ["b.js"]) }, true],
  ["only comments", { substance: "comments" }, true],
  ["only white space", { substance: "line_ends" }, true],
])("in doubt, %s gets a second opinion only if it gives cause", (_, fields, isNeeded) => {
  const attempt = { ...FIX, secondOpinion: null, ...fields };
  const evidence = { path: "a.js", secondOpinionOnFixes: "in-doubt", attempts: [attempt], obstacles: [] };
  expect(nextCheck(evidence, [])).toBe(isNeeded ? "second opinion" : undefined);
  expect(classify(evidence).proceed).toBe(!isNeeded);
  expect(classify({ ...evidence, attempts: [unobservedAttempt(ENDED_WELL), attempt] }).proceed).toBe(false);
});

test("no check is paid for after one that has failed, and a deferred one keeps the verdict held", () => {
  const evidenceOf = (fields) => ({ attempts: [{ ...FIX, secondOpinion: null, ...fields }], obstacles: [] });
  expect(nextCheck(evidenceOf({ prepare: "not_run", verify: "not_run" }), [])).toBe("prepare-command");
  expect(nextCheck(evidenceOf({ verify: "not_run" }), [])).toBe("verify-command");
  expect(nextCheck(evidenceOf({ verify: "failed" }), [])).toBeUndefined();
  expect(nextCheck(evidenceOf({ verify: "not_run", suggestion: "not_applied" }), [])).toBeUndefined();
  expect(nextCheck(evidenceOf({ verify: "not_run" }), ["verify-command"])).toBe("second opinion");
  expect(isReadyToMerge(evidenceOf({ verify: "not_run" }))).toBe(true);
  expect(isReadyToMerge(evidenceOf({ verify: "failed" }))).toBe(false);
  expect(classify(evidenceOf({ verify: "not_run", secondOpinion: AGREEMENT })).proceed).toBe(false);
});
