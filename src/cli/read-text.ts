import { isUtf8 } from "node:buffer";
import { bytesOf } from "../library/bytes.ts";
import { Problem } from "../problem.ts";
import { readUntilOver } from "../system/streams.ts";
import { withUnixLineEnds } from "../text.ts";

/** Stops reading as soon as the limit is passed. */
export async function readBytes(file: string, what: string, mostKiB: number): Promise<Buffer> {
  const bytes = await readUntilOver(bytesOf(file === "-" ? process.stdin : file, file), mostKiB * 1024);
  if (bytes.length > mostKiB * 1024)
    throw new Problem(`The ${what} is larger than ${mostKiB} KiB.`, "Give a shorter one.");
  return bytes;
}

export async function readText(file: string, what: string, mostKiB: number): Promise<string> {
  const bytes = await readBytes(file, what, mostKiB);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Problem(`The ${what} is not UTF-8 text.`, "Save it as UTF-8.");
  return withUnixLineEnds(new TextDecoder().decode(bytes));
}
