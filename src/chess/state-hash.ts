import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { canonicalJson } from "../kit/json.js";
import type { ChessState } from "./types/state.js";

/** SHA-256, in hexadecimal, of the state as JSON with its keys sorted. */
export function stateHash(state: ChessState): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(state))));
}
