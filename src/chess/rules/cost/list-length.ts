import { isJsonObject } from "../../../kit/json.js";
import { itemsOf } from "../language/fields.js";
import { type Demand, typeShareOf } from "./passives.js";
import type { GameSize } from "./work.js";

// The passives that make a list of moves many times longer.

/** How many moves a passive adds to a list. */
export function offeredBy({ node: { raw }, role }: Demand, { pieces, squares }: GameSize): number {
  if (role !== "offer") return 0;
  const targets = itemsOf(raw.to).reduce<number>(
    (sum, to) => sum + (isJsonObject(to) && to.offset === undefined ? squares / 2 : 1),
    0,
  );
  const types = Math.max(1, itemsOf(raw.promotion).length);
  return (pieces / 2) * typeShareOf(raw) * Math.min(squares, targets) * types;
}

/** How many moves a passive makes of each. */
export function wallsBy({ node: { definition, raw } }: Demand, { squares }: GameSize): number {
  if (definition.kind !== "place-walls" || raw.where === "left-square") return 1;
  return raw.where === "in-reach" ? squares / 4 : (3 * squares) / 4;
}
