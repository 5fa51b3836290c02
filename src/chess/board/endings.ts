import type { Drawn, Ending, Won } from "../types/moves.js";
import type { Rulebook } from "../types/state.js";
import { inCheck } from "./attacks.js";
import { BLACK, colorOf, otherSide, SIDE_BITS, SIDES, type Side, sideOf, WHITE } from "./cell.js";
import type { Result } from "./compiled-rules.js";
import { hasLegalMove } from "./legal-moves.js";
import {
  COUNT_LIMIT,
  COUNT_PLIES,
  checksSlot,
  HALFMOVES,
  PLY,
  type Position,
  ROYALS_LOST,
} from "./position.js";
import { FIFTY_MOVES } from "./usual-game.js";

// How a position ends the game, in order of rank: by a rule, for want of a move, by a draw rule.

export const PLY_LIMIT = 1000;

export function won(side: Side, reasonKey: Won["reasonKey"]): Won {
  return { kind: "won", score: 1, winner: colorOf(side), reasonKey };
}

export function drawn(reasonKey: Drawn["reasonKey"]): Drawn {
  return { kind: "drawn", reasonKey };
}

/** Where a rule breaks ties, a draw goes to the side with more points. */
export function withTiebreak(pos: Position, ending: Ending): Ending {
  const { tiebreak } = pos.rules.game;
  if (!tiebreak || ending.kind === "won") return ending;
  if (tiebreak.exceptDead && ending.reasonKey === "chess.draw.insufficient-material") return ending;
  pos.refuel();
  const lead = tiebreak.points(pos, WHITE) - tiebreak.points(pos, BLACK);
  return lead === 0 ? ending : won(lead > 0 ? WHITE : BLACK, "chess.win.points");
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
  if (ended) return withTiebreak(pos, ended);
  if (checkLimit !== null) {
    for (const side of SIDES)
      if (pos.mem[checksSlot(side)] >= checkLimit) return won(side, "chess.win.check-limit");
  }
  if (endings.length > 0) pos.refuel();
  for (let index = 0; index < endings.length; index++) {
    const found = endings[index](pos);
    if (found) return withTiebreak(pos, found);
  }
  return null;
}

function forSideToMove(pos: Position, result: Result, reason: "checkmate" | "stalemate"): Ending {
  if (result === "draw") return withTiebreak(pos, drawn(`chess.draw.${reason}`));
  return won(result === "win" ? pos.turn : otherSide(pos.turn), `chess.win.${reason}`);
}

export function endingWithoutMoves(pos: Position): Ending {
  pos.refuel();
  return inCheck(pos, pos.turn)
    ? forSideToMove(pos, pos.rules.game.checkmate, "checkmate")
    : forSideToMove(pos, pos.rules.stalemate, "stalemate");
}

function drawByCount({ mem, rules }: Position, uncounted: number): Drawn | null {
  const { plies } = rules.game.moveLimit;
  if (plies > 0 && mem[HALFMOVES] - uncounted >= plies)
    return drawn(plies === FIFTY_MOVES ? "chess.draw.fifty-moves" : "chess.draw.move-limit");
  if (mem[COUNT_LIMIT] > 0 && mem[COUNT_PLIES] > mem[COUNT_LIMIT])
    return drawn("chess.draw.counting");
  return mem[PLY] >= PLY_LIMIT ? drawn("chess.draw.ply-limit") : null;
}

/** The end that a count of moves brings: a draw, unless a rule breaks the tie. */
export function endingByCount(book: Rulebook, pos: Position, uncounted = 0): Ending | null {
  const draw = book.automaticDraws ? drawByCount(pos, uncounted) : null;
  return draw && withTiebreak(pos, draw);
}

/** Whether the game is over for any reason that needs no history. */
export function isOverByPosition(book: Rulebook, pos: Position): boolean {
  return endingByRule(pos) !== null || endingByCount(book, pos) !== null || !hasLegalMove(pos);
}
