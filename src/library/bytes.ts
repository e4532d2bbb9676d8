import fs from "node:fs";
import { addAbortSignal, Readable } from "node:stream";
import { messageOf, Problem } from "../problem.ts";

/** The bytes of a file or a stream. `name` is what the user calls it. */
export async function* bytesOf(
  source: string | AsyncIterable<Uint8Array>,
  name: string,
  signal?: AbortSignal,
): AsyncIterable<Buffer> {
  try {
    const stream =
      typeof source === "string" ? fs.createReadStream(source) : Readable.from(source, { objectMode: false });
    yield* signal ? addAbortSignal(signal, stream) : stream;
  } catch (error) {
    throw new Problem(`${name} cannot be read (${messageOf(error)}).`, "Check the path.");
  }
}
