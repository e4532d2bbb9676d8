import * as z from "zod";
import { oneLine } from "../text.ts";

const ACTIONS_BOT = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";
/** With `Signed-off-by: ` before it, the line stays within 100 characters. */
const LONGEST = 85;
const NAME_AND_ADDRESS = /^([^<>\s][^<>]*?) ?<([^<>\s]+@[^<>\s]+)>$/;

/** `Name <address>`, as git writes it. */
export const CommitAuthor = z
  .string()
  .default(ACTIONS_BOT)
  .transform((text) => oneLine(text).replace(/[＜＞＠]/g, (character) => character.normalize("NFKC")))
  .pipe(z.string().regex(NAME_AND_ADDRESS, "Write it as `Name <address>`."))
  .transform((text) => {
    const [, name = "", email = ""] = NAME_AND_ADDRESS.exec(text) ?? [];
    return { name, email };
  })
  .refine((author) => identityOf(author).length <= LONGEST, `Keep it to ${LONGEST} characters.`);
export type CommitAuthor = { name: string; email: string };

export function identityOf({ name, email }: CommitAuthor): string {
  return `${name} <${email}>`;
}
