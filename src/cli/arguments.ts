import { parseArgs } from "node:util";
import type * as z from "zod";
import { messageOf, Problem } from "../problem.ts";
import { parseInputs } from "../rework/environment/settings.ts";

const LISTS = ["ignore-paths", "protect-paths", "allow-users", "allow-bot-users", "record-authors"];
const SWITCHES = { json: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

export type Arguments<Schema extends z.ZodObject> = { options: z.output<Schema>; json: boolean; positionals: string[] };

export function usageProblem(cause: string): Problem {
  return new Problem(cause, "See `rework-gate --help`.");
}

/** Each key of the schema is a flag that takes a value. Words after `--` are positionals, whatever they look like. */
export function parseArguments<Schema extends z.ZodObject>(args: string[], schema: Schema): Arguments<Schema> {
  const flags = Object.fromEntries(
    Object.keys(schema.shape).map((name) => [name, { type: "string", multiple: LISTS.includes(name) } as const]),
  );
  const parse = (): { values: Record<string, unknown>; positionals: string[] } => {
    try {
      return parseArgs({ args, options: { ...flags, ...SWITCHES }, allowPositionals: true });
    } catch (error) {
      throw usageProblem(`${messageOf(error).replace(/\. To specify a positional.*|\.?$/s, "")}.`);
    }
  };
  const { values, positionals } = parse();
  if (values.help)
    throw new Problem("A run with -h or --help judges nothing.", "Remove it, or run `rework-gate --help` alone.");
  const options = parseInputs(
    schema,
    (name) => [values[name] ?? []].flat().join("\n"),
    (name) => `--${name}`,
  );
  return { options, json: values.json === true, positionals };
}
