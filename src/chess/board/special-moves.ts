import { inCheck } from "./attacks.js";
import { castlingKing, castlingRefusal, isCastlingRook } from "./castling.js";
import type { Side } from "./cell.js";
import { addDrops } from "./drops.js";
import { CASTLE, encodeAction, encodeMove, type MoveList, STEP } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import type { KingSafety } from "./king-safety.js";
import { moveTablesOf } from "./move-tables.js";
import { CASTLERS, firstSquare, SETS } from "./occupancy.js";
import { handSizeSlot, type Position } from "./position.js";
import type { Judging } from "./routes.js";
import { turnChangesOf } from "./turns.js";

// The moves that no single piece's tables give.

function addCastlingWith(
  pos: Position,
  king: number,
  rook: number,
  list: MoveList,
  judging: Judging,
  safety: KingSafety,
): void {
  if (castlingRefusal(pos, king, rook, judging)) return;
  const move = encodeMove(king, rook, CASTLE);
  if (!safety.allowsCastling(pos, move)) return;
  list.add(move);
  // A king that may take its own side would otherwise have two moves onto its rook.
  const clashes =
    pos.rules.pieceRules.length > 0 && moveTablesOf(pos, pos.mem[king], king).traits.capturesOwn;
  const twin = clashes ? list.toArray().indexOf(encodeMove(king, rook, STEP)) : -1;
  if (twin >= 0) list.codes[twin] = list.codes[--list.count];
}

export function addCastling(
  pos: Position,
  side: Side,
  list: MoveList,
  judging: Judging,
  safety: KingSafety,
): void {
  const { mem, sets } = pos;
  const king = castlingKing(pos, side);
  if (king === NO_SQUARE) return;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + CASTLERS] & sets[at + side]; bits !== 0; bits &= bits - 1) {
      const rook = firstSquare(at, bits);
      // The two pass each other, so a piece beside the king settles most cases at a glance.
      const beside = rook > king ? king + 1 : king - 1;
      if (
        rook !== king &&
        (beside === rook || mem[beside] === 0) &&
        isCastlingRook(pos, rook, side)
      )
        addCastlingWith(pos, king, rook, list, judging, safety);
    }
  }
}

/** They are no moves, so no obligation takes them away and none of them stands in for a pass. */
export function addFreeActions(pos: Position, list: MoveList): void {
  for (const [index, { id, isFree, evenInCheck, offered }] of pos.rules.actions.entries()) {
    if (!isFree || turnChangesOf(pos).taken.includes(id) || !offered(pos)) continue;
    if (evenInCheck || !inCheck(pos, pos.turn)) list.add(encodeAction(index));
  }
}

/** Castling, the rules' actions and drops. */
export function addSpecialMoves(
  pos: Position,
  list: MoveList,
  judging: Judging,
  safety: KingSafety,
): void {
  const side = pos.turn;
  const { actions } = pos.rules;
  addCastling(pos, side, list, judging, safety);
  for (let index = 0; index < actions.length; index++) {
    const { isFree, evenInCheck, offered } = actions[index];
    if (isFree || !offered(pos)) continue;
    list.add(encodeAction(index));
    if (!evenInCheck) safety.keepSafe(pos, list, list.count - 1);
  }
  if (pos.mem[handSizeSlot(side)] > 0) addDrops(pos, side, list, judging, safety);
}
