// Generated records with known answers.
import { hideRecord } from "../../src/gate/record.ts";
import { ACTIONS_BOT } from "./github/state.ts";

export const WEEK_MS = 7 * 86_400_000;

/** A seeded source of numbers in [0, 1): the minimal standard generator, warmed up. */
export function seeded(seed) {
  let state = ((seed * 2_654_435_761) % 2_147_483_646) + 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  for (let step = 0; step < 10; step++) next();
  return next;
}

const attempt = (outcome, proceed, reasons, diff, exitCode = 0) => ({
  outcome,
  proceed,
  reasons,
  diff,
  exitCode,
  usage: { inputTokens: 9000, cachedInputTokens: 4000, outputTokens: 1000 },
  durationMs: 60_000,
});

export const FIXED = attempt("changed", true, ["change_accounted_for"], "changed");
export const PROVEN = attempt("valid_zero_change", true, ["no_change_proven"], "none");
export const REVERTED = attempt("reverted_or_ambiguous", false, ["edit_reverted", "reported_incomplete"], "none");
export const FALSE_DONE = attempt("no_change_unverified", false, ["claimed_change_missing"], "none");
export const STRAY = attempt("changed", false, ["stray_file"], "changed");
export const CRASHED = attempt("process_failed", false, ["nonzero_exit"], "none", 1);
export const VETOED = attempt("changed", false, ["second_opinion_vetoed"], "changed");
export const ASKED = attempt("no_change_unverified", false, ["needs_input"], "none");
/** As release 1.0.0 recorded an outage, and as an evidence directory holds one. */
export const outage = (code) => ({
  ...attempt("process_failed", false, [code], "none", 1),
  usage: { inputTokens: 0, cachedInputTokens: 0, outputTokens: 0 },
});

export function entryOf(id, attempts, fields = {}) {
  const { outcome, proceed, reasons } = attempts.at(-1);
  const origin = {
    id,
    url: "https://github.com/example/shop/pull/1#discussion",
    path: "src/cart.js",
    reviewer: "reviewer",
    reviewId: null,
    askedAt: "",
    closedAlready: [],
  };
  return { ...origin, outcome, proceed, reasons, attempts, commit: null, ...fields };
}

let records = 0;

export function recordOf(fields = {}) {
  return {
    version: 1,
    id: `record${++records}`,
    pullRequest: 1,
    base: "a",
    head: "a",
    model: "model-a",
    codexVersion: "0.177.4",
    findings: [],
    waiting: [],
    waivers: [],
    ...fields,
  };
}

/** Posts a record with about as much text as the Action writes. */
export function postRecord(pull, fields) {
  return pull.comment(
    ACTIONS_BOT,
    `${hideRecord(recordOf({ pullRequest: pull.number, ...fields }))}\n${"Some words. ".repeat(80)}`,
  );
}

export function addRework(pull, attempts, { path = "src/cart.js", commit = null, ...fields } = {}) {
  const thread = pull.thread("reviewer", "Fix this.", { path });
  const comment = postRecord(pull, {
    findings: [entryOf(thread.id, attempts, { path, commit, reviewId: pull.reviews.at(-1).nodeId })],
    ...fields,
  });
  return { thread, comment };
}

/** Records a command on a thread's finding. `field` is `waivers`, `applied` or `undone`. */
export function addCommand(pull, field, thread, fields = {}) {
  const command = { commandId: `${field} ${thread.id}`, url: "", by: "maintainer", at: pull.github.now(), reason: "" };
  return postRecord(pull, { [field]: [{ ...command, findings: [thread.id], commit: `${field}-commit`, ...fields }] });
}

export function merge(pull) {
  return Object.assign(pull, { state: "MERGED", mergedAt: pull.github.now() });
}

/** One pull request a rework, `perWeek` in each week, held at first with that week's chance. */
export function generateHistory(github, chances, perWeek, random = seeded(1)) {
  const pick = (items) => items[Math.floor(random() ** 2 * items.length)];
  const firstMonday = github.clock;
  for (const [week, chance] of chances.entries()) {
    for (let index = 0; index < perWeek; index++) {
      github.clock = firstMonday + week * WEEK_MS + Math.floor((index * 4 * 86_400) / perWeek) * 1000;
      const pull = github.openPull();
      const failure = pick([REVERTED, VETOED, FALSE_DONE, STRAY, CRASHED]);
      const success = pick([FIXED, FIXED, FIXED, PROVEN]);
      const attempts =
        random() >= chance ? [success] : failure === CRASHED ? [failure] : [failure, random() < 0.5 ? FIXED : failure];
      const path = pick([
        "src/billing/invoice.ts",
        "src/cart.ts",
        "src/auth/session.ts",
        "docs/setup.md",
        "test/cart.test.ts",
      ]);
      const isLate = chance > chances[0];
      const commit = attempts.at(-1) === FIXED ? pull.number.toString(16).padStart(40, "0") : null;
      const { thread } = addRework(pull, attempts, {
        path,
        commit,
        model: isLate ? "model-b" : "model-a",
        codexVersion: week < chances.length / 2 ? "0.160.0" : "0.177.4",
      });
      pull.commits = commit ? [{ oid: commit, message: "Fix it" }] : [];
      if (commit && random() < 0.04) pull.commits.push({ oid: "later", message: `This reverts commit ${commit}.` });
      if (attempts.at(-1) === VETOED && random() < 0.2) addCommand(pull, "waivers", thread, { reason: "It is fine." });
      const isLeftFlagged = !attempts.at(-1).proceed && random() < 0.05;
      if (!isLeftFlagged) pull.review("reviewer", "APPROVED");
      if (!isLeftFlagged || random() < 0.3) merge(pull);
    }
  }
}
