import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { canonicalJson } from "./json.js";
import { utf8 } from "./utf8.js";

/** SHA-256 of a JSON value, whatever its key order. */
export function hashJson(value: unknown): string {
  return bytesToHex(sha256(utf8(canonicalJson(value))));
}
