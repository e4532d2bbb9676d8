const LONGEST_LINE = 16 * 2 ** 20;
const LINE_FEED = 10;

/**
 * Splits on LF alone (`readline` also splits at U+2028, which JSON strings may hold) in bounded memory.
 * A line over the limit is given as null.
 */
export async function eachLine(source: AsyncIterable<Buffer>, onLine: (line: string | null) => void): Promise<void> {
  let pieces: Buffer[] = [];
  let length = 0;
  const add = (piece: Buffer): void => {
    length += piece.length;
    if (length > LONGEST_LINE) pieces = [];
    else pieces.push(piece);
  };
  const finish = (): void => {
    onLine(length > LONGEST_LINE ? null : Buffer.concat(pieces).toString());
    pieces = [];
    length = 0;
  };
  for await (const chunk of source) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      // Most lines lie within one chunk, and need no buffer of their own.
      if (length === 0 && end - start <= LONGEST_LINE) onLine(chunk.toString("utf8", start, end));
      else {
        add(chunk.subarray(start, end));
        finish();
      }
      start = end + 1;
    }
    if (start < chunk.length) add(chunk.subarray(start));
  }
  if (length > 0) finish();
}
