import { makeCell, sideFor, typeOf, withType } from "../../board/cell.js";
import type { Scalar } from "../../types/state.js";
import type { Context } from "./context.js";
import { firstOf, isPiece, toCell, toColor, toTypes } from "./values.js";

// A block about a move sees the mover as it set out, as the block's filter does: a pawn that has
// just promoted is still a pawn, and a piece that is being dropped has its type already.

/** The cell of a piece as the block sees it; 0 for none. */
export function cellAsSeen({ pos, scope: { event } }: Context, item: Scalar | null): number {
  const cell = toCell(pos, item);
  if (event.movedAs === undefined || !isPiece(item)) return cell;
  const mover = firstOf(event.mover ?? null);
  if (!isPiece(mover) || mover.piece !== item.piece) return cell;
  const [type] = toTypes(pos, event.movedAs);
  const player = toColor(pos, firstOf(event.player ?? null));
  if (type === undefined || player === null) return cell;
  if (cell === 0) return makeCell(type, sideFor(player), 0);
  // An effect that has changed it since then counts.
  return pos.types[typeOf(cell)].id === event.promotedTo ? withType(cell, type) : cell;
}

/** In a block about its promotion, a piece passes a test as what it was or as what it is. */
export function cellsAsSeen(ctx: Context, item: Scalar): number[] {
  const cell = cellAsSeen(ctx, item);
  if (cell === 0) return [];
  const { self, promotedFrom } = ctx.scope.event;
  const piece = firstOf(self ?? null);
  if (!promotedFrom || !isPiece(item) || !isPiece(piece) || piece.piece !== item.piece)
    return [cell];
  return [cell, ...toTypes(ctx.pos, promotedFrom).map((type) => withType(cell, type))];
}
