import manifest from "../../package.json" with { type: "json" };
import { explain } from "../problem.ts";
import { usageProblem } from "./arguments.ts";
import { main as classify } from "./classify.ts";
import { log } from "./output.ts";
import { main as run } from "./run.ts";
import { USAGE } from "./usage.ts";
import { main as watch } from "./watch.ts";

const COMMANDS = new Map<string, (args: string[]) => Promise<number>>([
  ["run", run],
  ["watch", watch],
  ["classify", classify],
  // Loaded on demand: the others should not pay for the code that talks to GitHub.
  ["pr", async (args) => (await import("./pr.ts")).main(args)],
  ["audit", async (args) => (await import("./audit.ts")).main(args)],
]);

const HELP = ["--help", "-h"];

/** Gives the exit code. */
export function runCommand(words: string[]): Promise<number> {
  return dispatch(words).catch((error: unknown) => {
    log(`rework-gate: ${explain(error)}`);
    return 2;
  });
}

async function dispatch([name = "", ...args]: string[]): Promise<number> {
  // Exit 0 means "proceed", so a flag that strays into a longer command line must not give it.
  const request = COMMANDS.has(name.toLowerCase()) && args.length === 1 ? String(args[0]) : name;
  if (name === "help" || HELP.includes(request) || request === "--version") {
    process.stdout.write(request === "--version" ? `${manifest.version}\n` : USAGE);
    return 0;
  }
  const command = COMMANDS.get(name.toLowerCase());
  if (!command)
    throw usageProblem(
      `${name ? `There is no command ${JSON.stringify(name)}` : "A command is missing"}: use pr, run, watch, classify or audit.`,
    );
  return command(args);
}
