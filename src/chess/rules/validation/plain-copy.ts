import { isList, isRecord, type Json } from "../../../kit/json.js";
import { shown } from "../../files/nearest-name.js";
import { LIMITS } from "../language/limits.js";
import { type Checker, pathTo } from "./checker.js";

/** Deeper than any valid rule, so whatever is cut off here is reported by the checks above it. */
const MAX_DEPTH = 128;
/** Each value takes two bytes or more, so this is twice what the largest rule can hold. */
const MAX_VALUES = LIMITS.ruleBytes;

/**
 * A copy that is safe to check and to keep: shallow, without cycles, inherited members or anything
 * that JSON cannot hold. Undefined when the input is hopelessly large.
 */
export function plainCopy(checker: Checker, root: unknown, rootPath: string): Json | undefined {
  let room = MAX_VALUES;
  const copy = (value: unknown, path: string, depth: number): Json => {
    room--;
    if (typeof value === "string" || typeof value === "number" || typeof value === "boolean")
      return value;
    if (depth > MAX_DEPTH) return null;
    if (isList(value)) {
      const items: Json[] = [];
      for (let index = 0; index < value.length && room > 0; index++)
        items.push(copy(value[index], pathTo(path, index), depth + 1));
      return items;
    }
    if (!isRecord(value)) return null;
    const members: Record<string, Json> = {};
    for (const [key, member] of Object.entries(value)) {
      if (room <= 0 || member === undefined) continue;
      const place = pathTo(path, key.slice(0, 40));
      // A member such as "toString" would change how the object itself behaves.
      if (key in Object.prototype)
        checker.report("invalid-params", place, `There is no parameter ${shown(key)} here.`);
      else members[key] = copy(member, place, depth + 1);
    }
    return members;
  };
  const json = copy(root, rootPath, 0);
  return room > 0 ? json : undefined;
}
