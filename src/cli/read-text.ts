import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import { messageOf, Problem } from "../problem.ts";
import { withUnixLineEnds } from "../text.ts";

/** A file, or standard input for `-`. */
export async function* bytesOf(file: string): AsyncIterable<Buffer> {
  try {
    yield* file === "-" ? process.stdin : fs.createReadStream(file);
  } catch (error) {
    throw new Problem(`${file} cannot be read (${messageOf(error)}).`, "Check the path.");
  }
}

/** Stops reading as soon as the limit is passed. */
export async function readBytes(file: string, what: string, mostKiB: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of bytesOf(file)) {
    length += chunk.length;
    if (length > mostKiB * 1024) throw new Problem(`The ${what} is larger than ${mostKiB} KiB.`, "Give a shorter one.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readText(file: string, what: string, mostKiB: number): Promise<string> {
  const bytes = await readBytes(file, what, mostKiB);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Problem(`The ${what} is not UTF-8 text.`, "Save it as UTF-8.");
  return withUnixLineEnds(new TextDecoder().decode(bytes));
}
