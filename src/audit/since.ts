import * as z from "zod";

export const DAY_MS = 86_400_000;

const Moment = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

/** A date or a span such as `30d`, as an ISO time. Null for anything else, such as 01/02/2027, which has two readings. */
export function parseSince(input: string, now: number): string | null {
  const text = input.normalize("NFKC").trim().toUpperCase();
  const [, amount, unit] = /^(\d{1,4})\s*(D|DAYS?|W|WEEKS?)$/.exec(text) ?? [];
  if (unit) return new Date(now - Number(amount) * (unit.startsWith("W") ? 7 : 1) * DAY_MS).toISOString();
  const [, year, month = "", day = ""] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  const { data } = Moment.safeParse(year ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}` : text);
  return data && Date.parse(data) <= now ? new Date(data).toISOString() : null;
}
