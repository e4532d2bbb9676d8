import { deflateRawSync, inflateRawSync } from "node:zlib";

/** More than anything that the Action packs. Anyone who can push can write a trailer. */
const LARGEST_UNPACKED = 8 * 2 ** 20;

/** Deflated, then Base64. */
export function pack(text: string, dictionary?: Buffer): string {
  return deflateRawSync(text, { dictionary, level: 9 }).toString("base64");
}

/** Empty for what is damaged or too large. */
export function unpack(packed: string, dictionary?: Buffer): string {
  try {
    return inflateRawSync(Buffer.from(packed, "base64"), { dictionary, maxOutputLength: LARGEST_UNPACKED }).toString();
  } catch {
    return "";
  }
}
