// A Responses endpoint on loopback that plays a script, so that the real Codex CLI does real work.
import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const callTool = (tool, input) => ({
  items: [{ type: "custom_tool_call", name: "exec", input: `text(await tools.${tool}(${JSON.stringify(input)}))` }],
});

export const say = (words) => ({
  items: [{ type: "message", role: "assistant", content: [{ type: "output_text", text: words }] }],
});
export const answer = (fields) => say(JSON.stringify(fields));
export const shell = (cmd, waitMs = 30_000) => callTool("exec_command", { cmd, yield_time_ms: waitMs });
export const patch = (...lines) =>
  callTool("apply_patch", ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n"));
export const swap = (file, from, to) => patch(`*** Update File: ${file}`, "@@", `-${from}`, `+${to}`);
export const together = (...steps) => ({ items: steps.flatMap(({ items }) => items) });
export const silence = { items: [] };
export const hang = { hangs: true };
/** The connection drops in the middle of an answer. */
export const cutOff = { items: [], isCutOff: true };
/** The service answers 200, and then fails within the stream. */
export const failInStream = (error) => ({ items: [], streamError: error });
export const refuse = (status, error) => ({ status, error });
export const usageLimit = refuse(429, { type: "usage_limit_reached", message: "Out of tokens." });

/** Does something in the test while Codex waits for `step`. */
export const meanwhile = (deed, step) => async () => {
  await deed();
  return step;
};

/** The sorting's answers by words of a post, each a kind or an object. Of those in a source, the last decides. */
export const answersTo = (prompt, meanings) =>
  prompt
    .split(/^## Source /m)
    .slice(1)
    .flatMap((section) => {
      const [meaning] = Object.entries(meanings)
        .filter(([words]) => section.includes(words))
        .toSorted(([a], [b]) => section.lastIndexOf(b) - section.lastIndexOf(a))
        .map(([, each]) => (typeof each === "string" ? { kind: each } : each));
      const findings = (meaning?.findings ?? []).map((each) => ({ path: null, line: null, is_minor: false, ...each }));
      return meaning
        ? { source: Number.parseInt(section, 10), kind: "request", is_minor: false, ...meaning, findings }
        : [];
    });
export const sorting = (meanings) => [({ prompt }) => answer({ sources: answersTo(prompt, meanings) })];

export const TOKENS_PER_ANSWER = { input_tokens: 1200, output_tokens: 80, total_tokens: 1280 };

/** What a thread has been told, and what its tools have printed since the last prompt. */
function threadOf({ input }) {
  const isPrompt = (item) => item.role === "user";
  const prompts = input.filter(isPrompt).map(({ content }) => content[0].text);
  const since = input.slice(input.findLastIndex(isPrompt));
  return {
    prompt: prompts.at(-1) ?? "",
    finding:
      /^# The finding$.*?(?=^(# |The review that|The diff that|The code there))/ms.exec(prompts.join("\n"))?.[0] ?? "",
    outputs: since.filter(({ type }) => type?.endsWith("_output")).map(({ output }) => JSON.stringify(output)),
  };
}

/**
 * `work` answers the reworking threads, `check` the second opinions and `sort` the sorting, whose requests are listed
 * apart in `sorts`. A script is a list that repeats its last step or, for findings that run side by side, such lists by
 * words of the finding. A step may be a function of the thread.
 */
export async function startModel({ work = [silence], check = [silence], sort = sorting({}), latencyMs = 60 } = {}) {
  const scripts = {};
  const play = (next) => {
    for (const [role, script] of Object.entries(next)) {
      const lists = Array.isArray(script) ? [["", script]] : Object.entries(script);
      scripts[role] = lists.map(([words, steps]) => ({ words, steps: [...steps] }));
    }
  };
  play({ work, check, sort });
  const [requests, sorts] = [[], []];
  const server = http.createServer(async (request, response) => {
    const body = await text(request).catch(() => "");
    if (request.method !== "POST" || !body) return response.writeHead(404).end();
    const sent = JSON.parse(body);
    const { verdict, sources } = sent.text?.format?.schema?.properties ?? {};
    const role = verdict ? "check" : sources ? "sort" : "work";
    const thread = threadOf(sent);
    const id = (role === "sort" ? sorts : requests).push({
      role,
      body,
      ...thread,
      sent,
      authorization: request.headers.authorization,
    });
    const { steps } = scripts[role].find(({ words }) => thread.finding.includes(words)) ?? { steps: [silence] };
    const next = steps.length > 1 ? steps.shift() : steps[0];
    if (latencyMs) await sleep(latencyMs);
    const step = typeof next === "function" ? await next(thread) : next;
    if (step.hangs) return;
    if (step.status) return response.writeHead(step.status).end(JSON.stringify({ error: step.error }));
    const usage = step.usage ?? TOKENS_PER_ANSWER;
    if (!sent.stream) return response.writeHead(200).end(JSON.stringify({ output: step.items, usage }));

    const events = [
      { type: "response.created", response: { id: `response-${id}` } },
      ...step.items.map((item, index) => ({
        type: "response.output_item.done",
        item: { ...item, ...(item.name && { call_id: `call-${id}-${index}` }) },
      })),
      {
        type: step.streamError ? "response.failed" : "response.completed",
        response: { id: `response-${id}`, usage, model: step.model, error: step.streamError },
      },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    const chunks = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    if (step.isCutOff) response.write(chunks[0], () => setTimeout(() => response.destroy(), 100));
    else response.end(chunks.join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/v1/responses`,
    requests,
    sorts,
    /** What each turn was asked, once. */
    prompts: (role = "work") => [
      ...new Set(requests.filter((request) => request.role === role).map(({ prompt }) => prompt)),
    ],
    play,
    close: () => server.close().closeAllConnections(),
  };
}
