import { attacks } from "../chess/board/attacks.js";
import { otherSide, type Side, withType } from "../chess/board/cell.js";
import { NO_SQUARE } from "../chess/board/geometry.js";
import { victimOf } from "../chess/board/make.js";
import {
  CASTLE,
  DOUBLE_STEP,
  fromOf,
  hasMover,
  kindOf,
  moveTypeOf,
  toOf,
} from "../chess/board/move-code.js";
import { ON_SQUARE } from "../chess/board/movement.js";
import { firstSquare, ROYALS, SETS } from "../chess/board/occupancy.js";
import { NO_TYPE } from "../chess/board/piece-types.js";
import type { Position } from "../chess/board/position.js";
import { profileOf } from "../chess/board/profile.js";
import type { PieceTables } from "./piece-tables.js";

// Guesses about a move that are quicker than making it. They only order and prune.

const ROYAL_STAKE = 5000;
/** Pieces whose worths are this close make an even trade. */
const EVEN_TRADE = 60;

function stakeOf(pos: Position, tables: PieceTables, cell: number): number {
  return pos.isRoyal(cell) ? ROYAL_STAKE : Math.max(1, tables.of(pos, cell).worth);
}

/** What a play takes or promotes to, at face value. */
export function gainOf(pos: Position, tables: PieceTables, play: number): number {
  // Most plays are a step to an empty square, and this function stays small enough to be inlined.
  const isStep = kindOf(play) <= DOUBLE_STEP && moveTypeOf(play) === NO_TYPE;
  return play < 0 || (isStep && pos.mem[toOf(play)] === 0) ? 0 : gainOfMove(pos, tables, play);
}

function gainOfMove(pos: Position, tables: PieceTables, move: number): number {
  if (!hasMover(move)) return 0;
  const victim = victimOf(pos, move);
  const taken = victim === NO_SQUARE ? 0 : stakeOf(pos, tables, pos.mem[victim]);
  if (moveTypeOf(move) === NO_TYPE) return taken;
  const promoted = withType(pos.mem[fromOf(move)], moveTypeOf(move));
  return taken + Math.max(1, tables.of(pos, promoted).worth - 100);
}

/** Takes the side's cheapest attacker of the target off the board, and returns its stake. 0 when it has none. */
function spendAttacker(pos: Position, tables: PieceTables, side: Side, target: number): number {
  const { mem, sets } = pos;
  const row = target * pos.geometry.size;
  let cheapest = NO_SQUARE;
  let least = 0;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + side]; bits !== 0; bits &= bits - 1) {
      const from = firstSquare(at, bits);
      if (!(profileOf(pos, mem[from], from).threatens[row + from] & ON_SQUARE)) continue;
      const stake = stakeOf(pos, tables, mem[from]);
      if ((least !== 0 && stake >= least) || !attacks(pos, from, target)) continue;
      cheapest = from;
      least = stake;
    }
  }
  if (cheapest !== NO_SQUARE) pos.write(cheapest, 0);
  return least;
}

/** Whether the captures on the play's target cost its side more than `credit`, which includes its gain. */
export function losesExchange(
  pos: Position,
  tables: PieceTables,
  play: number,
  credit: number,
): boolean {
  if (kindOf(play) >= CASTLE) return false;
  const mover = pos.mem[fromOf(play)];
  const arrived = moveTypeOf(play) === NO_TYPE ? mover : withType(mover, moveTypeOf(play));
  let balance = credit + EVEN_TRADE;
  let stake = tables.of(pos, arrived).worth;
  if (balance >= stake) return false;
  const target = toOf(play);
  const mark = pos.mark();
  pos.write(fromOf(play), 0);
  // Each turn of the loop is the enemy's capture, then the answer to it.
  while (balance < stake) {
    const captor = spendAttacker(pos, tables, otherSide(pos.turn), target);
    if (captor === 0) break;
    balance -= stake;
    stake = balance + captor < 0 ? 0 : spendAttacker(pos, tables, pos.turn, target);
    if (stake === 0) break;
    balance += captor;
  }
  pos.undo(mark);
  return balance < 0;
}

/** False when the piece could not attack a royal from its target even on an empty board. */
export function mayGiveCheck(pos: Position, play: number): boolean {
  if (!hasMover(play)) return true;
  const { sets, geometry } = pos;
  const { threatens } = profileOf(pos, pos.mem[fromOf(play)], fromOf(play));
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + ROYALS] & ~sets[at + pos.turn]; bits !== 0; bits &= bits - 1)
      if (threatens[firstSquare(at, bits) * geometry.size + toOf(play)] & ON_SQUARE) return true;
  }
  return false;
}
