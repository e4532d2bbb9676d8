import { once } from "node:events";
import net from "node:net";
import { Problem } from "../problem.ts";
import { type Launch, ProcessTree } from "./process-tree.ts";

export type KeyProxy = { baseUrl: string; waitUntilListening: () => Promise<void>; stop: () => Promise<unknown> };

/** Codex's own proxy takes the key on stdin and adds it to requests, so neither Codex nor its commands hold it. */
export async function startProxy(codex: Launch, key: string, endpoint: string | undefined): Promise<KeyProxy> {
  // With the port known beforehand, Codex starts up while the proxy does.
  const port = await freePort();
  const flags = ["--port", String(port), ...(endpoint ? ["--upstream-url", endpoint] : [])];
  const tree = new ProcessTree({ ...codex, command: [...codex.command, "responses-api-proxy", ...flags] });
  const { stdin, stdout, stderr } = tree.child;
  const timer = setTimeout(() => tree.kill(), 30_000);
  stdin.end(`${key}\n`);
  stdout.resume();

  let said = "";
  const isListening = new Promise<boolean>((resolve) => {
    stderr.on("end", () => resolve(false));
    stderr.on("data", (chunk) => {
      said = (said + chunk).slice(-2000);
      if (said.includes("listening on")) resolve(true);
    });
  }).finally(() => clearTimeout(timer));

  return {
    baseUrl: `http://127.0.0.1:${port}/v1`,
    waitUntilListening: async () => {
      if (!(await isListening))
        throw new Problem(
          `Codex's proxy for the key did not start: ${said}`,
          "Check the OpenAI key and `responses-api-endpoint`.",
        );
    },
    stop: () => {
      tree.kill();
      return tree.ended;
    },
  };
}

async function freePort(): Promise<number> {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as net.AddressInfo;
  server.close();
  return port;
}
