#!/usr/bin/env node
import manifest from "../../package.json" with { type: "json" };
import { explain } from "../problem.ts";
import { usageProblem } from "./arguments.ts";
import { log } from "./output.ts";
import { USAGE } from "./usage.ts";

/** Loaded on demand: `run` should not pay for the code that talks to GitHub. */
const COMMANDS = new Map<string, () => Promise<{ main: (args: string[]) => Promise<number> }>>([
  ["run", () => import("./run.ts")],
  ["classify", () => import("./classify.ts")],
  ["audit", () => import("./audit.ts")],
]);

const HELP = ["--help", "-h"];

async function main([name = "", ...args]: string[]): Promise<number> {
  // Exit 0 means "proceed", so a flag that strays into a longer command line must not give it.
  const request = COMMANDS.has(name.toLowerCase()) && args.length === 1 ? String(args[0]) : name;
  if (name === "help" || HELP.includes(request) || request === "--version") {
    process.stdout.write(request === "--version" ? `${manifest.version}\n` : USAGE);
    return 0;
  }
  const load = COMMANDS.get(name.toLowerCase());
  if (!load)
    throw usageProblem(
      `${name ? `There is no command ${JSON.stringify(name)}` : "A command is missing"}: use run, classify or audit.`,
    );
  return (await load()).main(args);
}

// A reader that has gone away, as after `| head`, must not keep the worktree from being put back.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  log(`rework-gate: ${explain(error)}`);
  process.exitCode = 2;
}
