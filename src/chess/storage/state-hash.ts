import { hashJson } from "../../kit/hash-json.js";
import type { ChessState } from "../types/state.js";

/** SHA-256, in hexadecimal, of the state as JSON with its keys sorted. */
export function stateHash(state: ChessState): string {
  return hashJson(state);
}
