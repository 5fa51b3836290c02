import type { Rulebook, TurnChanges } from "../types/state.js";
import { colorOf } from "./cell.js";
import { type Position, TURNS } from "./position.js";

/** However a rule works it out, a turn has at most this many moves. */
export const MAX_MOVES_A_TURN = 64;

const UNCHANGED: TurnChanges = { extraMoves: 0, skips: { white: 0, black: 0 }, taken: [] };

export function turnChangesOf({ extras }: Position): TurnChanges {
  return extras.turnChanges ?? UNCHANGED;
}

export function changeTurns(pos: Position, changes: Partial<TurnChanges>): void {
  const next = { ...turnChangesOf(pos), ...changes };
  const { extraMoves, skips, taken } = next;
  if (extraMoves !== 0 || skips.white + skips.black + taken.length > 0)
    pos.replace({ turnChanges: next });
  else pos.drop("turnChanges");
}

/** How many moves the turn that is under way has in all. */
export function movesInTurn(book: Rulebook, pos: Position): number {
  const { moves, firstTurn, computed } = pos.rules.turns[colorOf(pos.turn)];
  const isFirst = pos.mem[TURNS] === 1 && !book.isPastFirstTurn;
  const usual = computed ? computed(pos) : isFirst ? firstTurn : moves;
  return Math.max(1, Math.min(MAX_MOVES_A_TURN, usual + turnChangesOf(pos).extraMoves));
}
