import type { DeathCause, MoveCause } from "../types/events.js";
import type { Origin } from "../types/state.js";
import {
  CASTLING_BITS,
  MAX_PIECE_ID,
  MOVED,
  makeCell,
  PROMOTED,
  type Side,
  sideOf,
  typeOf,
  UNCROWNED,
  withType,
} from "./cell.js";
import type { MoveTables } from "./compiled-rules.js";
import { NO_SQUARE } from "./geometry.js";
import { moveTablesOf } from "./move-tables.js";
import { forgetPasser } from "./passed-squares.js";
import { NO_TYPE, PAWN, plainSide, QUEEN } from "./piece-types.js";
import {
  HALFMOVES,
  handSizeSlot,
  handSlot,
  NEXT_PIECE_ID,
  type Position,
  ROYALS_LOST,
} from "./position.js";
import { recrown } from "./royals.js";
import { FROZEN } from "./terrain.js";

// The small changes that moves and effects are both made of.

/** The most pieces of one type that a hand holds. */
export const MAX_IN_HAND = 999;

/** A pawn that arrives on its second rank counts as unmoved, so it may step twice as a FEN implies. */
export function arrived(pos: Position, cell: number, square: number): number {
  const home = pos.isPawn(cell) && pos.geometry.rankFor(sideOf(cell), square) === 1;
  return home ? cell & ~(MOVED | CASTLING_BITS) : (cell | MOVED) & ~CASTLING_BITS;
}

/** Takes a piece off its square, and with it any right to take it en passant. */
export function lift(pos: Position, square: number): number {
  const cell = pos.mem[square];
  pos.write(square, 0);
  forgetPasser(pos, square);
  return cell;
}

export function setDown(
  pos: Position,
  cell: number,
  from: number,
  to: number,
  cause: MoveCause,
  origin?: Origin,
): void {
  pos.write(to, arrived(pos, cell, to));
  pos.log?.push({ what: "moved", cell, square: to, from, cause, origin });
}

export function newPiece(pos: Position, type: number, side: Side): number {
  let id = pos.mem[NEXT_PIECE_ID];
  // Ids start over in an endless game, passing those still in use.
  while (pos.squareOf(id) !== NO_SQUARE) id = (id % MAX_PIECE_ID) + 1;
  pos.count(NEXT_PIECE_ID, (id % MAX_PIECE_ID) + 1);
  return makeCell(type, side, id);
}

export function remove(pos: Position, square: number): void {
  const cell = lift(pos, square);
  if (pos.isRoyal(cell)) pos.count(ROYALS_LOST, pos.mem[ROYALS_LOST] | sideOf(cell));
  // The last of several is royal from this moment, so the effect that took the others spares it.
  else if (cell & UNCROWNED && pos.rules.spareRoyals !== 0) recrown(pos);
}

/** The immunity test that every death passes. */
export function isIndestructible(pos: Position, square: number): boolean {
  if (pos.terrain.at[square] & FROZEN) return true;
  return pos.rules.prohibits && moveTablesOf(pos, pos.mem[square], square).traits.indestructible;
}

/** Destroys even a royal, unless it is immune. Only the result of a capture may. */
export function destroyAny(
  pos: Position,
  square: number,
  cause: DeathCause,
  origin?: Origin,
): boolean {
  const cell = pos.mem[square];
  if (isIndestructible(pos, square)) {
    pos.log?.push({ what: "spared", cell, square, origin });
    return false;
  }
  pos.log?.push({ what: "died", cell, square, cause, origin });
  // A rule that kills at every turn would otherwise hold off the fifty-move rule for ever.
  if (cause !== "effect") pos.count(HALFMOVES, 0);
  remove(pos, square);
  return true;
}

/** Returns whether a piece died. */
export function destroy(
  pos: Position,
  square: number,
  cause: DeathCause,
  origin?: Origin,
): boolean {
  const cell = pos.mem[square];
  return cell !== 0 && !pos.isRoyal(cell) && destroyAny(pos, square, cause, origin);
}

/** Whether no limit keeps the side from promoting to the type. */
export function hasRoomFor(pos: Position, side: Side, type: number): boolean {
  for (const { types, count } of pos.rules.game.promotionLimits)
    if (types.includes(type) && pos.countOf(side, types) >= count) return false;
  return true;
}

export function isPromoted({ types }: Position, cell: number): boolean {
  return (cell & PROMOTED) !== 0 || plainSide(types, typeOf(cell)) !== NO_TYPE;
}

/** What a promoted piece was: the other side of its pair, or else a pawn. */
export function unpromotedType({ types }: Position, cell: number): number {
  const plain = plainSide(types, typeOf(cell));
  if (plain !== NO_TYPE) return plain;
  return cell & PROMOTED ? PAWN : typeOf(cell);
}

export function promote(pos: Position, square: number, type: number, origin?: Origin): void {
  const cell = pos.mem[square];
  // A pair's side says by its type alone whether it is promoted.
  const isPair =
    plainSide(pos.types, type) !== NO_TYPE || plainSide(pos.types, typeOf(cell)) === type;
  pos.write(square, isPair ? withType(cell, type) & ~PROMOTED : withType(cell, type) | PROMOTED);
  pos.log?.push({ what: "promoted", cell, square, type, origin });
}

/** Whether a plain side has no choice but to turn over on this square. */
function mustFlip(
  pos: Position,
  cell: number,
  square: number,
  { flip, deadEnds, traits }: MoveTables,
): boolean {
  if (!flip || !traits.pairPromotion) return false;
  const { optional, onCapture } = traits.pairPromotion;
  const isPlain = plainSide(pos.types, typeOf(cell)) === NO_TYPE;
  return (
    deadEnds?.[square] === 1 || (isPlain && flip.zone[square] === 1 && !optional && !onCapture)
  );
}

/** A piece that an effect leaves where it must promote turns over, or becomes a queen or the next best thing. */
export function promoteIfDue(pos: Position, square: number, origin?: Origin): void {
  const cell = pos.mem[square];
  if (cell === 0 || pos.isRoyal(cell)) return;
  const moveTables = moveTablesOf(pos, cell, square);
  const { promotesOn, flip, deadEnds, traits } = moveTables;
  const isDue = promotesOn?.[square] && (deadEnds?.[square] === 1 || !traits.promotionIsOptional);
  if (!isDue && !mustFlip(pos, cell, square, moveTables)) return;
  const allowed = (isDue || !flip ? traits.promotions : [flip.type]).filter(
    (type) => !pos.isRoyal(withType(cell, type)) && hasRoomFor(pos, sideOf(cell), type),
  );
  if (allowed.length > 0)
    promote(pos, square, allowed.includes(QUEEN) ? QUEEN : allowed[0], origin);
}

/** Changes a piece's type, unless it is royal or would become so. */
export function convert(pos: Position, square: number, type: number, origin?: Origin): boolean {
  const cell = pos.mem[square];
  const converted = withType(cell, type);
  const unchanged = converted === (cell & ~CASTLING_BITS);
  if (cell === 0 || unchanged || pos.isRoyal(cell) || pos.isRoyal(converted)) return false;
  const lifted = withType(lift(pos, square), type);
  pos.write(square, pos.isPawn(lifted) ? arrived(pos, lifted, square) : lifted);
  pos.log?.push({ what: "converted", cell, square, type, origin });
  promoteIfDue(pos, square, origin);
  return true;
}

export function addToHand(
  pos: Position,
  side: Side,
  type: number,
  delta: number,
  origin?: Origin,
): void {
  const held = pos.mem[handSlot(side, type)];
  const count = Math.max(0, Math.min(MAX_IN_HAND, held + delta));
  if (count === held) return;
  pos.count(handSlot(side, type), count);
  pos.add(handSizeSlot(side), count - held);
  pos.log?.push({ what: "pocketed", cell: makeCell(type, side, 0), square: 0, count, origin });
}
