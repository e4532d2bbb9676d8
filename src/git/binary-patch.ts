// git's binary patch format, written so that bytes which the old file has are referred to and never spelled out.
import { deflateSync } from "node:zlib";
import { quoted } from "./raw-path.ts";
import type { Delta } from "./trees.ts";

/** Bytes to insert, or a stretch of the old file to copy. */
export type Piece = Buffer | { offset: number; length: number };

const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const LINE_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LONGEST_INSERT = 127;

/** A patch for one file that exists beforehand. It has no reverse hunk, which would hold the old content. */
export function binaryPatch({ raw, before, after }: Delta, oldLength: number, pieces: Piece[]): string {
  if (!before) throw new Error("A new file has nothing to copy from.");
  const modes =
    after === null
      ? [`deleted file mode ${before.mode}`]
      : after.mode === before.mode
        ? []
        : [`old mode ${before.mode}`, `new mode ${after.mode}`];
  const newLength = pieces.reduce((total, { length }) => total + length, 0);
  const delta = Buffer.concat([varint(oldLength), varint(newLength), ...pieces.flatMap(instructionsFor)]);
  return [
    `diff --git ${quoted(`a/${raw}`)} ${quoted(`b/${raw}`)}`,
    ...modes,
    `index ${before.id}..${after?.id ?? "0".repeat(before.id.length)}${modes.length > 0 ? "" : ` ${before.mode}`}`,
    "GIT binary patch",
    ...(newLength === 0 ? hunk("literal", Buffer.alloc(0)) : hunk("delta", delta)),
    "\n",
  ].join("\n");
}

function instructionsFor(piece: Piece): Buffer[] {
  if (Buffer.isBuffer(piece)) return slices(piece, LONGEST_INSERT).flatMap((bytes) => [Buffer.of(bytes.length), bytes]);
  // All seven flags are set: four bytes of offset follow, and three of length.
  const copy = Buffer.alloc(8, 0xff);
  copy.writeUInt32LE(piece.offset, 1);
  copy.writeUIntLE(piece.length, 5, 3);
  return [copy];
}

function varint(value: number): Buffer {
  return value < 0x80
    ? Buffer.of(value)
    : Buffer.concat([Buffer.of((value % 0x80) | 0x80), varint(Math.floor(value / 0x80))]);
}

function hunk(kind: string, data: Buffer): string[] {
  const lines = slices(deflateSync(data), LINE_LENGTHS.length).map((line) => {
    const words = slices(line, 4).map((word) => Buffer.concat([word], 4).readUInt32BE());
    const digits = words.flatMap((word) => [4, 3, 2, 1, 0].map((place) => BASE85[Math.floor(word / 85 ** place) % 85]));
    return LINE_LENGTHS[line.length - 1] + digits.join("");
  });
  return [`${kind} ${data.length}`, ...lines];
}

function slices(bytes: Buffer, length: number): Buffer[] {
  return Array.from({ length: Math.ceil(bytes.length / length) }, (_, index) =>
    bytes.subarray(index * length, (index + 1) * length),
  );
}
