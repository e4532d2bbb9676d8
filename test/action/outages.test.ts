// A failure of the service is no verdict on a finding.
import fs from "node:fs";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { cli } from "../support/desk.ts";
import {
  cutOff,
  failInStream,
  hang,
  meanwhile,
  refuse,
  shell,
  TOKENS_PER_ANSWER,
  usageLimit,
} from "../support/model.ts";
import { done, fix, gaveUp, lenient } from "../support/project.ts";
import { adding, barrier, entriesOf, findings, numbered, verdictsOf } from "../support/reviews.ts";
import { sh } from "../support/system.ts";
import { openWorld } from "../support/test-world.ts";

const WORKING = () => ({ work: numbered(["a", "b", "c"].map(adding)), check: lenient });
const NO_MODEL = refuse(404, {
  code: "model_not_found",
  message: "The model `m` does not exist or you do not have access to it.",
});

test.each([
  ["a 503", { work: [refuse(503, {})] }, /service is unavailable.*Check the service's status/],
  [
    "a refused key",
    { work: [refuse(401, { message: "Incorrect API key" })] },
    /refused the credentials.*Replace the OpenAI key/,
  ],
  [
    "a spent quota",
    { work: [refuse(429, { type: "insufficient_quota", code: "insufficient_quota" })] },
    /usage limit.*raise it/,
  ],
  ["a model that the key may not use", { work: [NO_MODEL] }, /model cannot be used.*Set `model`/],
  [
    "a usage limit in the second opinion",
    { work: [({ outputs }) => (outputs.length === 0 ? fix : done)], check: [usageLimit] },
    /usage limit/,
  ],
])(
  "after %s the findings wait, the pull request hears of it once, and a re-run goes on",
  async (_, script, message) => {
    const { pull, wake, model, github } = await openWorld(script);
    const [start] = [pull.head, pull.review("reviewer", "COMMENTED", "", [...findings(3), { body: "Thanks!" }])];

    const first = await wake();
    expect(first).toMatchObject({
      code: 1,
      errors: [expect.stringMatching(message)],
      outputs: { outcome: "process_failed", proceed: "false", pending: "3" },
    });
    expect(model.requests.length).toBeLessThanOrEqual(3 * 6);
    expect(JSON.parse((await cli(["classify", first.outputs["evidence-dir"], "--json"])).stdout).outcome).toBe(
      "process_failed",
    );
    await wake();
    expect({ head: pull.head, comments: pull.comments.length, findings: entriesOf(pull) }).toEqual({
      head: start,
      comments: 1,
      findings: [],
    });
    expect(github.gateOn(start)).toMatchObject({ state: "pending", description: expect.stringContaining("model") });

    model.play(WORKING());
    expect({ code: (await wake()).code, gate: pull.gate, findings: entriesOf(pull).length }).toEqual({
      code: 0,
      gate: "success",
      findings: 3,
    });
  },
);

test("what was done before an outage is delivered, and nothing is started after it", async () => {
  const { pull, wake, model } = await openWorld({ work: numbered([[fix, done], [usageLimit], adding("c")]) });
  pull.review("reviewer", "COMMENTED", "", findings(3));
  const { outputs } = await wake({ inputs: { "max-parallel": "1" } });
  expect({ pending: outputs.pending, gate: pull.gate, findings: entriesOf(pull) }).toMatchObject({
    pending: "2",
    gate: "pending",
    findings: [{ commit: pull.head }],
  });
  expect(model.requests.filter(({ finding }) => finding.includes("Finding 3"))).toEqual([]);
});

test("an endpoint that cannot be reached is an outage", async () => {
  const { pull, wake, model } = await openWorld();
  pull.review("reviewer", "COMMENTED", "", findings(1));
  model.close();
  expect((await wake()).log).toMatch(/cannot be reached.*::error::.*service is unavailable/s);
});

test("a connection that drops in the middle of an answer is retried", async () => {
  const { pull, wake } = await openWorld({ work: [fix, cutOff, done] });
  pull.review("reviewer", "COMMENTED", "", findings(1));
  await wake({ inputs: { "timeout-minutes": "1" } });
  expect(pull.gate).toBe("success");
});

test("on a rate limit fewer findings run at once, each goes on where it was, and none is flagged", async () => {
  const allStarted = barrier(4);
  const limited = meanwhile(allStarted, refuse(429, { code: "rate_limit_exceeded" }));
  const [[a, aDone], ...others] = ["a", "b", "c", "d"].map(adding);
  const { pull, wake } = await openWorld({
    work: numbered([[a, limited, aDone], ...others.map((steps) => [limited, ...steps])]),
  });
  pull.review("reviewer", "COMMENTED", "", findings(4));
  const { log, code } = await wake();
  expect(log).toMatch(/rate limit was reached.*running [12] at a time/);
  expect({ code, gate: pull.gate, attempts: entriesOf(pull).map(({ attempts }) => attempts.length) }).toEqual({
    code: 0,
    gate: "success",
    attempts: [1, 1, 1, 1],
  });
});

test.each(["SIGINT", "SIGKILL"])(
  "a job that gets %s with several findings in flight leaves no process and no workspace",
  async (signal) => {
    const allStarted = barrier(3);

    const stop = meanwhile(() => allStarted().then(() => job.child.kill(signal)), hang);
    const { pull, prepareJob } = await openWorld({ work: numbered(Array(3).fill([shell("sleep 600", 300), stop])) });
    pull.review("reviewer", "COMMENTED", "", findings(3));
    const { begin, temp, runner } = prepareJob();
    const job = begin();
    await job.finished;

    const left = () => ({
      processes: sh(`grep -las 'HOME=${runner}/hom[e]' /proc/[0-9]*/environ || true`, "/"),
      workspaces: fs.readdirSync(temp).filter((name) => name.startsWith("rework-gate-run")),
    });
    await expect.poll(left, { timeout: 20_000 }).toEqual({ processes: "", workspaces: [] });
    expect({ gate: pull.gate, comments: pull.comments }).toEqual({ gate: "pending", comments: [] });
  },
);

test.each([
  ["an overload, as a 503", refuse(503, { code: "server_is_overloaded", message: "Busy." })],
  ["an overload in the stream", failInStream({ code: "server_is_overloaded", message: "Busy." })],
  [
    "a rate limit that mentions billing",
    refuse(429, { code: "rate_limit_exceeded", message: "See your billing page and quota." }),
  ],
])("%s is waited out", async (_, step) => {
  const { pull, wake } = await openWorld({ work: [fix, step, done] });
  pull.review("reviewer", "COMMENTED", "", findings(1));
  expect([(await wake()).code, pull.gate]).toEqual([0, "success"]);
});

test.each([
  { code: "unsupported_value", param: "stream", message: "Your organization must be verified." },
  { code: "invalid_value", param: "reasoning.effort", message: "'hihg' ist ungültig." },
  { message: "Header not allowed." },
])("a 400 for every request is an outage with its remedy: $message", async (error) => {
  const { pull, wake, github } = await openWorld({ sort: [refuse(400, error)], work: [refuse(400, error)] });
  pull.review("reviewer", "COMMENTED", "", findings(2));
  const { code, errors } = await wake();
  expect([code, errors, pull.gate, entriesOf(pull)]).toEqual([
    1,
    [expect.stringContaining("Set `model`")],
    "pending",
    [],
  ]);
  expect(new Set(github.reactions.map(({ subject }) => subject)).size, "no post counts as sorted").toBe(1);
});

test.each([
  { code: "context_length_exceeded", message: "The quota of tokens for this model is not supported." },
  { code: "a_code_of_tomorrow", message: "Unauthorized content." },
])("a refusal of one finding's content holds that one, even if it comes first: $code", async (error) => {
  const { pull, wake } = await openWorld({ work: numbered([[refuse(400, error)], adding("b")]) });
  pull.review("reviewer", "COMMENTED", "", findings(2));
  const { code } = await wake({ inputs: { "max-parallel": "1" } });
  expect([code, verdictsOf(pull)]).toEqual([0, ["turn_failed", "change_accounted_for"]]);
});

test("the record has the model that answered, the tokens of the cache, and those of the sorting", async () => {
  const usage = { ...TOKENS_PER_ANSWER, input_tokens_details: { cached_tokens: 500, cache_write_tokens: 300 } };
  const { pull, wake } = await openWorld({ work: [{ ...gaveUp, usage, model: "a-model-2027-01-01" }] });
  pull.review("reviewer", "COMMENTED", "", findings(1));
  await wake();
  expect(recordIn(pull.comments[0].body)).toMatchObject({
    model: "a-model-2027-01-01",
    sortingUsage: { inputTokens: 1200, outputTokens: 80 },
    findings: [{ attempts: [{ usage: { inputTokens: 1200, cachedInputTokens: 500, cacheWriteInputTokens: 300 } }] }],
  });
});
