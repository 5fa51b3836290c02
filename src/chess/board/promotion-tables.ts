import { sideOf, typeOf } from "./cell.js";
import type { MoveTables, Traits } from "./compiled-rules.js";
import { MAX_SQUARES } from "./geometry.js";
import type { Movement } from "./movement.js";
import { NO_TYPE, plainSide, promotedSide } from "./piece-types.js";
import type { Position } from "./position.js";
import { maskOf } from "./zone.js";

type PromotionTables = Pick<MoveTables, "promotesOn" | "flip" | "deadEnds" | "transforms">;

function flipOf({ types, geometry }: Position, cell: number, traits: Traits): MoveTables["flip"] {
  const pair = traits.pairPromotion;
  if (!pair) return null;
  const promoted = promotedSide(types, typeOf(cell));
  const type = promoted === NO_TYPE && pair.demotes ? plainSide(types, typeOf(cell)) : promoted;
  if (type === NO_TYPE) return null;
  return { type, zone: maskOf(geometry, (square) => pair.zone(square, sideOf(cell))) };
}

export function promotionTables(
  pos: Position,
  cell: number,
  traits: Traits,
  { exits }: Movement,
): PromotionTables {
  const { geometry } = pos;
  const promotesOn =
    traits.promotes && traits.promotions.length > 0
      ? maskOf(geometry, (square) => traits.promotionZone(square, sideOf(cell)))
      : null;
  const flip = flipOf(pos, cell, traits);
  const stuck = traits.needsExit ? maskOf(geometry, (square) => exits[square] === 0) : null;
  const deadEnds = stuck?.includes(1) ? stuck : null;
  return { promotesOn, flip, deadEnds, transforms: (promotesOn ?? flip ?? deadEnds) !== null };
}

export const NO_WALKS = new Int32Array(2 * MAX_SQUARES).fill(-1);

export function walksWithoutPromotion(
  { targets, walks }: Movement,
  { promotesOn, flip, deadEnds, transforms }: PromotionTables,
): Int32Array {
  if (!transforms) return walks;
  const matters = (to: number): boolean => !!(promotesOn?.[to] || flip?.zone[to] || deadEnds?.[to]);
  return walks.map((start, slot) =>
    flip?.zone[slot >> 1] || targets[slot >> 1]?.some(matters) ? -1 : start,
  );
}
