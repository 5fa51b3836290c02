import { readJson } from "../../files/read-json.js";
import { LIMITS } from "../language/limits.js";
import { type RuleResult, type ValidationOptions, validateRule } from "./validate.js";

// Apart from validate.ts, so that the front page does not load the file readers.

/** A larger file is refused unread. */
const MAX_FILE_BYTES = 16 * LIMITS.ruleBytes;

/** Reads and validates a rule file. Indentation and UTF-16 do not count against its size. */
export function readRule(input: string | Uint8Array, options: ValidationOptions = {}): RuleResult {
  const read = readJson(input, MAX_FILE_BYTES);
  return read.ok ? validateRule(read.value, options) : read;
}
