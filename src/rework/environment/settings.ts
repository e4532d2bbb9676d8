// The inputs that the Action and the command line share, under the names that both use.
import * as z from "zod";
import { parseSince } from "../../audit/since.ts";
import { isSupported, OLDEST_VERSION } from "../../codex/binary.ts";
import { Problem } from "../../problem.ts";
import { cut, withUnixLineEnds } from "../../text.ts";

export const text = z.string().optional();
/** Letter case and full-width characters do not matter in a keyword or a number. */
export const keyword = z.string().normalize("NFKC").toLowerCase();

export function oneOf<const Choice extends string>(...choices: [Choice, ...Choice[]]): z.ZodType<Choice, string> {
  return keyword.pipe(z.enum(choices, `Use one of: ${choices.join(", ")}.`));
}

export function wholeNumber(most: number): z.ZodType<number, string> {
  const remedy = `Use a whole number from 1 to ${most}.`;
  return keyword.regex(/^\d+$/, remedy).transform(Number).pipe(z.number().min(1, remedy).max(most, remedy));
}

function listSplitAt(separator: RegExp, byDefault: string[] = []): z.ZodType<string[], string | undefined> {
  return z
    .string()
    .transform((items) => items.split(separator).flatMap((item) => item.trim() || []))
    .default(byDefault);
}

export const logins = listSplitAt(/[\s,，、]/);

export const paths = (...byDefault: string[]): z.ZodType<string[], string | undefined> =>
  listSplitAt(/[\n,，、]/, byDefault);

const MINUTES = "Use a number of minutes above 0 and up to 360, such as 20 or 0.5.";

export const Settings = z.object({
  "responses-api-endpoint": z
    .url({ protocol: /^https?$/, error: "Give the whole URL, such as https://example.com/v1/responses." })
    .optional(),
  "codex-path": text,
  "codex-version": keyword
    .transform((version) => version.replace(/^v/, ""))
    .refine(
      (version) => /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version) && isSupported(version),
      `Give an exact version, ${OLDEST_VERSION} or later.`,
    )
    .optional(),
  model: text,
  effort: keyword.regex(/^[a-z]+$/, "Use one of Codex's levels, such as low, medium or high.").optional(),
  sandbox: oneOf("workspace-write", "danger-full-access").default("workspace-write"),
  instructions: text,
  "prepare-command": text,
  "verify-command": text,
  "second-opinion": oneOf("always", "in-doubt").default("always"),
  "ignore-paths": paths(),
  "max-attempts": wholeNumber(10).default(2),
  "timeout-minutes": keyword.transform(Number).pipe(z.number(MINUTES).positive(MINUTES).max(360, MINUTES)).default(20),
});
export type Settings = z.infer<typeof Settings>;

export const AuditSettings = z.object({
  since: z
    .string()
    .transform((since) => parseSince(since, Date.now()))
    .pipe(z.string("Give a past date such as 2026-01-31, or a span such as 30d or 12w."))
    .optional(),
  "record-authors": logins,
});

/** Reads each of the schema's inputs once. A blank one is not set. */
export function parseInputs<Schema extends z.ZodObject>(
  schema: Schema,
  read: (name: string) => string | undefined,
  label: (name: string) => string,
): z.output<Schema> {
  const given = Object.fromEntries(
    Object.keys(schema.shape).map((name) => [name, withUnixLineEnds(read(name) ?? "").trim() || undefined]),
  );
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  const name = String(path[0]);
  const value = given[name];
  throw new Problem(
    value === undefined ? `${label(name)} is missing.` : `${label(name)} cannot be ${JSON.stringify(cut(value, 80))}.`,
    message,
  );
}
