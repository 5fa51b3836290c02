import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

// As a stream, a file that is cut off inside a character loses only that character.
const AS_STREAM = { stream: true };

/**
 * Our formats start in ASCII, so a zero there means UTF-16. Statistical detectors such as chardet
 * miss that, and take seconds over a large PGN file.
 */
function unmarkedEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0) return "utf-16be";
  if (bytes[1] === 0) return "utf-16le";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, AS_STREAM);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}

/** Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? unmarkedEncoding(bytes)).decode(bytes, AS_STREAM);
}

/** What a reader is given, as text. */
export function textOf(input: string | Uint8Array): string {
  return typeof input === "string" ? input.replace(/^\uFEFF/, "") : decodeText(input);
}
