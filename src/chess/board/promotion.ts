import { idOf } from "./cell.js";
import type { MoveTables } from "./compiled-rules.js";
import { EN_PASSANT, fromOf, kindOf, type MoveList, toOf, withMoveType } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { afterMove, victimOf } from "./make-move.js";
import { hasRoomFor } from "./pieces.js";
import type { Position } from "./position.js";

const UNUSED = -1;

/** A capture from afar, or one that the defender survives, takes the piece nowhere. */
function leavesMoverAtHome(pos: Position, move: number): boolean {
  if (!pos.rules.oddCaptures || victimOf(pos, move) === NO_SQUARE) return false;
  const id = idOf(pos.mem[fromOf(move)]);
  return afterMove(pos, move, ({ mem }) => idOf(mem[fromOf(move)]) === id);
}

function mayFlip(pos: Position, move: number, { flip, traits }: MoveTables): boolean {
  if (!flip || !traits.pairPromotion) return false;
  const { onLeaving, onCapture } = traits.pairPromotion;
  return (
    (flip.zone[toOf(move)] === 1 || (onLeaving && flip.zone[fromOf(move)] === 1)) &&
    (!onCapture || victimOf(pos, move) !== NO_SQUARE) &&
    hasRoomFor(pos, pos.turn, flip.type)
  );
}

/** Turns each of one piece's moves, from `start` on, into the moves that it has with promotion. */
export function addPromotions(
  pos: Position,
  moveTables: MoveTables,
  start: number,
  list: MoveList,
): void {
  const { promotesOn, flip, deadEnds, traits } = moveTables;
  for (let index = start, end = list.count; index < end; index++) {
    const move = list.codes[index];
    if (kindOf(move) === EN_PASSANT && pos.rules.game.enPassant.length > 0) continue;
    const promotes = promotesOn?.[toOf(move)] === 1;
    const flips = mayFlip(pos, move, moveTables);
    const isStuck = deadEnds?.[toOf(move)] === 1;
    if (!(promotes || flips || isStuck) || leavesMoverAtHome(pos, move)) continue;
    const isForced =
      isStuck ||
      (promotes && !traits.promotionIsOptional) ||
      (flips && !traits.pairPromotion?.optional);
    if (isForced) list.codes[index] = UNUSED;
    const offer = (type: number): void => {
      if (list.codes[index] === UNUSED) list.codes[index] = withMoveType(move, type);
      else list.add(withMoveType(move, type));
    };
    if (promotes)
      for (const type of traits.promotions) if (hasRoomFor(pos, pos.turn, type)) offer(type);
    if (flip && flips && !(promotes && traits.promotions.includes(flip.type))) offer(flip.type);
  }
  let kept = start;
  for (let index = start; index < list.count; index++)
    if (list.codes[index] !== UNUSED) list.codes[kept++] = list.codes[index];
  list.count = kept;
}
