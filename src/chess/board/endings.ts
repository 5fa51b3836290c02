import type { Drawn, Ending, Won } from "../types/moves.js";
import type { Rulebook } from "../types/state.js";
import { inCheck } from "./attacks.js";
import { colorOf, otherSide, SIDE_BITS, SIDES, type Side, sideOf } from "./cell.js";
import { hasLegalMove } from "./legal-moves.js";
import { checksSlot, HALFMOVES, PLY, type Position, ROYALS_LOST } from "./position.js";

// How a position ends the game, in order of rank: by a rule, for want of a move, by a draw rule.

const FIFTY_MOVES = 100;
const PLY_LIMIT = 1000;

function won(side: Side, reasonKey: Won["reasonKey"]): Won {
  return { kind: "won", score: 1, winner: colorOf(side), reasonKey };
}

export function drawn(reasonKey: Drawn["reasonKey"]): Drawn {
  return { kind: "drawn", reasonKey };
}

export function endIfRoyalLost(pos: Position): void {
  const lost = pos.mem[ROYALS_LOST];
  if (lost === 0) return;
  const ended =
    lost === SIDE_BITS
      ? drawn("chess.draw.rule")
      : won(otherSide(sideOf(lost)), "chess.win.royal-captured");
  pos.write(ROYALS_LOST, 0);
  pos.replace({ ended });
}

/** An end that holds whether or not there are moves. */
export function endingByRule(pos: Position): Ending | null {
  const { ended } = pos.extras;
  const { checkLimit, endings } = pos.rules;
  if (ended) return ended;
  if (checkLimit !== null) {
    for (const side of SIDES)
      if (pos.mem[checksSlot(side)] >= checkLimit) return won(side, "chess.win.check-limit");
  }
  if (endings.length > 0) pos.refuel();
  for (let index = 0; index < endings.length; index++) {
    const found = endings[index](pos);
    if (found) return found;
  }
  return null;
}

export function endingWithoutMoves(pos: Position): Ending {
  pos.refuel();
  if (inCheck(pos, pos.turn)) return won(otherSide(pos.turn), "chess.win.checkmate");
  const { stalemate } = pos.rules;
  if (stalemate === "draw") return drawn("chess.draw.stalemate");
  return won(stalemate === "win" ? pos.turn : otherSide(pos.turn), "chess.win.stalemate");
}

export function drawByCount(book: Rulebook, pos: Position): Drawn | null {
  if (!book.automaticDraws) return null;
  if (pos.mem[HALFMOVES] >= FIFTY_MOVES) return drawn("chess.draw.fifty-moves");
  return pos.mem[PLY] >= PLY_LIMIT ? drawn("chess.draw.ply-limit") : null;
}

/** Whether the game is over for any reason that needs no history. */
export function isOverByPosition(book: Rulebook, pos: Position): boolean {
  return endingByRule(pos) !== null || drawByCount(book, pos) !== null || !hasLegalMove(pos);
}
