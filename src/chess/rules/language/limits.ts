import { isList, isRecord } from "../../../kit/json.js";
import { utf8 } from "../../../kit/utf8.js";

export const LIMITS = {
  ruleBytes: 64 * 1024,
  nodes: 200,
  nesting: 10,
  nestedChoices: 8,
  /** Values, conditions and filters inside one primitive. */
  valueNesting: 16,
  listLength: 1200,
  setupRules: 32,
  /** In force at once, with those that triggers can grant. */
  passives: 400,
  /** See cost/list-length.ts. */
  listedMoves: 50_000,
  /** See cost/table-cost.ts. */
  tableEntries: 400_000,
  /** Objects, lists, words and numbers in all the players' own rules of one game. */
  setupValues: 20_000,
  deckCards: 256,
  heldCards: 12,
  rulebookBytes: 1024 * 1024,
  cascade: 8,
  primitivesPerMove: 20_000,
  choicesPerPly: 64,
  grants: 600,
  markers: 1200,
} as const;

function textBytes(text: string): number {
  return /^[ !#-[\]-~]*$/.test(text) ? text.length + 2 : utf8(JSON.stringify(text)).length;
}

/** The size of a value as compact JSON, counted only until it passes `limit`, and without recursion. */
export function jsonBytes(root: unknown, limit: number): number {
  const pending: unknown[] = [root];
  let bytes = 0;
  while (pending.length > 0 && bytes <= limit) {
    const value = pending.pop();
    if (typeof value === "string") bytes += textBytes(value);
    else if (isList(value) || isRecord(value)) {
      const items = Object.values(value).filter((item) => item !== undefined);
      bytes += Math.max(2, items.length + 1);
      if (isRecord(value)) for (const key of Object.keys(value)) bytes += textBytes(key) + 1;
      if (bytes <= limit) for (const item of items) pending.push(item);
    } else bytes += String(value).length;
  }
  return bytes;
}

/** How many values some JSON holds, counted only until that passes `limit`. */
export function jsonValues(root: unknown, limit: number): number {
  const pending: unknown[] = [root];
  let count = 0;
  while (pending.length > 0 && count + pending.length <= limit) {
    const value = pending.pop();
    count++;
    if (isList(value) || isRecord(value))
      for (const item of Object.values(value)) pending.push(item);
  }
  return count + pending.length;
}
