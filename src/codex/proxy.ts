import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { getProxyForUrl } from "proxy-from-env";
import { type Exchange, readAnswer, withoutContent } from "./exchange.ts";
import type { Refusal } from "./refusal.ts";

const OPENAI_ENDPOINT = "https://api.openai.com/v1/responses";
const LONGEST_PROBE_MS = 60_000;

/** One caller's way through the proxy. */
export type Channel = {
  baseUrl: string;
  /** Null if its last request was answered, or it has sent none. */
  lastRefusal: () => Refusal | null;
  /** Whether the service refuses its last request even with nothing of the finding in it. */
  isAnyRequestRefused: () => Promise<boolean>;
};

/** Codex shows `token` in place of the key. It is worth nothing once the run has ended. */
export type KeyProxy = Disposable & {
  token: string;
  open: () => Channel;
  /** The model that last answered, as the service names it. */
  model: () => string | undefined;
};

/**
 * Adds the key to Codex's requests, so that it never leaves this process, and sees how the service answers.
 * Codex's own `responses-api-proxy` would outlive a killed gate, and hangs when an answer is cut off.
 */
export async function startProxy(key: string, endpoint = OPENAI_ENDPOINT): Promise<KeyProxy> {
  const token = randomBytes(24).toString("hex");
  const upstream = new URL(endpoint);
  const via = getProxyForUrl(endpoint);
  const agent = via ? new (await import("https-proxy-agent")).HttpsProxyAgent(via) : undefined;
  const channels = new Map<string, { last?: Exchange }>();
  let answered: { model: string | undefined } | undefined;

  const send = ({ headers, body }: Pick<Exchange, "headers" | "body">): http.ClientRequest => {
    const { "transfer-encoding": _, ...kept } = headers;
    const own = {
      host: upstream.host,
      authorization: `Bearer ${key}`,
      "accept-encoding": "identity",
      "content-length": body.length,
    };
    const options = { method: "POST", headers: { ...kept, ...own }, agent };
    return (upstream.protocol === "https:" ? https : http).request(upstream, options).end(body);
  };

  const server = http.createServer({ requestTimeout: 0 }, async (request, response) => {
    const channel = channels.get(request.url ?? "");
    const isCodexs = request.headers.authorization === `Bearer ${token}` && request.method === "POST";
    const body = channel && isCodexs ? await buffer(request).catch(() => null) : null;
    if (!channel || !body) return void response.writeHead(403).end();

    // It counts as broken off until its answer says otherwise.
    const exchange: Exchange = { headers: request.headers, body, refusal: { status: 502, codes: [] } };
    channel.last = exchange;
    const forwarded = send(exchange);
    forwarded.on("response", (answer) => {
      const reading = readAnswer(exchange, answer.statusCode ?? 502, (model) => {
        answered = { model };
      });
      // An answer that breaks off breaks off for Codex too, which then asks again.
      pipeline(answer, reading, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    forwarded.on("error", ({ message }) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(502).end(`${upstream.host} cannot be reached: ${message}`);
    });
    response.on("close", () => response.writableFinished || forwarded.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const isRefused = async (exchange: Exchange): Promise<boolean> => {
    const probe = send(withoutContent(exchange));
    const answering = once(probe, "response", { signal: AbortSignal.timeout(LONGEST_PROBE_MS) });
    const [answer] = (await answering.catch(() => [])) as http.IncomingMessage[];
    probe.on("error", () => {}).destroy();
    return answer?.statusCode !== 200;
  };
  const open = (): Channel => {
    const [channel, folder]: [{ last?: Exchange }, string] = [{}, `/${channels.size}/v1`];
    channels.set(`${folder}/responses`, channel);
    return {
      baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
      lastRefusal: () => channel.last?.refusal ?? null,
      isAnyRequestRefused: async () => !answered && channel.last !== undefined && (await isRefused(channel.last)),
    };
  };
  return { token, open, model: () => answered?.model, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
