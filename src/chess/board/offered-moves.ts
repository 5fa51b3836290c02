import type { Offer } from "./compiled-rules.js";
import {
  encodeMove,
  fromOf,
  hasMover,
  type MoveList,
  moveTypeOf,
  STEP,
  toOf,
  withMoveType,
} from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { moveTablesOf } from "./move-tables.js";
import { NO_TYPE } from "./piece-types.js";
import type { Position } from "./position.js";
import { addPromotions } from "./promotion.js";
import { type Judging, mayProhibit, prohibitionOf } from "./routes.js";

function addOffer(
  pos: Position,
  { from, targets, promotions }: Offer,
  list: MoveList,
  judging: Judging,
): void {
  const cell = pos.mem[from];
  const moveTables = moveTablesOf(pos, cell, from);
  const start = list.count;
  for (const to of targets) {
    const isFree = to === from ? promotions !== null : pos.isOpen(to);
    const isTooFar = pos.geometry.distance(from, to, false) > moveTables.traits.maxDistance;
    if (!isFree || isTooFar || moveTables.region?.[to] === 0) continue;
    for (const type of promotions ?? [NO_TYPE]) {
      const move = withMoveType(encodeMove(from, to, STEP), type);
      const probe = { cell, from, to, route: null, victim: NO_SQUARE, move };
      if (!mayProhibit(pos) || prohibitionOf(pos, probe, judging) === null) list.add(move);
    }
  }
  if (promotions === null && moveTables.transforms) addPromotions(pos, moveTables, start, list);
}

/** What tells two moves apart as they are written. */
function tripOf(move: number): number {
  return withMoveType(encodeMove(fromOf(move), toOf(move), STEP), moveTypeOf(move));
}

/** Adds them before king safety. Where a piece has a move of its own to the square, that stands. */
export function addOfferedMoves(pos: Position, list: MoveList, judging: Judging): void {
  const start = list.count;
  for (const offersIn of pos.rules.moveSources)
    for (const offer of offersIn(pos)) addOffer(pos, offer, list, judging);
  if (list.count === start) return;
  const moves = list.toArray();
  const listed = new Set(moves.slice(0, start).filter(hasMover).map(tripOf));
  list.count = start;
  for (const move of moves.slice(start)) {
    if (!listed.has(move)) list.add(move);
    listed.add(move);
  }
}
