import { checkedRoyals } from "../board/attacks.js";
import { BLACK, typeOf, WHITE } from "../board/cell.js";
import { NO_SQUARE } from "../board/geometry.js";
import { moveTablesOf } from "../board/move-tables.js";
import { KING } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { withEngine } from "../engine/pool.js";
import { findMove } from "../notation/find-move.js";
import { fairyPawnSan, moveToText, passingSquare } from "../notation/move-text.js";
import { type ChessStep, NULL_MOVE } from "../storage/follow-move.js";

// Fairy-Stockfish takes a move only if its SAN is, mark for mark, the one that it would write. Every
// other reader is more forgiving, so where ours differs, an export follows it.

const CHECK_MARK = /[+#]$/;

/** The check of ordinary chess: not on a royal queen, and not where kings can be spared or captures explode. */
function isUsualCheck(pos: Position, color: "white" | "black"): boolean {
  const { royalty } = pos.rules;
  const { types } = royalty[color];
  if (royalty.white.onlyLast > 0 || royalty.black.onlyLast > 0) return false;
  return checkedRoyals(pos, color === "white" ? WHITE : BLACK).some((square) => {
    const cell = pos.mem[square];
    const explodes = moveTablesOf(pos, cell, square).traits.captureResult?.blastRadius;
    return !explodes && (types.length === 1 || typeOf(cell) === KING);
  });
}

/** A move on the board as an export writes it: SAN, or `moveToText` if its SAN could be another move. */
export function exportedSan({ before, move, notation, after }: ChessStep): string {
  const text = moveToText(before, move);
  const found = notation && findMove(before, notation);
  if (!found || moveToText(before, found) !== text) return text;
  const san = fairyPawnSan(before, found) ?? notation;
  // A dropped pawn is named, as in `P@e4`.
  const body = move.type === "drop" ? text : san.replace(CHECK_MARK, "");
  const [mark] = CHECK_MARK.exec(san) ?? [];
  const opponent = move.player === "white" ? "black" : "white";
  const isMarked =
    mark && withEngine(after, (engine) => engine.inspect((pos) => isUsualCheck(pos, opponent)));
  return isMarked ? body + mark : body;
}

/** A pass that the rules allow is the king staying put, as in `Ke2`. Any other is a null move. */
export function exportedPass({ before, notation }: ChessStep): string {
  const stay = withEngine(before, (engine) =>
    engine.inspect((pos) => {
      const square = passingSquare(pos);
      if (square === NO_SQUARE) return null;
      return pos.types[typeOf(pos.mem[square])].letter + pos.geometry.names[square];
    }),
  );
  const isClear = stay && notation !== NULL_MOVE && findMove(before, stay)?.type === "pass";
  return isClear ? stay : NULL_MOVE;
}
