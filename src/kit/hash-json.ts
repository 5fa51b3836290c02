import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { canonicalJson } from "./json.js";

/** Not every JavaScript engine has a `TextEncoder`. JSON text never holds a lone surrogate. */
function utf8(text: string): Uint8Array {
  const binary = encodeURIComponent(text).replace(/%(..)/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** SHA-256 of a JSON value, whatever its key order. */
export function hashJson(value: unknown): string {
  return bytesToHex(sha256(utf8(canonicalJson(value))));
}
