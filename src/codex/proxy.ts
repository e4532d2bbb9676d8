import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { getProxyForUrl } from "proxy-from-env";

const OPENAI_ENDPOINT = "https://api.openai.com/v1/responses";

/** Codex shows `token` in place of the key. It is worth nothing once the run has ended. */
export type KeyProxy = { baseUrl: string; token: string; close: () => void };

/**
 * Adds the key to Codex's requests, so that it never leaves this process.
 * Codex's own `responses-api-proxy` would outlive a killed gate, and hangs when an answer is cut off.
 */
export async function startProxy(key: string, endpoint = OPENAI_ENDPOINT): Promise<KeyProxy> {
  const token = randomBytes(24).toString("hex");
  const upstream = new URL(endpoint);
  const via = getProxyForUrl(endpoint);
  const agent = via ? new (await import("https-proxy-agent")).HttpsProxyAgent(via) : undefined;

  const server = http.createServer({ requestTimeout: 0 }, (request, response) => {
    const isCodexs = request.headers.authorization === `Bearer ${token}`;
    if (!isCodexs || request.method !== "POST" || request.url !== "/v1/responses") {
      response.writeHead(403).end();
      return;
    }
    const headers = { ...request.headers, host: upstream.host, authorization: `Bearer ${key}` };
    const forwarded = (upstream.protocol === "https:" ? https : http).request(upstream, {
      method: "POST",
      headers,
      agent,
    });
    forwarded.on("response", (answer) => {
      // An answer that breaks off breaks off for Codex too, which then asks again.
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    forwarded.on("error", ({ message }) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(502).end(`${upstream.host} cannot be reached: ${message}`);
    });
    response.on("close", () => response.writableFinished || forwarded.destroy());
    request.pipe(forwarded);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    token,
    close: () => server.close().closeAllConnections(),
  };
}
