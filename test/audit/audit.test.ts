import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { auditing } from "../support/audit.ts";
import { cli, openDesk } from "../support/desk.ts";
import { graphqlLimit } from "../support/github/server.ts";
import { ACTIONS_BOT } from "../support/github/state.ts";
import {
  addRework,
  CRASHED,
  FALSE_DONE,
  FIXED,
  generateHistory,
  merge,
  PROVEN,
  postRecord,
  REVERTED,
  STRAY,
  WEEK_MS,
} from "../support/history.ts";
import { done, fix, gaveUp, unfix } from "../support/project.ts";
import { flaggedWorld, openWorld } from "../support/test-world.ts";

function knownHistory(github) {
  const rework = (attempts, fields?) => {
    const pull = github.openPull();
    return { pull, ...addRework(pull, attempts, fields) };
  };

  merge(rework([FIXED]).pull);
  rework([PROVEN]);
  rework([FALSE_DONE, FIXED]);
  rework([REVERTED, REVERTED], { path: "src/hard.js" }); // 4: an open flag
  github.clock += WEEK_MS;
  const late = { model: "model-b", codexVersion: "0.180.0" };
  const merged = rework([STRAY], { ...late, path: "src/hard.js" }).pull; // 5: approved only after its merge
  merge(merged).review("reviewer", "APPROVED");
  rework([CRASHED], late).thread.resolvedBy = "reviewer";
  const waived = rework([REVERTED], late); // 7
  postRecord(waived.pull, {
    waivers: [
      {
        commandId: "1",
        url: "",
        by: "maintainer",
        at: github.now(),
        reason: "Fixed by hand.",
        findings: [waived.thread.id],
      },
    ],
  });
  merge(waived.pull);
  rework([FALSE_DONE], late).pull.state = "CLOSED";

  const edited = rework([FIXED]); // 9
  edited.pull.edit(edited.comment, "author", edited.comment.body);
  edited.pull.state = "CLOSED";
  github.openPull().comment(ACTIONS_BOT, '<!-- rework-gate:record {"version":2} -->'); // 10
  rework([FIXED]).comment.author = "shop-app[bot]"; // 11
}

test("on a history with known answers, every figure is right", async () => {
  const audit = await (await auditing(knownHistory)).json();
  const counts = (rates) => Object.fromEntries(Object.entries(rates).map(([name, { count }]) => [name, count]));
  const groups = (items) =>
    items.map(({ name, firstHeld, finalHeld }) => [name, firstHeld.total, firstHeld.count, finalHeld.count]);

  expect(audit).toMatchObject({ version: 1, complete: true, scanned: 11, reworks: 8 });
  expect(audit.outcomes).toEqual({
    changed: 3,
    valid_zero_change: 1,
    reverted_or_ambiguous: 2,
    no_change_unverified: 1,
    process_failed: 1,
  });
  expect(counts(audit.firstAttempts.outcomes)).toEqual({
    changed: 2,
    valid_zero_change: 1,
    reverted_or_ambiguous: 2,
    no_change_unverified: 2,
    process_failed: 1,
  });
  expect([audit.firstAttempts.held.rate, audit.finalVerdicts.held.rate]).toEqual([6 / 8, 5 / 8]);
  expect(counts(audit.firstAttempts.reasons)).toEqual({
    claimed_change_missing: 2,
    edit_reverted: 2,
    reported_incomplete: 2,
    nonzero_exit: 1,
    stray_file: 1,
  });
  expect(counts(audit.finalVerdicts.reasons)).toMatchObject({ claimed_change_missing: 1, edit_reverted: 2 });
  expect(audit.cleanExitsHeld).toMatchObject({ count: 4, total: 8 });
  expect(audit.contradictions).toMatchObject({ count: 3, total: 10 });
  expect(groups(audit.weeks)).toEqual([
    ["2026-03-02", 4, 2, 1],
    ["2026-03-09", 4, 4, 4],
  ]);
  expect(groups(audit.models)).toEqual([
    ["model-a", 4, 2, 1],
    ["model-b", 4, 4, 4],
  ]);
  expect(groups(audit.codexVersions)).toEqual([
    ["0.177.4", 4, 2, 1],
    ["0.180.0", 4, 4, 4],
  ]);
  expect(groups(audit.paths)).toEqual([
    ["src/cart.js", 6, 4, 3],
    ["src/hard.js", 2, 2, 2],
  ]);
  expect(audit.cost).toEqual({
    tokens: { total: 100_000, median: 10_000, p90: 20_000 },
    durationMs: { total: 600_000, median: 60_000, p90: 120_000 },
  });
  expect(audit.trend.rising).toBe(false);
  expect(audit.attention.map(({ kind, pullRequest, who }) => [kind, pullRequest, who])).toEqual([
    ["open_flag", 4, "reviewer"],
    ["merged_while_flagged", 5, "reviewer"],
    ["waiver", 7, "maintainer"],
    ["edited_record", 9, "author"],
    ["unreadable_record", 10, null],
    ["foreign_record", 11, "shop-app[bot]"],
  ]);
  for (const { url, pullRequest } of audit.attention) expect(url).toContain(`/pull/${pullRequest}#`);
});

test("--record-authors counts another identity's records", async () => {
  expect((await (await auditing(knownHistory)).json("--record-authors", "Shop-App[bot]")).reworks).toBe(9);
});

test("2,000 pull requests take at most 45 requests, show progress, and since stops the paging early", async () => {
  const { api, run, json } = await auditing((github) => generateHistory(github, Array(20).fill(0.1), 100));
  const { stdout, stderr } = await run("--format", "json");
  expect(JSON.parse(stdout).reworks).toBe(2000);
  expect(stderr).toContain("Read 1,000 pull requests");
  expect(api.requests.splice(0).length).toBeLessThanOrEqual(45);
  // A tenth of 20,000 pull requests, against a tenth of an hour's 1,000 points.
  expect(api.points).toBeLessThanOrEqual(100);

  expect((await json("--since", "2026-07-13")).reworks).toBe(100);
  expect(api.requests).toHaveLength(3);
});

test("a pull request with more than 100 comments, threads and reviews is read whole", async () => {
  const { json } = await auditing((github) => {
    const pull = github.openPull();
    for (let index = 0; index < 230; index++)
      addRework(pull, [REVERTED]).thread.resolvedBy = index === 0 ? null : "reviewer";
  });
  expect(await json()).toMatchObject({ reworks: 230, attention: [{ kind: "open_flag" }] });
});

test.each([
  ["json", '"complete": false'],
  ["markdown", "This scan was cut short"],
  ["html", "This scan was cut short"],
  ["csv", ',"false"\r\n'],
])("a scan that is cut short says so in %s, and exits 1", async (format, words) => {
  const { api, run } = await auditing((github) => generateHistory(github, [0], 60));
  api.intercept = (_, serve) => (api.requests.length > 1 ? graphqlLimit(3000) : serve());
  expect(await run("--format", format)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(words),
    stderr: expect.stringContaining("rate limit"),
  });
});

test("no records gives a helpful report", async () => {
  const { run, json } = await auditing((github) => github.openPull());
  for (const format of ["markdown", "html"]) {
    const { code, stdout } = await run("--format", format);
    expect([code, /NaN|undefined/.test(stdout)]).toEqual([0, false]);
    expect(stdout).toContain("No reworks were found");
  }
  expect((await json()).outcomes.changed).toBe(0);
});

test("the CSV is safe in a spreadsheet", async () => {
  const { run } = await auditing((github) =>
    addRework(github.openPull(), [FIXED], { path: '=HYPERLINK("x"),\n', model: "@sum" }),
  );
  const { stdout } = await run("--format", "csv");
  expect(stdout).toContain(`"'=HYPERLINK(""x""),\n"`);
  expect(stdout).toContain(`"'@sum"`);
});

test("evidence directories give the same figures, and a damaged one is listed", async () => {
  const desk = await openDesk({ work: [fix, unfix, gaveUp, fix, done] });
  const runs = path.join(desk.root, "runs");
  for (const name of ["one", "two"]) await desk.run({ flags: { "evidence-dir": path.join(runs, name) } });
  fs.mkdirSync(path.join(runs, "three"));
  fs.writeFileSync(path.join(runs, "three/evidence.json"), "{");
  const audit = JSON.parse((await cli(["audit", runs, path.join(runs, "one"), "--json", "--since", "1d"])).stdout);
  expect(audit).toMatchObject({
    reworks: 2,
    outcomes: { changed: 1, reverted_or_ambiguous: 1 },
    cleanExitsHeld: { count: 1 },
    attention: [{ kind: "unreadable_record" }],
  });
});

test("mode: audit reads what the Action wrote", async () => {
  const { wake } = await flaggedWorld();
  const { outputs, summary } = await wake({ event: "schedule", payload: {}, inputs: { mode: "audit" } });
  expect(summary).toMatch(/```mermaid.*Open flag \| \[PR 1\]/s);
  expect(fs.readdirSync(outputs["report-dir"]).sort()).toEqual(["audit.csv", "audit.html", "audit.json", "audit.md"]);
  expect(outputs["held-rate-rising"]).toBe("false");
});

test("mode: audit tells a scheduled workflow that the held rate has risen, and fails when cut short", async () => {
  const { wake, github, api } = await openWorld();
  generateHistory(github, [0.05, 0.05, 0.3], 100);
  const audit = () => wake({ event: "schedule", payload: {}, inputs: { mode: "audit" } });
  expect(await audit()).toMatchObject({
    code: 0,
    outputs: { "held-rate-rising": "true", trend: expect.stringContaining("since the week of 2026-03-16") },
  });

  const served = api.requests.length;
  api.intercept = (_, serve) => (api.requests.length > served + 1 ? graphqlLimit(3000) : serve());
  expect(await audit()).toMatchObject({ code: 1, errors: [expect.stringContaining("cut short")] });
});
