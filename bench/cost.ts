// What one finding sends to the model, beside a bare `codex exec` that takes the same steps.
import path from "node:path";
import { done, fix, read, writeFiles } from "../test/support/project.ts";
import { CODEX } from "../test/support/system.ts";
import { ownCodexConfig } from "../test/support/watch.ts";
import { createWorld } from "../test/support/world.ts";
import { type Row, succeed, times } from "./measure.ts";

const FINDING = "`subtotal([])` throws. An empty cart should cost 0.";

type Sent = { role: string; body: string };

const characters = (requests: Sent[]): number => requests.reduce((total, { body }) => total + body.length, 0);
const inAll = (requests: Sent[]): string =>
  `${requests.length} requests, ${characters(requests).toLocaleString("en-US")} characters`;

export async function benchCost(): Promise<Row[]> {
  const { root, pull, model, wake, close } = await createWorld({ latencyMs: 0, work: [read, fix, done] });
  try {
    writeFiles(root, { "home/.codex/config.toml": ownCodexConfig(model.url) });
    const env = { PATH: process.env.PATH, HOME: path.join(root, "home"), OWN_KEY: "key" };
    await succeed([CODEX, "exec", "--json", "-"], { cwd: path.join(root, "desk"), input: FINDING, env });
    const bare = model.requests.splice(0);

    model.play({ work: [read, fix, done] });
    pull.thread("reviewer", FINDING);
    await wake();
    const all: Sent[] = [...model.sorts, ...model.requests];
    const [sort = 0, work = 0, check = 0] = ["sort", "work", "check"].map(
      (role) => all.find((request) => request.role === role)?.body.length,
    );
    return [
      ["A bare `codex exec`", inAll(bare)],
      ["One finding through the Action", `${inAll(all)}, ${times(characters(all) / characters(bare))} bare`],
      ["First requests: sorting, fix, second opinion", `${sort}, ${work} and ${check} characters`],
      ["The sorting's and the second opinion's, against the fix's", times((sort + check) / work), "0.6×"],
    ];
  } finally {
    close();
  }
}
