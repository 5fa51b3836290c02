import { isList, isRecord } from "../../kit/json.js";
import { oneLine } from "../../kit/one-line.js";
import { LIMITS } from "./limits.js";

/** Without recursion, because much that comes after this recurses. */
export function isTooDeep(root: unknown): boolean {
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.nesting) return true;
    level = level.flatMap((value) =>
      typeof value === "object" && value ? Object.values(value) : [],
    );
  }
  return false;
}

/** Names, labels and reasons reach other people's pages, terminals and files. */
export function withPlainText(value: unknown): unknown {
  if (typeof value === "string") return oneLine(value);
  if (isList(value)) return value.map(withPlainText);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, part]) => [oneLine(key), withPlainText(part)]);
  return Object.fromEntries(entries);
}
