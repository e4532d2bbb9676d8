// One schema checks the library's options and the command line's flags, which are the same under another spelling.
import * as z from "zod";
import { Problem } from "../problem.ts";
import { keyword, parseInputs, Settings, text } from "../rework/environment/settings.ts";
import type { Lines } from "../verdict/finding.ts";

const LINES = "Give a line from 1, or a range such as 3-7.";
const COMMON = ["cwd", "env", "signal", "onProgress"];

export const ReworkFlags = z.object({
  path: text,
  line: keyword
    .regex(/^\d+(\s*-\s*\d+)?$/, LINES)
    .transform((range): Lines => ({ start: Number(range.split("-")[0]), end: Number(range.split("-").at(-1)) }))
    .refine(({ start, end }) => start >= 1 && end >= start, LINES)
    .optional(),
  base: text,
  "evidence-dir": text,
  ...Settings.shape,
});
export type ReworkFlags = z.infer<typeof ReworkFlags>;

/** The prompt, the attempts and every change to the checkout are the user's own. */
export const WatchFlags = ReworkFlags.omit({ instructions: true, "prepare-command": true, "max-attempts": true });
export type WatchFlags = z.infer<typeof WatchFlags>;

export const ReplayFlags = z.object({ "evidence-dir": z.string("Give an evidence directory, or a `log`.") });

export const ExitCodeFlag = z.object({
  "exit-code": keyword
    .regex(/^-?\d{1,10}$/, "Give the number that Codex exited with.")
    .transform(Number)
    .optional(),
});

function optionName(flag: string): string {
  return flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** `others` are the options that are no flags. Any further one is refused: a misspelt check would be skipped. */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  options: object,
  others: string[],
): z.output<Schema> {
  const given = new Map(Object.entries(options).filter(([, value]) => value !== undefined && value !== null));
  const known = [...Object.keys(schema.shape).map(optionName), ...others, ...COMMON];
  const unknown = [...given.keys()].find((name) => !known.includes(name));
  if (unknown) throw new Problem(`There is no option ${JSON.stringify(unknown)}.`, `Use: ${known.join(", ")}.`);
  return parseInputs(
    schema,
    (flag) => asTyped(given.get(optionName(flag))),
    (flag) => `\`${optionName(flag)}\``,
  );
}

function asTyped(value: unknown): string {
  if (Array.isArray(value)) return value.join("\n");
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return "start" in value && "end" in value ? `${value.start}-${value.end}` : JSON.stringify(value);
}
