import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import type { Scalar } from "../../types/state.js";
import { burn, type Context, withCandidate } from "./context.js";
import { flag, nested, optional, type Params, seeing, value, word } from "./fields.js";
import { inOrder } from "./sides.js";
import { toNumber } from "./values.js";

/** What every filter may add: a test, an order and a limit. */
export const REFINEMENT = {
  where: optional(
    seeing("candidate", nested("condition", "A test of each candidate, called `it`.")),
  ),
  as: optional(word("name", "A binding for the candidate, for use inside a nested filter.")),
  orderBy: optional(seeing("candidate", value("number", "Sorts by this number, smallest first."))),
  descending: flag("Reverses the order."),
  limit: optional(value("number", "Keeps only the first so many.")),
};

export type Refinement = Params<typeof REFINEMENT>;

export function passesWhere(p: Refinement, ctx: Context, item: Scalar): boolean {
  return p.where === null || (burn(ctx.pos, 2) && p.where(withCandidate(ctx, item, p.as)));
}

export function arranged(p: Refinement, ctx: Context, items: Scalar[]): Scalar[] {
  const { orderBy } = p;
  let ordered = inOrder(ctx, items);
  if (orderBy) {
    const keyOf = (item: Scalar): number =>
      (burn(ctx.pos, 2) && toNumber(ctx.pos, orderBy(withCandidate(ctx, item, p.as)))) || 0;
    const keyed = ordered.map((item) => ({ item, key: keyOf(item) }));
    ordered = keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
  if (p.descending) ordered.reverse();
  if (p.limit === null) return ordered;
  return ordered.slice(0, Math.max(0, toNumber(ctx.pos, p.limit(ctx)) ?? 0));
}

const CHANGING_WORDS = new Set(["self", "attacker", "defender", "it", "its-side", "its-enemy"]);

const LONGEST_FIXED_LIST = 26;

/** Whether a value is the same in every position, and cheap: a literal, or a short list of them. */
export function isFixed(raw: Json | undefined): boolean {
  if (isList(raw))
    return raw.length <= LONGEST_FIXED_LIST && raw.every((item) => !isList(item) && isFixed(item));
  return !isJsonObject(raw) && !(typeof raw === "string" && CHANGING_WORDS.has(raw));
}

export function isRefined(raw: JsonObject): boolean {
  return raw.where !== undefined || raw.limit !== undefined;
}
