#!/usr/bin/env node
// It imports next to nothing, so that even a failure to load the rest ends with exit 2. Node's own 1 would mean "held".
import { explain } from "../problem.ts";
import { refuseOldNode } from "../system/node-version.ts";

process.on("uncaughtException", (error) => {
  process.stderr.write(`rework-gate: ${explain(error)}\n`);
  process.exit(2);
});
// A reader that has gone away, as after `| head`, must not keep the evidence from being saved.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

refuseOldNode();
process.exitCode = await (await import("./commands.ts")).runCommand(process.argv.slice(2));
