import { Problem } from "../problem.ts";
import { type Launch, ProcessTree } from "./process-tree.ts";

export type KeyProxy = { baseUrl: string; stop: () => Promise<unknown> };

/** Codex's own proxy takes the key on stdin and adds it to requests, so neither Codex nor its commands hold it. */
export async function startProxy(codex: Launch, key: string, endpoint: string | undefined): Promise<KeyProxy> {
  const command = [...codex.command, "responses-api-proxy", ...(endpoint ? ["--upstream-url", endpoint] : [])];
  const tree = new ProcessTree({ ...codex, command });
  const { stdin, stdout, stderr } = tree.child;
  const timer = setTimeout(() => tree.kill(), 30_000);
  stdin.end(`${key}\n`);
  stdout.resume();

  let said = "";
  const address = await new Promise<string | undefined>((resolve) => {
    stderr.on("end", () => resolve(undefined));
    stderr.on("data", (chunk) => {
      said = (said + chunk).slice(-2000);
      const listening = /listening on (127\.0\.0\.1:\d+)\s/.exec(said);
      if (listening) resolve(listening[1]);
    });
  });
  clearTimeout(timer);
  if (!address)
    throw new Problem(
      `Codex's proxy for the key did not start: ${said}`,
      "Check the OpenAI key and `responses-api-endpoint`.",
    );
  return {
    baseUrl: `http://${address}/v1`,
    stop: () => {
      tree.kill();
      return tree.ended;
    },
  };
}
