import { hash } from "node:crypto";

/** A short name for a text. */
export function digestOf(text: string): string {
  return hash("sha256", text).slice(0, 12);
}
