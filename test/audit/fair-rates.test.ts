import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { auditing } from "../support/audit.ts";
import { cli, temporaryFolder } from "../support/desk.ts";
import {
  ASKED,
  addRework,
  entryOf,
  FIXED,
  generateHistory,
  outage,
  postRecord,
  REVERTED,
  WEEK_MS,
} from "../support/history.ts";
import { writeFiles } from "../support/project.ts";
import { ROOT } from "../support/system.ts";

const steadyWeeks = (github) => generateHistory(github, [0.05, 0.05, 0.05], 60);
const many = (count, attempt) => Array.from({ length: count }, (_, index) => entryOf(`finding_${index}`, [attempt]));

test.each([
  "sandbox_unavailable",
  "credentials_refused",
  "quota_exhausted",
  "rate_limited",
  "model_unavailable",
  "service_unavailable",
])("findings that were held as %s change no rate, and are shown as one outage", async (code) => {
  const { github, json } = await auditing((github) => generateHistory(github, [0.2, 0.2], 10));
  const { reworks, outcomes, attention, scanned, outages, ...rates } = await json();
  const { url, createdAt } = postRecord(github.openPull(), { findings: many(30, outage(code)) });

  const after = await json();
  expect(after).toMatchObject({ ...rates, reworks: reworks + 30 });
  expect(after.outages).toEqual([{ code, runs: 1, firstAt: createdAt, lastAt: createdAt, url }]);
});

test("an outage that left its findings waiting is shown, although there is no rework", async () => {
  const { run, json } = await auditing((github) => {
    for (const pull of [github.openPull(), github.openPull()])
      postRecord(pull, { waiting: ["one"], outage: { code: "service_unavailable", message: "503" } });
  });
  expect(await json()).toMatchObject({ reworks: 0, outages: [{ code: "service_unavailable", runs: 2 }] });
  const { stdout } = await run();
  expect(stdout).toMatch(/### Outages.*`service_unavailable` \| 2 \|/s);
  expect(stdout).not.toMatch(/NaN|%|No reworks were found/);
});

test("a first attempt that failed counts, although its retry met an outage", async () => {
  const { json } = await auditing((github) => addRework(github.openPull(), [REVERTED, outage("quota_exhausted")]));
  expect(await json()).toMatchObject({
    firstAttempts: { held: { count: 1, total: 1 } },
    finalVerdicts: { held: { total: 0 } },
    outages: [{ runs: 1 }],
  });
});

test("a question is counted apart from the held rate, unless an edit was reverted too", async () => {
  const { json } = await auditing((github) => {
    const revertedToo = { ...REVERTED, reasons: ["edit_reverted", "needs_input"] };
    for (const attempt of [ASKED, ASKED, revertedToo, FIXED]) addRework(github.openPull(), [attempt]);
  });
  expect(await json()).toMatchObject({
    questions: { count: 2, total: 4 },
    firstAttempts: { held: { count: 1, total: 2 } },
    finalVerdicts: { held: { count: 1, total: 2 } },
    cleanExitsHeld: { count: 1 },
  });
});

test("one bad pull request raises no alarm, and its identical flags are one row", async () => {
  const { run, json } = await auditing((github) => {
    steadyWeeks(github);
    postRecord(github.openPull(), { findings: many(40, REVERTED) });
  });
  const { trend, attention } = await json();
  expect(trend.rising).toBe(false);
  expect(attention.filter(({ pullRequest }) => pullRequest === 181)).toHaveLength(40);
  expect((await run()).stdout.match(/^.*PR 181.*/gm)).toEqual([expect.stringContaining("Open flag × 40")]);
});

test("the report says when `since` may hide an open flag, and only then", async () => {
  const { run, json } = await auditing((github) => {
    addRework(github.openPull(), [REVERTED]);
    github.clock += WEEK_MS;
    addRework(github.openPull(), [FIXED]);
  });
  expect(await json("--since", "2026-03-05")).toMatchObject({ attention: [], olderUnread: true });
  expect(await json("--since", "2026-03-01")).toMatchObject({ attention: [{ kind: "open_flag" }], olderUnread: false });
  for (const format of ["markdown", "html"])
    expect((await run("--since", "2026-03-05", "--format", format)).stdout).toContain(
      "their open flags are not listed",
    );
});

test("an outage in an evidence directory is shown apart too", async () => {
  const frozen = JSON.parse(fs.readFileSync(path.join(ROOT, "test/frozen/evidence-v1/evidence.json"), "utf8"));
  const ending = { exitCode: 1, signal: null, stopped: null, turn: "failed", error: "status 401 Unauthorized" };
  const runs = temporaryFolder();
  writeFiles(runs, {
    "one/evidence.json": JSON.stringify(frozen),
    "two/evidence.json": JSON.stringify({ ...frozen, attempts: [{ ...frozen.attempts[0], ending }] }),
  });
  expect(JSON.parse((await cli(["audit", runs, "--json"])).stdout)).toMatchObject({
    reworks: 2,
    firstAttempts: { held: { total: 1 } },
    outages: [{ code: "credentials_refused", runs: 1, url: path.join(runs, "two") }],
  });
});
