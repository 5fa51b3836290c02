import {
  attacks,
  CASTLE,
  DOUBLE_STEP,
  DROP,
  firstSquare,
  fromOf,
  hasMover,
  kindOf,
  makeCell,
  moveTablesOf,
  moveTypeOf,
  NO_SQUARE,
  NO_TYPE,
  ON_SQUARE,
  otherSide,
  type Position,
  SETS,
  type Side,
  toOf,
  victimOf,
  withType,
} from "../../chess/search/index.js";
import type { PieceTables } from "../evaluation/piece-tables.js";

// Guesses about a move that are quicker than making it. They only order and prune.

const ROYAL_STAKE = 5000;
/** Pieces whose worths are this close make an even trade. */
const EVEN_TRADE = 60;

/** The piece that the move takes to its target, as it arrives there. 0 for an action or a pass. */
export function moverOf(pos: Position, move: number): number {
  const type = moveTypeOf(move);
  if (!hasMover(move)) return kindOf(move) === DROP ? makeCell(type, pos.turn, 0) : 0;
  return type === NO_TYPE ? pos.mem[fromOf(move)] : withType(pos.mem[fromOf(move)], type);
}

function stakeOf(pos: Position, tables: PieceTables, cell: number): number {
  return pos.isRoyal(cell) ? ROYAL_STAKE : Math.max(1, tables.of(pos, cell).worth);
}

/** What a move takes or promotes to, at face value. */
export function gainOf(pos: Position, tables: PieceTables, move: number): number {
  // Most moves are a step to an empty square, and this function stays small enough to be inlined.
  const isStep = kindOf(move) <= DOUBLE_STEP && moveTypeOf(move) === NO_TYPE;
  return move < 0 || (isStep && pos.mem[toOf(move)] === 0) ? 0 : gainOfMove(pos, tables, move);
}

function gainOfMove(pos: Position, tables: PieceTables, move: number): number {
  if (!hasMover(move)) return 0;
  const victim = victimOf(pos, move);
  const taken = victim === NO_SQUARE ? 0 : stakeOf(pos, tables, pos.mem[victim]);
  if (moveTypeOf(move) === NO_TYPE) return taken;
  const before = tables.of(pos, pos.mem[fromOf(move)]).worth;
  return taken + Math.max(1, tables.of(pos, moverOf(pos, move)).worth - before);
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
      if (!(moveTablesOf(pos, mem[from], from).threatens[row + from] & ON_SQUARE)) continue;
      const stake = stakeOf(pos, tables, mem[from]);
      if ((least !== 0 && stake >= least) || !attacks(pos, from, target)) continue;
      cheapest = from;
      least = stake;
    }
  }
  if (cheapest !== NO_SQUARE) pos.write(cheapest, 0);
  return least;
}

/** Static exchange evaluation: whether the captures on the move's target cost its side more than `credit`, which includes its gain. */
export function losesStaticExchange(
  pos: Position,
  tables: PieceTables,
  move: number,
  credit: number,
): boolean {
  if (kindOf(move) >= CASTLE && kindOf(move) !== DROP) return false;
  let balance = credit + EVEN_TRADE;
  let stake = tables.of(pos, moverOf(pos, move)).worth;
  if (balance >= stake) return false;
  const target = toOf(move);
  const mark = pos.mark();
  if (hasMover(move)) pos.write(fromOf(move), 0);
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
