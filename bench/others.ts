import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { code } from "../src/render/markdown.ts";
import { counted } from "../src/text.ts";
import { Conversation } from "../test/support/conversation.ts";
import { workflowsIn } from "../test/support/docs.ts";
import { serveGitHub } from "../test/support/github/server.ts";
import { ACTIONS_BOT, GitHubState, REPOSITORY, TOKEN } from "../test/support/github/state.ts";
import { generateHistory } from "../test/support/history.ts";
import { adding, findings, numbered } from "../test/support/reviews.ts";
import { CLI, everyFileIn, ROOT, remove, scratchFolder } from "../test/support/system.ts";
import { createWorld } from "../test/support/world.ts";
import { ms, peakMemory, type Row, race, succeed, times } from "./measure.ts";

async function requestsForReview(count: number): Promise<string> {
  const work = numbered(Array.from({ length: count }, (_, index) => adding(`file-${index}`)));
  const { pull, api, wake, close } = await createWorld({ latencyMs: 0, work });
  try {
    pull.review("reviewer", "CHANGES_REQUESTED", "", findings(count));
    const { outputs, log } = await wake();
    if (outputs.proceed !== "true") throw new Error(log);
    const runs = counted(runsStartedBy(count), "workflow run");
    return `${api.requests.length} requests, ${pull.notificationsFrom(ACTIONS_BOT)} notifications, ${runs}`;
  } finally {
    close();
  }
}

async function requestsForGate(): Promise<string> {
  const { api, prepareJob, push, close } = await createWorld();
  try {
    const { gate } = await race(5, {
      gate: () => {
        push();
        api.requests.length = 0;
        const job = prepareJob({ inputs: { mode: "gate" } });
        return () => job.begin().finished;
      },
    });
    return `${api.requests.length} requests, in ${ms(gate)}`;
  } finally {
    close();
  }
}

export async function benchRequests(): Promise<Row[]> {
  return [
    ["GitHub: one finding", await requestsForReview(1)],
    ["GitHub: 8 findings", await requestsForReview(8), "13, 3, 1"],
    ["GitHub: 40 findings", await requestsForReview(40)],
    ["GitHub: a gate run", await requestsForGate(), "3"],
  ];
}

/** Of the events that GitHub sends for a review, those that the README's workflow listens to. */
function runsStartedBy(comments: number): number {
  const { on } = parse(workflowsIn("README.md")[0]);
  const events = [
    ["pull_request_review", "submitted"],
    ...Array(comments).fill(["pull_request_review_comment", "created"]),
  ];
  return events.filter(([event, type]) => event in on && (on[event]?.types?.includes(type) ?? true)).length;
}

const AWKWARD = ["`", "` ", "[", "![", "<b ", "<!--", " ", "\n", "_", "@a ", "- ", ">", "> a\nb\n", "please ", "On 1 "];

/** The worst of texts that make parsers backtrack, as a bot's finding, an e-mail and a stranger's command. */
export async function benchComments(): Promise<Row[]> {
  const reading = (text: string) => () => async () => {
    const pull = new Conversation({ bots: ["*"] });
    const thread = pull.thread("lint[bot]", text);
    Object.assign(pull.reply(thread, "reviewer", text), { isEmail: true });
    pull.reply(thread, "stranger", `/rework apply ${text}x`);
    return pull.sort().gate;
  };
  const rows = [];
  for (const unit of AWKWARD) {
    const [tenth, whole] = [6400, 64_000].map((length) => reading(unit.repeat(length / unit.length)));
    rows.push({ unit, ...(await race(3, { tenth, whole })) });
  }
  const [slowest] = rows.toSorted((a, b) => b.whole - a.whole);
  return [rows[0], slowest].map(({ unit, tenth, whole }) => [
    `Reading three comments of 64 kB of ${code(JSON.stringify(unit))}`,
    `${ms(whole)}, ${times(whole / tenth)} a tenth of it`,
    "10×",
  ]);
}

async function timeAndMemory(command: string[], env: object, exitCode = 0): Promise<string> {
  const began = performance.now();
  const memory = await peakMemory((hook) => succeed(command, { env: { ...env, ...hook } }, exitCode));
  return `${ms(performance.now() - began)}, ${memory}`;
}

export async function benchClassify(): Promise<Row[]> {
  const folder = scratchFolder();
  const file = path.join(folder, "events.jsonl");
  const rows: Row[] = [];
  try {
    for (const [label, length] of [
      ["200-byte", 100],
      ["1.5 MB", 1_500_000],
    ] as const) {
      const line = `${JSON.stringify({ type: "item.completed", item: { id: "item_1", type: "command_execution", exit_code: 0, aggregated_output: "x".repeat(length) } })}\n`;
      const block = line.repeat(Math.ceil(1e7 / line.length));
      fs.writeFileSync(file, "");
      while (fs.statSync(file).size < 1e9) fs.appendFileSync(file, block);
      rows.push([
        `\`classify\`: 1 GB in ${label} lines`,
        await timeAndMemory([...CLI, "classify", file], {}, 1),
        "200 MB",
      ]);
    }
    return rows;
  } finally {
    remove(folder);
  }
}

export async function benchAudit(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [weeks, target] of [
    [20, "45 requests"],
    [200, "1,000 points, 200 MB"],
  ] as const) {
    const github = new GitHubState();
    generateHistory(github, Array(weeks).fill(0.1), 100);
    const api = await serveGitHub(github);
    const cost = await timeAndMemory([...CLI, "audit", "--repo", REPOSITORY, "--format", "html"], {
      GITHUB_TOKEN: TOKEN,
      GITHUB_API_URL: api.url,
    });
    api.close();
    rows.push([
      `\`audit\`: ${github.pulls.length.toLocaleString("en-US")} pull requests`,
      `${api.requests.length} requests, ${api.points} points, ${cost}`,
      target,
    ]);
  }
  return rows;
}

export async function benchSize(): Promise<Row[]> {
  const bytes = Object.values(everyFileIn(path.join(ROOT, "dist"))).reduce(
    (total, content) => total + Buffer.byteLength(content),
    0,
  );
  return [["`dist/`", `${(bytes / 1e6).toFixed(2)} MB`]];
}
